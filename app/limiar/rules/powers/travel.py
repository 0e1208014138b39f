"""Coming and going: summons, splits and teleports."""

from math import floor

from limiar.model.breakdown import Modifier
from limiar.model.commands import Aim, Summoned
from limiar.model.dice import D100, parse_dice
from limiar.model.events import Joined, Reminded, Skipped, SpellLost, Vanished
from limiar.model.fight import Combatant, Square
from limiar.model.payloads import EffectSpec, Summon, Teleport
from limiar.model.refusal import Refusal
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Role
from limiar.rules.caching import remembered
from limiar.rules.field import positions
from limiar.rules.game.game import Game
from limiar.rules.health import effect_commands, effects
from limiar.rules.powers.use import Use
from limiar.rules.turns import joining, order

_MOST = 20  # summoned at once


def _square(aim: Aim | None) -> Square | None:
    return (floor(aim.point[0]), floor(aim.point[1])) if aim else None


_AUGMENTED = tuple(Modifier.unchecked(stat=one, value=4, type="enhancement") for one in ("str", "con"))


@remembered(256)  # a creature's numbers are known by its sheet's identity
def _worthless(sheet: Sheet, role: Role) -> Sheet:
    return sheet if (sheet.role, sheet.xp_award) == (role, 0) else sheet.but(role=role, xp_award=0)


def summon(use: Use, summons: Summon, summoned: Summoned | None, aim: Aim | None) -> None:
    """They are on the caster's side, and act right after it."""
    game, who = use.game, use.user or ""
    if (
        summons.chance < 100
        and (d100 := game.roll(use.asking("summon")._replace(dice=D100))) > summons.chance
    ):
        game.emit(SpellLost(who=game.who(who), name=use.name, d100=d100, to="chance"))
        return
    if summoned is None:
        game.emit(Reminded(who=game.who(who), about="narrate", name=use.name))
        return
    count = max(1, min(_MOST, use.roll("amount", parse_dice(summoned.count))))
    arrivals = joining.copies_of(game, _worthless(summoned.sheet, "monster"), count, numbered=True)
    rounds = use.rounds(use.duration)  # with none, they stay until the GM ends it
    lasting = EffectSpec(what="custom", name=use.name, rounds=rounds, kind=None if rounds else "persistent")
    if use.magic and "augment_summoning" in game.numbers(who).talents:
        lasting = lasting.but(modifiers=_AUGMENTED)
    for n, arrival in enumerate(arrivals):
        _join(game, arrival, who, n)
        effect_commands.apply(game, arrival, lasting, use.origin, summoned=True)
    if (caster := game.fight.combatants.get(who)) and (square := _square(aim) or caster.square):
        positions.place_around(game, arrivals, square)


def _join(game: Game, arrival: str, who: str, later: int = 0) -> None:
    """On that one's side, and so many places after it."""
    leader, own = game.fight.combatants.get(who), game.fight.slot_of(who)
    game.update(arrival, side=game[who].side)
    if leader and own:
        game.update_fight(combatants={**game.fight.combatants, arrival: Combatant(hidden=leader.hidden)})
        order.insert(game, arrival, own.initiative, game.fight.order.index(own) + 1 + later)
        game.emit(Joined(who=game.who(arrival)))


def split(game: Game, who: str) -> None:
    """The new half is worth no experience of its own."""
    hp = game.numbers(who).hp // 2
    (half,) = joining.copies_of(game, _worthless(game[who].sheet, game[who].sheet.role), 1, numbered=True)
    game.emit(Reminded(who=game.who(who), about="split", other=game.who(half), count=hp))
    for one in (who, half):
        with effects.watching(game, one):
            game.update(one, wounds=max(0, game.numbers(one).max_hp.total - hp))
    _join(game, half, who)
    if (whole := game.fight.combatants.get(who)) and whole.square:
        positions.place_around(game, [half], whole.square)


def send_back(game: Game) -> None:
    """Those whose summoning is over, or who were slain."""
    while game.unsummoned:
        who = game.unsummoned.pop(0)
        if who in game.campaign.creatures:
            game.emit(Vanished(who=game.who(who), how="summoned"))
            joining.withdraw(game, (who,), logged=False)
            joining.forget(game, (who,))


def teleport(use: Use, jump: Teleport, who: str, aim: Aim | None) -> None:
    game = use.game
    if "anchored" in game.numbers(who).talents:
        game.emit(Skipped(refusal=Refusal("anchored", game.who(who))))
        return
    game.emit(Vanished(who=game.who(who), how="away" if jump.away else "teleported"))
    effects.part(game, who)
    effects.end_all(game, who, "swallowed", "grappled", "pinned")
    if jump.away:
        joining.withdraw(game, (who,), logged=False)
        return
    if (square := _square(aim)) and who in game.fight.combatants:
        positions.place_around(game, [who], square)
    if who == use.user and jump.ends_turn:
        game.update_combatant(who, standard=False, move=False, swift=False, feet_left=0)
