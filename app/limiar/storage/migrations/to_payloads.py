"""Part of sheet 2 and campaign 3: what a power or a card did becomes its list of outcomes."""

import re
from copy import deepcopy

from limiar.storage.migrations.shapes import Data, english, suffixed

_DESCRIPTORS = {
    "poison": ("venom", "crippling venom", "poisoned blade", "stench"),
    "disease": ("tomb rot",),
    "fear": ("frightful presence", "cause fear"),
    "mind_affecting": ("luring song", "mesmerizing gaze", "battle cry", "bless", "hold person", "confusion"),
}
_CHANNEL = re.compile(r"\b(?:(channel)|canaliz)")
_CHANNEL_FEET = 30
_INFLICTION = re.compile(r"\binfli(?:ct|gir)")
_MASS = re.compile(r"\bmassa?\b")


def power(old: Data) -> None:
    """Its shape alone. What it has spent is read first, by `to_uses`."""
    _describe(old)
    shared = {key: old.pop(key) for key in ("counts_as", "nonlethal") if key in old}
    hurts = [{"do": "hurt", **part, **shared} for part in old.get("damage", ())]
    cures, healer_pays = [], old.pop("healer_pays", False)
    if (dice := old.pop("healing", None)) is not None:
        # Healing used to mend the undead too, so only its name told which energy it was.
        negative = "negativ" in english(old["name"]) or _INFLICTION.search(english(old["name"]))
        energy = "negative" if negative else "positive"
        cures.append({"do": "heal", "dice": dice, "energy": energy, "healer_pays": healer_pays})
    if (dice := old.pop("temporary_hp", None)) is not None:
        cures.append({"do": "heal", "dice": dice, "temporary": True})
    given = [] if old.get("effect") is None else [_given(old["effect"], keeps_dc=not old.get("save"))]
    for key in ("used", "damage", "effect"):
        old.pop(key, None)
    old["outcomes"] = [*hurts, *cures, *given]
    if old.get("save") and cures:  # no save ever stopped them
        old["if_saved"] = deepcopy(cures)


def _describe(old: Data) -> None:
    """The powers that came with Limiar, which are the ones named in both languages."""
    name = english(old["name"]) if isinstance(old["name"], dict) else ""
    if descriptors := [kind for kind, names in _DESCRIPTORS.items() if name in names]:
        old["descriptors"] = descriptors
    if name in ("constrict", "gullet", "barbed embrace"):
        old.pop("save", None)


def _given(spec: Data, *, keeps_dc: bool) -> Data:
    """The DC of the save that it came with used to replace its own."""
    return {"do": "give", **spec} | ({} if keeps_dc else {"dc": None})


def card(old: Data) -> None:
    dice = old.get("dice", "1")
    outcomes = [_given(spec, keeps_dc=False) for spec in old.get("effects", ())]
    if (ability := old.pop("ability", None)) is not None:
        outcomes.append({"do": "sap", "ability": ability, "dice": dice})
    if (mishap := old.pop("mishap", None)) is not None:
        outcomes.append({"do": "mishap", "what": mishap, "dice": dice if "damage" in str(mishap) else "0"})
    if old.get("save") is not None:
        old["save"] = {"save": old["save"], "half": False}
    for key in ("dice", "effects"):
        old.pop(key, None)
    old["outcomes"] = outcomes


def vital_energy(sheet: Data) -> None:
    """A cure now harms the undead, so it needs a touch. A channel heals or harms, from one pool."""
    powers = sheet.get("powers", [])
    channels = [one for one in powers if _CHANNEL.search(english(one["name"]))]
    for one in powers:
        name, kinds = english(one["name"]), [_kind(outcome) for outcome in one["outcomes"]]
        cures = "heal" in kinds and set(kinds) <= {"heal", "temporary"}
        inflicts = kinds == ["negative"] and _INFLICTION.search(name)
        spreads = one.get("area") is not None or one in channels or _MASS.search(name)
        if (cures or inflicts) and not spreads:
            one["touch"] = one.get("touch") or "melee"
    for channel in channels:
        if [_kind(outcome) for outcome in channel["outcomes"]] in (["heal"], ["positive"], ["negative"]):
            channel["descriptors"] = ["channel"]
    # With a second one, the GM has already seen to it.
    if len(channels) == 1 and [_kind(outcome) for outcome in channels[0]["outcomes"]] == ["heal"]:
        powers.insert(powers.index(channels[0]) + 1, _harming(channels[0]))


def _kind(outcome: Data) -> object:
    return "temporary" if outcome.get("temporary") else outcome.get("type", outcome["do"])


def _harming(channel: Data) -> Data:
    name, (cure,) = channel["name"], channel["outcomes"]
    area = channel.get("area")
    if area is None and not channel.get("touch"):
        area = {"feet": _CHANNEL_FEET}
    if area is not None and area.get("shape", "burst") == "burst":
        channel["area"] = area | {"centered": True}
    channel["pool"] = channel.get("pool") or english(name)
    found = _CHANNEL.search(english(name))
    typed = "harm" if found and found[1] else "ferir"
    return deepcopy(channel) | {
        "name": suffixed(name, typed, "ferir"),
        "save": channel.get("save") or {"save": "will", "dc": "cha"},
        "outcomes": [{"do": "hurt", "dice": cure["dice"], "type": cure["energy"]}],
        "if_saved": [],
    }
