"""The names of conditions, stances and the track's parts."""

from limiar.model.base import Text
from limiar.model.vocabulary import EffectType, Kind
from limiar.text.language import say, translate
from limiar.text.name_table import name_table


@name_table
def kind_name() -> dict[Kind, str]:
    return {
        "instant": translate("KindName", "Instant"),
        "persistent": translate("KindName", "Persistent"),
        "temporary": translate("KindName", "Temporary"),
    }


@name_table
def _effect_type_name() -> dict[EffectType, str]:
    return {
        "shaken": translate("EffectName", "Shaken"),
        "frightened": translate("EffectName", "Frightened"),
        "fatigued": translate("EffectName", "Fatigued"),
        "exhausted": translate("EffectName", "Exhausted"),
        "sickened": translate("EffectName", "Sickened"),
        "nauseated": translate("EffectName", "Nauseated"),
        "dazzled": translate("EffectName", "Dazzled"),
        "weakened": translate("EffectName", "Weakened"),
        "drained": translate("EffectName", "Drained"),
        "grappled": translate("EffectName", "Grappled"),
        "pinned": translate("EffectName", "Pinned"),
        "stunned": translate("EffectName", "Stunned"),
        "prone": translate("EffectName", "Prone"),
        "blinded": translate("EffectName", "Blinded"),
        "confused": translate("EffectName", "Confused"),
        "cowering": translate("EffectName", "Cowering"),
        "fascinated": translate("EffectName", "Fascinated"),
        "incorporeal": translate("EffectName", "Incorporeal"),
        "helpless": translate("EffectName", "Helpless"),
        "invisible": translate("EffectName", "Invisible"),
        "dying": translate("EffectName", "Dying"),
        "panicked": translate("EffectName", "Panicked"),
        "paralyzed": translate("EffectName", "Paralyzed"),
        "dazed": translate("EffectName", "Dazed"),
        "petrified": translate("EffectName", "Petrified"),
        "entangled": translate("EffectName", "Entangled"),
        "broken": translate("EffectName", "Broken"),
        "bleeding": translate("EffectName", "Bleeding"),
        "deafened": translate("EffectName", "Deafened"),
        "surprised": translate("EffectName", "Surprised"),
        "staggered": translate("EffectName", "Staggered"),
        "asleep": translate("EffectName", "Asleep"),
        "swallowed": translate("EffectName", "Swallowed"),
        "clung_to": translate("EffectName", "Clung to"),
        "torch": translate("EffectName", "Torch"),
        "lantern": translate("EffectName", "Lantern"),
        "power_attack": translate("EffectName", "Power attack"),
        "fighting_defensively": translate("EffectName", "Fighting defensively"),
        "charging": translate("EffectName", "Charge"),
        "total_defense": translate("EffectName", "Total defense"),
        "focus": translate("EffectName", "Focus"),
        "feinted": translate("EffectName", "Feint"),
        "aided_attack": translate("EffectName", "Aided attack"),
        "aided_defense": translate("EffectName", "Aided defense"),
        "ignoring_dr": translate("EffectName", "Heroic blow"),
        "averting_eyes": translate("EffectName", "Averting eyes"),
        "affliction": translate("EffectName", "Affliction"),
        "damage": translate("EffectName", "Damage"),
        "steps": translate("EffectName", "Track steps"),
        "custom": translate("EffectName", "Other effect"),
    }


def effect_name(what: EffectType, name: Text | None = None) -> str:
    """`name` is a custom effect's or an affliction's own, or that of whoever dealt the damage."""
    given = say(name) if name else ""
    if given and what in ("custom", "affliction"):
        return given
    if given and what == "damage":
        return translate("EffectName", "Damage from {name}").format(name=given)
    return _effect_type_name(what)


@name_table
def step_label() -> dict[int, str]:
    return {
        0: translate("EffectName", "Normal"),
        1: "−1",
        2: "−2",
        3: "−5",
        4: "−10 ½",
        5: translate("EffectName", "Uncon."),
    }
