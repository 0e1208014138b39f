"""Offering a feat at its moment."""

from limiar.model.events import FeatUsed
from limiar.model.questions import Option, Question
from limiar.model.vocabulary import Talent
from limiar.rules.game.game import Game


def agrees(game: Game, who: str, feat: Talent, target: str | None = None, *, usual: bool = True) -> bool:
    """Ask whether it is used, and log it if so. `usual` is the default."""
    options = (Option("feat", feat), Option("no"))
    asked = Question("feat", game.who(who), target=game.who(target) if target else None)
    if game.choose(asked._replace(options=options if usual else options[::-1])).offer == "no":
        return False
    log(game, who, feat, target)
    return True


def log(game: Game, who: str, feat: Talent, target: str | None = None) -> None:
    game.emit(FeatUsed(who=game.who(who), feat=feat, target=game.who(target) if target else None))
