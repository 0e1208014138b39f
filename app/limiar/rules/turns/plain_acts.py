"""Acts that need no roll to hit: moving, standing up, total defense, handling items, rousing an ally."""

from limiar.model.campaign import Campaign
from limiar.model.commands import TakeAction
from limiar.model.events import ActionTaken
from limiar.model.items import Item, Place
from limiar.model.refusal import Refusal
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Action, Cost, EffectType
from limiar.rules.combat import assault, grapple, movement, opportunity
from limiar.rules.game import actions, hands
from limiar.rules.game.game import Game
from limiar.rules.health import effect_commands, effects
from limiar.rules.stats import gear
from limiar.rules.stats.numbers import Numbers

_COSTS: dict[Action, tuple[Cost, actions.Deed]] = {
    "walk": ("move", "move"),
    "five_foot_step": ("free", "move"),
    "run": ("full_round", "move"),
    "withdraw": ("full_round", "flee"),
    "stand_up": ("move", "move"),
    "drop_prone": ("free", "other"),
    "total_defense": ("standard", "other"),
    "let_go": ("free", "inward"),
    "rouse": ("standard", "other"),
    "avert_eyes": ("free", "inward"),
    "draw": ("move", "other"),
    "stow": ("move", "other"),
    "drop": ("free", "inward"),
    "pick_up": ("move", "other"),
    "swift": ("swift", "inward"),
    "move": ("move", "inward"),
    "standard": ("standard", "inward"),
    "full_round": ("full_round", "inward"),
    "immediate": ("immediate", "inward"),
}


HANDLING: dict[Action, tuple[Place, ...]] = {  # where an item must be, for each
    "draw": ("stowed",),
    "stow": ("ready",),
    "drop": ("ready", "stowed"),
    "pick_up": ("dropped",),
}


def cost_of(campaign: Campaign, who: str, action: Action, item: str | None = None) -> Cost:
    if action == "draw" and "quick_draw" in (numbers := Numbers.of(campaign, who)).talents:
        return "free" if item is None or any(w.id == item for w in numbers.sheet.weapons) else "move"
    return actions.rush_cost(campaign, who) if action in ("run", "withdraw") else _COSTS[action][0]


def handled_by(sheet: Sheet, action: Action) -> list[Item]:
    """What it could draw, stow, drop or pick up. Armor takes minutes, and a claw is no item."""
    loose = (item for item in sheet.items if item.kind != "weapon" or gear.is_held_weapon(item))
    return [item for item in loose if _is_at(item, HANDLING[action]) and item.kind != "armor"]


def _is_at(item: Item, places: tuple[Place, ...]) -> bool:
    return item.place in places or ("dropped" in places and item.kind == "weapon" and item.thrown_away > 0)


def take_action(game: Game, command: TakeAction) -> None:
    who, action = command.who, command.action
    actions.spend(game, who, cost_of(game.campaign, who, action, command.item), _COSTS[action][1])
    if action in ("walk", "run", "withdraw", "five_foot_step"):
        movement.set_out(game, who, action)
    elif action in HANDLING:
        _handle(game, command)
    elif action == "let_go":
        _let_go(game, who)
    elif action == "rouse":
        _rouse(game, who, command.target or who)
    else:
        _in_place(game, who, action)


def _in_place(game: Game, who: str, action: Action) -> None:
    if action == "stand_up":
        _require(game, who, "prone")
    game.emit(ActionTaken(who=game.who(who), action=action))
    if action == "stand_up":
        opportunity.provoke(game, who)
        if game.numbers(who).can_act:
            effects.end_all(game, who, "prone")
    elif action == "drop_prone":
        effect_commands.knock_down(game, who)
    elif action == "total_defense":
        effects.take_stance(game, who, "total_defense")
    elif action == "avert_eyes" and not game[who].records("averting_eyes"):
        # Through its next turn, so that it holds when the gaze next falls.
        effects.put(game, who, "averting_eyes", **effects.through_next_turn(game, who))


def _require(game: Game, who: str, what: EffectType) -> None:
    if not game[who].records(what):
        game.refuse(Refusal("lacks_condition", game.who(who), what))


def _handle(game: Game, command: TakeAction) -> None:
    who, action = command.who, command.action
    item = game[who].sheet.item(command.item)
    if item is None:
        game.refuse(Refusal("gone"))
    if action == "drop":
        hands.drop(game, who, item)
        return
    if (
        item.flung
        and item.place == "dropped"
        and (place := game.fight.fighting(who))
        and place.moved != "walk"
    ):
        game.object_to(Refusal("lies_away", game.who(who), name=item.name))
    game.emit(ActionTaken(who=game.who(who), action=action, item=item.name))
    if action != "draw" and opportunity.provoke(game, who) and not game.numbers(who).can_act:
        return
    sheet = game[who].sheet
    item = sheet.item(item.id) or item
    if action == "pick_up" and item.kind == "weapon" and item.thrown_away:
        game.update_item(who, item.but(place="stowed", thrown_away=item.thrown_away - 1))
    elif action == "stow":
        game.update_item(who, item.but(place="stowed"))
    else:
        game.update(who, sheet=gear.readied(sheet, item))


def _let_go(game: Game, who: str) -> None:
    held = [partner for partner in grapple.partners(game[who]) if grapple.controls(game[who], partner)]
    if not held:
        game.refuse(Refusal("not_in_control", game.who(who)))
    for partner in held:
        grapple.let_go(game, who, partner)


def _rouse(game: Game, who: str, target: str) -> None:
    _require(game, target, "asleep" if game[target].records("asleep") else "fascinated")
    assault.check_reach(game, who, target, None)
    game.emit(ActionTaken(who=game.who(who), action="rouse", target=game.who(target)))
    effects.end_all(game, target, "fascinated", "asleep")
