"""Moving over creatures, as in a trample."""

from limiar.geometry.squares import FEET_A_SQUARE, direction, steps
from limiar.model.commands import UNSTATED, SetHeight
from limiar.model.events import Moved
from limiar.model.questions import Option, Question
from limiar.rules.combat import opportunity
from limiar.rules.combat.blow import Strike
from limiar.rules.field import positions
from limiar.rules.game.game import Game
from limiar.rules.powers import susceptibility
from limiar.rules.powers.delivery import Delivery

_UNDERFOOT = -4  # on an attack of opportunity made instead of the save


def run_over(delivery: Delivery, who: str, targets: tuple[str, ...]) -> None:
    """Each in its way may strike at it, and then gets no save."""
    game = delivery.game
    nearest = [other for other in positions.nearest_first(game.campaign, who) if other in targets] or targets
    places = game.fight.combatants
    if nearest and who in places and (under := places.get(nearest[0])) and places[who].height > under.height:
        positions.set_height(game, SetHeight(targets=(who,), feet=under.height))  # nobody tramples from above
    spaces = positions.spaces(game.campaign)
    for target in nearest:
        if not game.numbers(who).can_act:
            return
        if susceptibility.is_meant_for(game, delivery.payload, who, target) and _strikes(game, target, who):
            delivery.unsaved.add(target)
        if game.numbers(who).can_act:
            delivery.upon((target,))
    if nearest and who in spaces and (last := spaces.get(nearest[-1])):
        own = spaces[who]
        dx, dy = direction(own, last)
        beyond = (
            last.x + (last.side if dx > 0 else own.side * dx),
            last.y + (last.side if dy > 0 else own.side * dy),
        )
        positions.place_around(game, [who], beyond)
        x, y = game.fight.combatants[who].square or beyond
        feet = steps(x - own.x, y - own.y) * FEET_A_SQUARE
        game.update_combatant(who, moved="walk")
        game.emit(Moved(who=game.who(who), feet=feet))


def _strikes(game: Game, who: str, runner: str) -> bool:
    weapon = (
        opportunity.usual_weapon(game.numbers(who))
        if opportunity.can_take(game.campaign, who, runner)
        else None
    )
    if weapon is None or game[who].reactions != "ask":
        return False
    options = (Option("no"), Option("yes", item=weapon.name))
    if not game.agrees(Question("overrun", game.who(who), options=options, target=game.who(runner))):
        return False
    opportunity.use_up(game, who)
    around = UNSTATED.but(bonus=_UNDERFOOT, cover=False)
    opportunity.strike(Strike(game, who, runner, game.numbers(who).blow(weapon.id), around, "opportunity"))
    return True
