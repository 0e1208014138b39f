"""Creatures coming into the campaign and the fight, being edited, and leaving."""

from typing import Literal

from limiar.model import commands as c
from limiar.model.base import Bilingual, Text
from limiar.model.creature import Creature
from limiar.model.events import Edited, FightEnded, Joined, Left
from limiar.model.fight import Combatant, Fight, Square
from limiar.model.refusal import Refusal
from limiar.model.sheet import Sheet
from limiar.rules import death, effects, order, positions, turns
from limiar.rules.conditions import GRAPPLES
from limiar.rules.game import Game

# A spell of a round a level lasts 20 rounds at most. Anything longer outlasts a fight.
ROUND_LONG = 20


def rename_campaign(game: Game, command: c.RenameCampaign) -> None:
    game.campaign = game.campaign.but(name=command.name)


def _by_role(sheet: Sheet) -> dict[str, str]:
    return {
        "side": "party" if sheet.role in ("pc", "companion") else "foes",
        "reactions": "ask" if sheet.role == "pc" else "never",
    }


def _create(game: Game, sheet: Sheet, number: int = 0) -> str:
    creature = Creature(id=game.new_id(), sheet=sheet, number=number).but(**_by_role(sheet))
    game.campaign = game.campaign.with_creature(creature)
    if "incorporeal" in sheet.subtypes:
        effects.put(game, creature.id, "incorporeal", logged=False)
    return creature.id


def add_creatures(game: Game, command: c.AddCreatures) -> None:
    for sheet in command.sheets:
        _create(game, sheet)


def edit_sheet(game: Game, command: c.EditSheet) -> None:
    who, sheet = command.who, command.sheet
    with effects.watching(game, who):
        if sheet.role != game[who].sheet.role:
            game.update(who, **_by_role(sheet))
        game.update(who, sheet=sheet)
        effects.discard(game, who, *(e for e in game[who].effects if e.item and not sheet.item(e.item)))


def edit_creature(game: Game, command: c.EditCreature) -> None:
    who = command.who
    before = game.numbers(who)

    def log(
        stat: Literal["hp", "temporary_hp", "nonlethal", "surges", "hero_points"], old: int, new: int
    ) -> None:
        if old != new:
            game.emit(Edited(who=game.who(who), stat=stat, before=old, after=new))

    with effects.watching(game, who):
        if command.side is not None:
            game.update(who, side=command.side)
        if command.hp is not None:
            game.update(who, wounds=max(0, before.max_hp.total - command.hp), dead=False)
            game.update(who, stable=before.creature.stable and command.hp < 0)
            log("hp", before.hp, game.numbers(who).hp)
            death.check_hit_points(game, who)
        if command.temporary_hp is not None:
            game.update(who, temporary_hp=command.temporary_hp)
            log("temporary_hp", before.creature.temporary_hp, command.temporary_hp)
        if command.nonlethal is not None:
            game.update(who, nonlethal=command.nonlethal)
            log("nonlethal", before.creature.nonlethal, command.nonlethal)
        if command.surges is not None:
            game.update(who, surges_spent=max(0, before.surges.total - command.surges))
            log("surges", before.surges_left, game.numbers(who).surges_left)
        if command.hero_points is not None:
            if before.hero_points is None:
                game.refuse(Refusal("not_a_hero", game.who(who)))
            # Going down spends the game session's point first; going up earns.
            session = before.creature.session_point and command.hero_points >= before.hero_points
            game.update(who, session_point=session, earned_points=command.hero_points - session)
            log("hero_points", before.hero_points, command.hero_points)


def set_reactions(game: Game, command: c.SetReactions) -> None:
    for who in command.targets:
        game.update(who, reactions=command.reactions)


def _enter(game: Game, creatures: list[str], square: Square | None) -> None:
    for who in creatures:
        if game[who].id in game.fight.combatants:
            continue
        game.update_fight(combatants={**game.fight.combatants, who: Combatant()})
        order.insert(game, who, None, len(game.fight.order))
        if game.fight.started:
            game.emit(Joined(who=game.who(who)))
            turns.catch_flat_footed(game, who)
            order.roll_for(game, who)
    if square is not None:
        positions.place_around(game, creatures, square)


def join(game: Game, command: c.Join) -> None:
    _enter(game, list(command.targets), command.square)


def _spellings(name: Text) -> set[str]:
    return {name.en, name.pt_BR} if isinstance(name, Bilingual) else {name}


def add_copies(game: Game, command: c.AddCopies) -> None:
    sheet = command.sheet.but(items=tuple(item.but(damage=0) for item in command.sheet.items))
    names = _spellings(sheet.name)
    namesakes = [
        other.number for other in game.campaign.creatures.values() if names & _spellings(other.sheet.name)
    ]
    first = max(namesakes, default=0) + 1 if namesakes or command.count > 1 else 0
    copies = [_create(game, sheet, first + n) for n in range(command.count)]
    _enter(game, copies, command.square)
    for who in order.unrolled(game):
        if who in copies:
            order.roll_for(game, who)


def _withdraw(game: Game, creatures: tuple[str, ...]) -> None:
    for who in creatures:
        effects.end_all(game, who, *GRAPPLES)
        effects.discard(game, who, *(effect for effect in game[who].effects if effect.until_first_turn))
        if who in game.fight.combatants:
            game.update_fight(combatants={i: at for i, at in game.fight.combatants.items() if i != who})
            order.vacate(game, who)
            if game.fight.started:
                game.emit(Left(who=game.who(who)))


def _carry_on(game: Game) -> None:
    if game.fight.started and not game.fight.combatants:
        _stop(game)
    elif game.fight.started and game.fight.active not in game.fight.combatants:
        turns.end_turn(game)
        turns.pass_the_count(game)


def leave(game: Game, command: c.Leave) -> None:
    _withdraw(game, command.targets)
    _carry_on(game)


def _forget(game: Game, creatures: tuple[str, ...]) -> None:
    kept = (creature for creature in game.campaign.creatures.values() if creature.id not in creatures)
    game.campaign = game.campaign.but(
        creatures={k.id: k.but(owner=None) if k.owner in creatures else k for k in kept}
    )


def delete_creatures(game: Game, command: c.DeleteCreatures) -> None:
    _withdraw(game, command.targets)
    _forget(game, command.targets)
    _carry_on(game)


def _stop(game: Game) -> None:
    for who, effect in effects.timed(game):
        if (effect.rounds or 0) <= ROUND_LONG:
            effects.end(game, who, effect.id, "expired")
        else:
            effects.replace(game, who, effect.but(slot=None))
    for who in game.fight.combatants:
        effects.discard(game, who, *(effect for effect in game[who].effects if effect.until_first_turn))
    combatants = {who: Combatant(square=at.square) for who, at in game.fight.combatants.items()}
    slots = tuple(slot._replace(initiative=None) for slot in game.fight.lineup)
    game.campaign = game.campaign.but(fight=Fight(combatants=combatants, order=slots))


def end_fight(game: Game, _: c.EndFight) -> None:
    """Defeated foes leave the grid, and the dead among numbered copies leave the roster too."""
    if not game.fight.started:
        game.refuse(Refusal("not_started"))
    foes = [who for who in game.fight.combatants if game[who].side == "foes"]
    defeated = tuple(who for who in foes if not game.numbers(who).awake)
    game.emit(FightEnded(rounds=game.fight.round, xp=sum(game[who].sheet.xp_award for who in defeated)))
    _stop(game)
    _withdraw(game, defeated)
    _forget(game, tuple(who for who in defeated if game[who].dead and game[who].number))
