"""Acts that need no roll: moving, handling items, waiting, or just spending an action."""

from limiar.model.commands import Delay, TakeAction
from limiar.model.events import ActionTaken
from limiar.model.vocabulary import Action, Cost
from limiar.rules.turns.plain_acts import HANDLING, handled_by
from limiar.text.language import say, translate
from limiar.text.names import action_name, cost_name
from limiar.text.units import distance_text
from limiar.ui.kit.choices import Choice
from limiar.ui.workspaces.combat.actor import Actor
from limiar.ui.workspaces.combat.forms import ReadyForm
from limiar.ui.workspaces.combat.menus import priced, submenu

_MOVES: tuple[Action, ...] = ("walk", "five_foot_step", "run", "withdraw")
_SPENT: tuple[Cost, ...] = ("standard", "move", "swift", "full_round", "immediate")


def _how_far(actor: Actor, action: Action) -> str:
    outcome = actor.foresee(TakeAction, action=action)
    events = outcome.events if outcome else ()
    feet = next((event.feet for event in events if isinstance(event, ActionTaken)), None)
    return distance_text(feet) if feet and action != "five_foot_step" else ""


def moves(actor: Actor) -> list[Choice]:
    choices, prone = [], "prone" in actor.numbers.profile.has
    posture: Action = "stand_up" if prone else "drop_prone"
    for action in (*_MOVES, posture):
        cost = actor.cost_of(action)
        text = priced(
            cost, action_name(action), _how_far(actor, action) if action == "walk" or not prone else ""
        )
        choices.append(Choice(text, actor.doing(TakeAction, action=action)))
    return choices


def handling(actor: Actor) -> list[Choice]:
    choices = []
    for action in HANDLING:
        items = [
            Choice(
                priced(actor.cost_of(action, item.id), say(item.name)),
                actor.doing(TakeAction, action=action, item=item.id),
            )
            for item in handled_by(actor.numbers.sheet, action)
        ]
        choices += submenu(action_name(action), items)
    return choices


def waiting(actor: Actor) -> list[Choice]:
    if actor.combatant is None or actor.off_turn:
        return []
    ready = priced("standard", translate("Combat", "Ready an action") + "…")
    return [
        Choice(translate("Combat", "Delay"), actor.doing(Delay)),
        Choice(ready, lambda: ReadyForm(actor).popup()),
    ]


def rouse(actor: Actor) -> Choice:
    text = priced(actor.cost_of("rouse"), action_name("rouse"))
    return Choice(text, actor.at_ally(actor.upon(TakeAction, action="rouse")))


def spending(actor: Actor) -> list[Choice]:
    costs = [Choice(cost_name(cost), actor.doing(TakeAction, action=cost)) for cost in _SPENT]
    return submenu(translate("Combat", "Just spend an action"), costs if actor.combatant else [])
