"""One changed number, in words."""

from limiar.rules.changes import Change
from limiar.ui.text.figures import figure, signed
from limiar.ui.text.language import translate
from limiar.ui.text.names import life_name, stat_name
from limiar.ui.text.units import distance_text

_TOTALS = ("ac", "touch_ac", "armor_dr", "discipline", "parry", "max_hp", "threshold")


def change_text(change: Change) -> str:
    stat, before, after = change
    if stat == "life":
        return life_name(after)
    if stat == "can_act":
        return translate("Preview", "can act") if after else translate("Preview", "no actions")
    if stat == "step":
        name, write = translate("Preview", "step"), figure
    elif stat == "penalty":
        name, write = translate("Preview", "rolls"), signed
    else:
        name = stat_name(stat)
        write = distance_text if stat == "speed" else figure if stat in _TOTALS else signed
    return f"{name} {write(before)} → {write(after)}"
