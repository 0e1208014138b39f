"""What becomes of a flyer that is struck down."""

from limiar.model.base import Bilingual
from limiar.model.dice import Dice
from limiar.model.events import Reminded
from limiar.model.questions import Question
from limiar.rules.game import rolls
from limiar.rules.game.game import NOBODY, Game
from limiar.rules.health import damage
from limiar.rules.health.mitigation import Harm

_FEET_A_DIE, _MOST_DICE = 10, 20
_FALL = Bilingual(en="Fall", pt_BR="Queda")


def settle(game: Game) -> None:
    """Once the command that felled it is over. What has no body stays where it is."""
    for who in game.tally.collapsed:
        place = game.fight.combatants.get(who)
        if not (place and place.height) or game.numbers(who).awake:
            continue
        if "incorporeal" in game.numbers(who).profile.has:
            continue
        game.emit(Reminded(who=game.who(who), about="falls"))
        game.update_combatant(who, height=0)
        if (count := min(_MOST_DICE, place.height // _FEET_A_DIE)) and not game[who].dead:
            dice = Dice(((count, 6),))
            rolled = rolls.dice(game, Question("damage", NOBODY, dice, item=_FALL, quiet=True))
            damage.take(game, who, Harm(((rolled, "bludgeoning"),), source=_FALL, dice=str(dice)))
