"""How a creature would change, in words."""

from limiar.rules.stats.changes import Change, Figure, compare
from limiar.rules.stats.numbers import Numbers
from limiar.text.figures import figure, signed
from limiar.text.language import translate
from limiar.text.names import life_name, skill_name, stat_name
from limiar.text.units import distance_text

_TOTALS = ("step", "hp", "ac", "armor_dr", "discipline", "perception")  # the rest are bonuses, with a sign


def changes_text(before: Numbers, after: Numbers) -> list[str]:
    """The gravest first."""
    texts = [_change_text(change) for change in compare(before, after)]
    if after.life != before.life:
        return [life_name(after.life), *texts]
    if before.can_act and not after.can_act:
        return [translate("Preview", "no actions"), *texts]
    return texts


def _change_text(change: Change) -> str:
    write = distance_text if change.figure == "speed" else figure if change.figure in _TOTALS else signed
    return f"{_name(change.figure)} {write(change.before)} → {write(change.after)}"


def _name(what: Figure) -> str:
    match what:
        case "step":
            return translate("Preview", "step")
        case "rolls":
            return translate("Preview", "rolls")
        case "hp":
            return translate("Preview", "hp")
        case "perception":
            return translate("Preview", "passive Perception")
        case "stealth":
            return skill_name(what)
        case _:
            return stat_name(what)
