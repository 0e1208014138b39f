"""Asking the rules about a sheet that is still being put together."""

from limiar.model.creature import Creature
from limiar.model.options import Options
from limiar.model.sheet import Sheet
from limiar.rules.stats.profile import Profile

_OPTIONS = Options.model_construct()
_UNHURT = Creature.model_construct(id="", sheet=Sheet.model_construct(name=""))


def unhurt(sheet: Sheet) -> Creature:
    """Unchecked, since its sheet is valid already or will be checked when it is whole."""
    return _UNHURT.but(sheet=sheet, switched_on=sheet.starting_switches)


def draft_profile(sheet: Sheet) -> Profile:
    """Outside the rules' cache, which would keep every passing sheet alive."""
    return Profile(unhurt(sheet), _OPTIONS, down=False)
