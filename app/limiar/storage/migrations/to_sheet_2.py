"""Sheet 1 to 2: what the rules now derive is taken out of the numbers that stood in for it,
and abilities take their new shape.

The tables here are those of the formats that this step reads, so they never follow the catalogue.
"""

import re

from limiar.storage.migrations import to_payloads, to_triggers, to_uses
from limiar.storage.migrations.shapes import Data, english, unless_spoiled

_FEAR = {"shaken", "frightened", "panicked", "cowering"}
_IMMUNE = {
    "poison": "poison|veneno",
    "disease": "disease|doença",
    "sleep": "sleep|sono",
    "death": "death|morte",
}
_BURDENS = {
    "medium": r"hide|scale mail|chainmail|breastplate|gibão de peles|brunea|(?<!de )cota de malha|peitoral",
    "heavy": r"splint|banded|half.plate|full plate|cota de talas|loriga|meia armadura|armadura completa",
}
# The first that fits. A chain shirt's Portuguese name holds chainmail's.
_SPELL_FAILURES = (
    (5, r"padded|acolchoada|buckler|broquel|light (?:wooden |steel )?shield|escudo leve"),
    (15, r"studded leather|couro batido|heavy (?:wooden |steel )?shield|escudo pesado"),
    (10, r"leather armor|corselete de couro"),
    (20, r"chain shirt|camisão de cota de malha|hide armor|gibão de peles"),
    (25, r"scale mail|brunea|breastplate|peitoral"),
    (30, r"chainmail|cota de malha"),
    (35, r"banded mail|loriga segmentada|full plate|armadura completa"),
    (40, r"splint mail|cota de talas|half.plate|meia armadura"),
    (50, r"tower shield|escudo de corpo"),
)
_LIGHTS = ((20, r"torch(?:es)?|tochas?"), (30, r"lanterns?|lanternas?|sunrods?|bast(?:ão|ões) solar(?:es)?"))
_UNSLOWED = {("small", 15): 20, ("medium", 20): 30, ("large", 30): 40}
_MACHINES = r"crossbow|blowgun|bomb|musket|pistol|besta|zarabatana|mosquete"
_LAUNCHERS = r"bow|sling|arco|funda"


def migrate(holder: Data) -> None:
    """A sheet that no creature holds. It has nothing spent."""
    with unless_spoiled():
        _sheet(holder["sheet"], in_play=False, reminders=True)


def of_creature(sheet: Data, *, reminders: bool) -> to_uses.Uses:
    """Returns what its creature now keeps. Without `reminders`, no power becomes a trigger."""
    return _sheet(sheet, in_play=True, reminders=reminders)


def _sheet(sheet: Data, *, in_play: bool, reminders: bool) -> to_uses.Uses:
    uses = to_uses.Uses({}, [])
    with unless_spoiled():
        uses = to_uses.take(sheet, in_play=in_play)
    gear = (_weapons, _armor, _spell_failure, _lights)
    for step in (_immunities, _talents, *gear, _grab, _powers, to_triggers.riders):
        with unless_spoiled():
            step(sheet)
    if reminders:
        with unless_spoiled():
            to_triggers.reminders(sheet)
    return uses


def _powers(sheet: Data) -> None:
    for power in sheet.get("powers", ()):
        with unless_spoiled():
            to_payloads.power(power)
    to_payloads.vital_energy(sheet)


def _block(sheet: Data) -> str:
    """An imported creature keeps its stat block in its notes."""
    return english(sheet.get("notes", ""))


def _immunities(sheet: Data) -> None:
    own = list(sheet.get("immunities", ()))
    if sheet.get("type") == "undead" and "ability_damage" in own:
        own.remove("ability_damage")
    if _FEAR.issubset(own):
        own.append("mind_affecting" if {"confused", "fascinated"}.issubset(own) else "fear")
    if line := re.search(r"\bimm?une\b([^;\n]*)", _block(sheet)):
        own += [kind for kind, words in _IMMUNE.items() if re.search(rf"\b(?:{words})", line[1])]
    if own or "immunities" in sheet:
        sheet["immunities"] = own


def _talents(sheet: Data) -> None:
    signs = {
        "natural_invisibility": r"(?:defensive abilities|\bsq\b)[^;\n]*natural invisibility"
        r"|invisibilidade natural",
        "improved_unarmed_strike": r"improved unarmed strike|ataque desarmado aprimorado",
    }
    text = "\n".join((_block(sheet), *(english(feature["name"]) for feature in sheet.get("features", ()))))
    if gained := [talent for talent, sign in signs.items() if re.search(sign, text)]:
        sheet["talents"] = [*sheet.get("talents", ()), *gained]


def _weapons(sheet: Data) -> None:
    for weapon in (item for item in sheet.get("items", ()) if item.get("kind") == "weapon"):
        name = english(weapon["name"])
        if not weapon.get("ranged"):
            if re.search(r"\b(?:whip|chicote)\b", name) and not weapon.get("natural"):
                weapon["threatens"] = False
        elif not weapon.get("thrown"):
            _shot(sheet, weapon, name)
        # "Thrown" meant no more than that Strength is added.
        elif weapon.get("ammunition") or weapon.get("natural") or re.search(_LAUNCHERS, name):
            del weapon["thrown"]
            weapon["strength"] = "full"
        elif weapon.get("quantity", 1) == 1 and (count := _carried(sheet, name)):
            weapon["quantity"] = count


def _shot(sheet: Data, weapon: Data, name: str) -> None:
    if re.search(_MACHINES, name) or not re.search(_LAUNCHERS, name):
        weapon["strength"] = "none"
        return
    # A stat block, or a GM who knew the rule, had put the penalty in the adjustment.
    penalty = ((sheet.get("abilities", {}).get("str") or 10) - 10) // 2
    adjustment = weapon.get("damage_adjustment", 0)
    if penalty < 0 and (adjustment < 0 or weapon["id"].startswith("attack-")):
        weapon["damage_adjustment"] = min(999, adjustment - penalty)


def _carried(sheet: Data, name: str) -> int | None:
    noun = re.escape(name.rpartition(" ")[2])
    listed = re.search(rf"(?<![+\d])(\d{{1,3}}) {noun}s\b|\b{noun}s \((\d{{1,3}})\)", _block(sheet))
    return int(listed[1] or listed[2]) if listed else 5 if noun == "rock" else None


def _armor(sheet: Data) -> None:
    """A speed that was typed already slowed goes back to what it is unarmored."""
    items = sheet.get("items", ())
    # An imported armor has no weight, and the speed printed beside it stands.
    for armor in (item for item in items if item.get("kind") == "armor" and item.get("weight")):
        name = english(armor["name"])
        if burden := next((burden for burden, names in _BURDENS.items() if re.search(names, name)), None):
            armor["slows"] = burden
    slowed = any(item.get("slows") and item.get("place", "ready") == "ready" for item in items)
    kin = " ".join((english(sheet.get("ancestry", "")), *sheet.get("subtypes", ())))
    typed = sheet.get("size", "medium"), sheet.get("speeds", {}).get("land")
    if slowed and typed in _UNSLOWED and not re.search(r"\b(?:dwar(?:f|ven)|duergar|an[aã]o?)\b", kin):
        sheet["speeds"]["land"] = _UNSLOWED[typed]


def _spell_failure(sheet: Data) -> None:
    """By the catalogue's name, or else by its id, which outlasts a renaming."""
    for item in (item for item in sheet.get("items", ()) if item.get("kind") in ("armor", "shield")):
        # An imported creature that casts nothing stays as it is, or its file would now add it a second time.
        if not (item.get("weight") or sheet.get("caster_level")):
            continue
        texts = english(item["name"]), item["id"].replace("_", " ")
        chances = (chance for text in texts for chance, names in _SPELL_FAILURES if re.search(names, text))
        if chance := next(chances, 0):
            lighter = 10 if re.search(r"\bmith?ral\b", texts[0]) else 0
            item["spell_failure"] = max(0, chance - lighter)


def _lights(sheet: Data) -> None:
    """Stowed, since one that is ready is lit."""
    for item in (item for item in sheet.get("items", ()) if item.get("kind") == "gear"):
        name = english(item["name"])
        if feet := next((feet for feet, names in _LIGHTS if re.search(rf"\b(?:{names})\b", name)), 0):
            item["gifts"] = {"modifiers": [{"stat": "light", "value": feet}]}
            if not re.search("everburning|continual|ioun|etern|cont[ií]nua", name):
                item |= {"burns": 600 if feet == 20 else 3600, "refilled": "lantern" in name}
            if item.get("place", "ready") == "ready":
                item["place"] = "stowed"


def _grab(sheet: Data) -> None:
    """A printed bonus to grapple held grab's +4."""
    if any("grab" in item.get("riders", ()) for item in sheet.get("items", ())):
        for modifier in list(sheet.get("adjustments", ())):
            if (modifier["stat"], modifier.get("only"), modifier.get("type")) == (
                "maneuver",
                "grapple",
                "printed",
            ):
                modifier["value"] = max(-999, modifier["value"] - 4)
                if not modifier["value"]:
                    sheet["adjustments"].remove(modifier)
