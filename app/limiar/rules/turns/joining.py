"""Creatures joining and leaving the fight, and its end."""

from limiar.model import commands as c
from limiar.model.base import Bilingual, Text
from limiar.model.events import FightEnded, Joined, Left
from limiar.model.fight import Combatant, Fight, Square
from limiar.model.refusal import Refusal
from limiar.model.sheet import MAX_TALLY, Sheet
from limiar.model.vocabulary import STANCES
from limiar.rules.caching import remembered
from limiar.rules.field import positions
from limiar.rules.game import hands
from limiar.rules.game.game import Game
from limiar.rules.health import effects, roster
from limiar.rules.stats import gear
from limiar.rules.turns import loot, order, turns, upkeep


def _enter(game: Game, creatures: list[str], square: Square | None, *, hidden: bool) -> None:
    for who in creatures:
        if game[who].id in game.fight.combatants:
            continue
        game.update_fight(combatants={**game.fight.combatants, who: Combatant(hidden=hidden)})
        order.insert(game, who, None, len(game.fight.order))
        if game.fight.started:
            game.emit(Joined(who=game.who(who)))
            turns.catch_flat_footed(game, who)
            order.roll_for(game, who)
    if square is not None:
        positions.place_around(game, creatures, square)


def join(game: Game, command: c.Join) -> None:
    _enter(game, list(command.targets), command.square, hidden=command.hidden)


def _spellings(name: Text) -> set[str]:
    return {name.en, name.pt_BR} if isinstance(name, Bilingual) else {name}


@remembered(256)  # a creature's numbers are known by its sheet's identity
def _mended(sheet: Sheet) -> Sheet:
    sheet = sheet.but(items=tuple(gear.gathered(item).but(damage=0) for item in sheet.items))
    for item in sheet.items:
        sheet = gear.readied(sheet, item) if item.place == "dropped" else sheet
    return sheet


def copies_of(game: Game, sheet: Sheet, count: int, *, numbered: bool = False) -> list[str]:
    """Fresh ones, numbered on from their namesakes. A lone creature needs no number."""
    sheet = _mended(sheet)
    names = _spellings(sheet.name)
    namesakes = [
        other.number for other in game.campaign.creatures.values() if names & _spellings(other.sheet.name)
    ]
    first = max(namesakes, default=0) + 1 if namesakes or numbered or count > 1 else 0
    return [roster.create(game, sheet, first + n) for n in range(count)]


def add_copies(game: Game, command: c.AddCopies) -> None:
    copies = copies_of(game, command.sheet, command.count)
    _enter(game, copies, command.square, hidden=command.hidden)
    for who in order.unrolled(game):
        if who in copies:
            order.roll_for(game, who)


def withdraw(game: Game, creatures: tuple[str, ...], *, logged: bool = True) -> None:
    for who in creatures:
        effects.part(game, who)
        effects.end_all(game, who, "swallowed")
        effects.discard(game, who, *(effect for effect in game[who].effects if effect.until_first_turn))
        if who in game.fight.combatants:
            game.update_fight(combatants={i: at for i, at in game.fight.combatants.items() if i != who})
            order.vacate(game, who)
            if game.fight.started and logged:
                game.emit(Left(who=game.who(who)))


def carry_on(game: Game) -> None:
    if game.fight.started and not game.fight.combatants:
        _stop(game)
    elif game.fight.started and game.fight.active not in game.fight.combatants:
        turns.move_on(game)


def leave(game: Game, command: c.Leave) -> None:
    withdraw(game, command.targets)
    carry_on(game)


def forget(game: Game, creatures: tuple[str, ...]) -> None:
    kept = (creature for creature in game.campaign.creatures.values() if creature.id not in creatures)
    game.become(
        game.campaign.but(creatures={k.id: k.but(owner=None) if k.owner in creatures else k for k in kept})
    )


def forget_the_defeated(game: Game) -> None:
    """The copies that earlier fights left lying, who could be questioned until now."""
    away = (one for one in game.campaign.creatures.values() if one.id not in game.fight.combatants)
    foes = (one.id for one in away if one.is_copy and one.side != "party")
    forget(game, tuple(who for who in foes if not game.numbers(who).awake))


def delete_creatures(game: Game, command: c.DeleteCreatures) -> None:
    withdraw(game, command.targets)
    forget(game, command.targets)
    carry_on(game)


def _has_had_turn(fight: Fight, who: str, since: str | None) -> bool:
    """Whether its turn has started since the count last passed that slot."""
    ids, own = [slot.id for slot in fight.order], fight.slot_of(who)
    if own is None or since is None or since not in ids or fight.slot is None:
        return False
    start = ids.index(since)
    return (ids.index(own.id) - start) % len(ids) <= (ids.index(fight.slot) - start) % len(ids)


def _stop(game: Game) -> None:
    """No time passes: only what belongs to the turns is over."""
    for who, effect in effects.timed(game):
        if upkeep.smoulders(effect) and _has_had_turn(game.fight, who, effect.slot):
            effect = effect.but(rounds=(effect.rounds or 0) - 1)  # noqa: PLW2901 - this round's harm is done
        if effect.what in STANCES or not effect.rounds:
            effects.end(game, who, effect.id, "expired")
        else:
            effects.replace(game, who, effect.but(slot=None))
    for who in game.fight.combatants:
        effects.discard(game, who, *(effect for effect in game[who].effects if effect.until_first_turn))
    combatants = {who: at.afresh() for who, at in game.fight.combatants.items()}
    slots = tuple(slot._replace(initiative=None) for slot in game.fight.lineup)
    zones = tuple(zone.but(slot=None) for zone in game.fight.zones)
    game.become(
        game.campaign.but(fight=Fight(combatants=combatants, map=game.fight.map, order=slots, zones=zones))
    )


def end_fight(game: Game, _: c.EndFight) -> None:
    """Defeated foes leave the grid, and the dead among the copies leave the roster too."""
    if not game.fight.started:
        game.refuse(Refusal("not_started"))
    foes = [who for who in game.fight.combatants if game[who].side == "foes"]
    defeated = tuple(who for who in foes if not game.numbers(who).awake)
    xp = sum(game[who].sheet.xp_award for who in defeated)
    heroes = [who for who in game.fight.combatants if game[who].sheet.role == "pc"]
    share = xp // len(heroes) if heroes else 0
    game.emit(FightEnded(rounds=game.fight.round, xp=xp, xp_each=share))
    for who in heroes if share else ():
        sheet = game[who].sheet
        game.update(who, sheet=sheet.but(xp=min(MAX_TALLY, sheet.xp + share)))
    _stop(game)
    for who in game.fight.combatants:
        if game.numbers(who).can_act:
            hands.gather(game, who)
    loot.collect(game, defeated)
    withdraw(game, defeated)
    forget(game, tuple(who for who in defeated if game[who].dead and game[who].is_copy))
