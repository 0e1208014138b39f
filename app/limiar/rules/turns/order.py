"""Initiative and the order of turns."""

from collections.abc import Sequence

from limiar.model.commands import Reorder, RollInitiative, SetInitiative
from limiar.model.events import InitiativeSet, Roll
from limiar.model.fight import Slot
from limiar.model.questions import Question
from limiar.model.refusal import Refusal
from limiar.rules.game import rolls
from limiar.rules.game.game import Game
from limiar.rules.health import effects


def vacate(game: Game, who: str) -> None:
    """Its slot stays behind, empty, so that effects which began there still end there."""
    order = game.fight.order
    _keep(game, [Slot(s.id, None, s.initiative) if s.creature == who else s for s in order])


def prune(game: Game) -> None:
    if None in [slot.creature for slot in game.fight.order]:
        _keep(game, game.fight.order)


def _keep(game: Game, order: Sequence[Slot]) -> None:
    """Without the empty slots that nothing waits on."""
    fight = game.fight
    needed = {fight.slot, *[effect.slot for _, effect in effects.timed(game)]}
    needed.update([one.slot for one in fight.interrupted], [one.slot for one in fight.zones])
    game.update_fight(order=tuple([s for s in order if s.creature or s.id in needed]))


def insert(game: Game, who: str, initiative: int | None, at: int) -> Slot:
    slot = Slot(game.new_id(), who, initiative)
    game.update_fight(order=(*game.fight.order[:at], slot, *game.fight.order[at:]))
    return slot


def _seat(game: Game, who: str, initiative: int, roll: Roll | None = None) -> None:
    """Ties go to the higher modifier, and then to whoever was there first."""
    if who not in game.fight.combatants:
        game.refuse(Refusal("gone"))
    vacate(game, who)
    modifier = game.numbers(who).initiative.total

    def comes_after(slot: Slot) -> bool:
        if slot.initiative != initiative:
            return slot.initiative is None or slot.initiative < initiative
        return slot.creature is not None and game.numbers(slot.creature).initiative.total < modifier

    order = game.fight.order
    insert(game, who, initiative, next((n for n, slot in enumerate(order) if comes_after(slot)), len(order)))
    game.emit(InitiativeSet.unchecked(who=game.who(who), initiative=initiative, roll=roll))


def roll_for(game: Game, who: str, *, quiet: bool = True) -> None:
    question = Question("initiative", game.who(who), bonus=game.numbers(who).initiative, quiet=quiet)
    roll = rolls.d20(game, question, extremes=game.campaign.options.extremes_on_checks)
    _seat(game, who, roll.total, roll)


def unrolled(game: Game) -> list[str]:
    return [slot.creature for slot in game.fight.order if slot.creature and slot.initiative is None]


def roll_initiative(game: Game, command: RollInitiative) -> None:
    if not game.fight.combatants:
        game.refuse(Refusal("nobody_in_fight"))
    # With nobody left to roll, it is a new roll for all.
    for who in command.targets or unrolled(game) or list(game.fight.combatants):
        # Rolled for one creature, it is asked like any d20, so it can be typed or take a hero point.
        roll_for(game, who, quiet=len(command.targets) != 1)


def set_initiative(game: Game, command: SetInitiative) -> None:
    slot = game.fight.slot_of(command.who)
    if slot is None or slot.initiative != command.initiative:
        _seat(game, command.who, command.initiative)


def reorder(game: Game, command: Reorder) -> None:
    """Its initiative changes only as far as it must to fit between its new neighbors."""
    old = game.fight.slot_of(command.who)
    if old is None or (command.before is not None and game.fight.slot_of(command.before) is None):
        game.refuse(Refusal("gone"))
    lineup = [*(slot.creature for slot in game.fight.lineup), None]
    if command.before in (command.who, lineup[lineup.index(command.who) + 1]):
        return
    vacate(game, command.who)
    order = game.fight.order
    at = next((n for n, s in enumerate(order) if s.creature and s.creature == command.before), len(order))
    above = order[at - 1].initiative if at else None
    below = order[at].initiative if at < len(order) else None
    initiative = old.initiative
    if at and above is None:
        initiative = None
    elif below is not None and (initiative is None or initiative < below):
        initiative = below
    elif above is not None and initiative is not None:
        initiative = min(initiative, above)
    insert(game, command.who, initiative, at)
    if initiative is not None and initiative != old.initiative:
        game.emit(InitiativeSet.unchecked(who=game.who(command.who), initiative=initiative))
