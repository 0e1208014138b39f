"""The save that it takes to attack a warded creature."""

from limiar.model.events import Skipped
from limiar.model.refusal import Refusal
from limiar.rules.field.barriers import sanctuaries, verdict
from limiar.rules.game.game import Game
from limiar.rules.health import saves
from limiar.rules.stats.stacking import fixed


def deters(game: Game, who: str, target: str) -> bool:
    """Whether this attack is lost. Each attacker saves once against each casting."""
    for ward in sanctuaries(game.numbers(target)) if who != target else ():
        known = game[who].weathered
        saved = verdict(ward, saved=True) in known
        if not saved and verdict(ward, saved=False) not in known:
            dc, quiet = fixed(ward.dc or 10), not saves.is_players(game, who)
            saved = bool(saves.roll(game, who, "will", dc, name=ward.name, quiet=quiet).success)
            game.update(who, weathered=(*known, verdict(ward, saved=saved)))
        if not saved:
            game.emit(Skipped(refusal=Refusal("deterred", game.who(who), other=game.who(target))))
            return True
    return False
