"""What a block says that a creature carries, as items and coins that change none of its printed numbers."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from limiar.content.catalogue import lights, rods_named, weight_for, working
from limiar.content.glossary import attack_name, both, capitalized, find, glossary, singulars
from limiar.content.items.typed import item_named
from limiar.content.items.vessels import CASTER_LEVEL, NEW_WAND, VESSELS, filled, in_a_phrase, stored
from limiar.content.spells import listing
from limiar.importing.portuguese.words import english_gear, unaccented
from limiar.importing.printed import PrintedCreature, PrintedItem
from limiar.importing.spells.names import identify
from limiar.importing.statblock.fields import has_words
from limiar.model.base import Bilingual, Text
from limiar.model.items import MAX_POINTS, Gear, Item, StoredSpell
from limiar.model.sheet import MAX_TALLY, Coin, Sheet
from limiar.rules.stats import load
from limiar.rules.stats.gear import is_held_weapon

_COINS: dict[str, Coin] = {
    **dict.fromkeys(("pp", "pl", "platinum"), "platinum"),
    **dict.fromkeys(("gp", "po", "gold"), "gold"),
    **dict.fromkeys(("sp", "silver"), "silver"),
    **dict.fromkeys(("cp", "pc", "copper"), "copper"),
}
_COIN = re.compile(rf"({'|'.join(_COINS)})(?: (?:pieces?|coins?))?")
_HOLDER = re.compile(
    r"(?:(potion|poc(?:ao|oes))|(oil|oleo)|(scroll|pergaminho)|(wand|varinha))(s?) (?:of|d[eao]) "
)
_FITTED = ("weapon", "armor", "shield")
_EVERBURNING = re.compile(r"everburning|continual|ioun|etern|cont[ií]nua", re.IGNORECASE)
_QUIVERS = {  # with how many there are, where the block does not say
    "arrow": (both("arrows", "flechas"), 20),
    "bolt": (both("crossbow bolts", "virotes"), 10),
    "bullet": (both("sling bullets", "balas de funda"), 10),
}
_SHOOTS = {"crossbow": "bolt", "bow": "arrow", "sling": "bullet"}


class _Known(NamedTuple):
    name: Text
    term: str = ""  # the glossary's
    kind: str = "gear"
    weight: float = 0
    spell: StoredSpell | None = None


def with_gear(sheet: Sheet, printed: PrintedCreature) -> Sheet:
    """A weapon or an armor that the sheet has already gains its weight, and is not listed again."""
    if not printed.items:
        return sheet
    items, coins, holder = {item.id: item for item in sheet.items}, dict[Coin, int](), ""
    unweighed = [item for item in sheet.items if _is_carried(item)]
    for number, entry in enumerate(printed.items, 1):
        if entry.quantity and (money := _COIN.fullmatch(entry.name.lower())):
            coin = "silver" if printed.portuguese and money[1] == "pp" else _COINS[money[1]]  # peças de prata
            coins[coin] = min(MAX_TALLY, coins.get(coin, 0) + entry.quantity)
            continue
        known = _known(entry.name)
        # As in "scrolls of sleep (2), command (2)".
        if rods := rods_named(f"{entry.name} {entry.note}"):
            count = min(MAX_POINTS, entry.quantity or 1) if len(rods) == 1 else 1
            for rod in rods:
                key = f"{rod.id}-{number}"
                items[key] = rod.but(id=key, place="stowed", quantity=count)
            continue
        if holder and identify(entry.name).key:
            known = _known(f"{holder} of {entry.name}")
        holder = known.term if known.kind == "holder" else ""
        weight = weight_for(known.kind, known.weight, sheet) if known.kind in _FITTED else known.weight
        own = [item for item in unweighed if _is_same(item, known)]
        own.sort(key=lambda item: (item.enhancement != _enhancement(entry.name), -getattr(item, "count", 1)))
        for item in own[: entry.quantity or 1]:
            unweighed.remove(item)
            spare = (entry.quantity or 1) - len(own) + 1 if item is own[0] else 1
            quantity = min(MAX_POINTS, max(item.quantity, spare))
            items[item.id] = item.but(name=_full_name(item, known), weight=weight, quantity=quantity)
        if not own:
            gear = working(_gear(f"gear-{number}", entry, known, weight))
            items[gear.id] = gear
            _load_launchers(items, gear, known.term)
    sheet = sheet.but(items=tuple(items.values()), coins=coins)
    return sheet.but(free_load=round(load.carried(sheet), 2))


def _full_name(item: Item, known: _Known) -> Text:
    """An armor's material and properties are only in the list of gear, and its next owner will want them."""
    found = (
        item_named(known.name) if item.kind in ("armor", "shield") and isinstance(known.name, str) else None
    )
    return found.name if found and found.kind == item.kind else item.name


def _is_carried(item: Item) -> bool:
    return item.kind != "weapon" or (is_held_weapon(item) and not item.ammunition)


def _known_as(item: Item) -> _Known:
    return _known((item.name if isinstance(item.name, str) else item.name.en).partition(" + ")[0])


def _is_same(item: Item, known: _Known) -> bool:
    own = _known_as(item)
    return (
        (own.kind, own.term) == (known.kind, known.term) if known.kind in _FITTED else own.name == known.name
    )


def _enhancement(name: str) -> int:
    return int(found[1]) if (found := re.search(r"\+(\d)", name)) else 0


def _gear(key: str, entry: PrintedItem, known: _Known, weight: float) -> Gear:
    name, spell = known.name, known.spell
    if spell and (level := CASTER_LEVEL.search(entry.note.lower())):
        spell = spell.but(caster_level=int(level[1]))
    if spell and CASTER_LEVEL.fullmatch(entry.note.lower()):
        name = filled(spell.vessel, spell.key, spell.caster_level).name
    elif entry.note and isinstance(name, Bilingual):
        name = both(f"{name.en} ({entry.note})", f"{name.pt_BR} ({_in_portuguese(entry.note)})")
    elif entry.note:
        name = f"{name} ({entry.note})"
    light = lights().get(known.term.rpartition(" ")[2])
    fuel = (
        light
        if light and light.kind == "gear" and not _EVERBURNING.search(f"{entry.name} {entry.note}")
        else None
    )
    return Gear(
        id=key,
        gifts=light.gifts if light else None,
        burns=fuel.burns if fuel else 0,
        refilled=bool(fuel and fuel.refilled),
        name=name,
        place="stowed",
        quantity=min(MAX_POINTS, entry.quantity or _QUIVERS.get(known.term, ("", 1))[1]),
        weight=weight,
        spell=spell,
        charges=NEW_WAND if entry.charges is None and known.term == "wand" else entry.charges,
    )


def _in_portuguese(note: str) -> str:
    """A price, or a pearl's spell level."""
    if worth := re.fullmatch(r"worth (\d+) gp", note):
        return f"vale {worth[1]} PO"
    return re.sub(r"^(\d)(?:st|nd|rd|th)(?:.level)?$", r"\1º círculo", note)


def _load_launchers(items: dict[str, Item], shots: Gear, term: str) -> None:
    """A bow shoots the largest stock of its arrows."""
    for item in list(items.values()) if term in _QUIVERS else ():
        if item.kind == "weapon" and item.ranged and not item.thrown:
            shoots = next((shot for bow, shot in _SHOOTS.items() if _known_as(item).term.endswith(bow)), "")
            old = items.get(item.ammunition or "")
            if shoots == term and not (old and old.quantity >= shots.quantity):
                items[item.id] = item.but(ammunition=shots.id)


@lru_cache(maxsize=2048)  # The same few things come up in every book.
def _known(name: str) -> _Known:
    known, plain = glossary(), unaccented(name).lower()
    if holder := _HOLDER.match(plain):
        vessel = next(term for term, said in zip(VESSELS, holder.groups(), strict=False) if said)
        held = name[holder.end() :]
        spell = listing(key).name if (key := identify(held).key) and not identify(held).feats else None
        english, portuguese = (in_a_phrase(spell.en), in_a_phrase(spell.pt_BR)) if spell else (held, held)
        return _Known(
            both(f"{vessel} of {english}", f"{VESSELS[vessel]} de {portuguese}"),
            vessel,
            "holder",
            known.gear[vessel].weight,
            stored(vessel, key) if key and spell else None,
        )
    english = english_gear(name) or plain
    noun = english if english in known.gear else english.partition(" of ")[0]
    for kind, things in (
        ("gear", known.gear), ("shield", known.shields), ("armor", known.armor), ("weapon", known.attacks)
    ):  # fmt: skip
        found = find(noun, things)
        if found and (kind != "gear" or _ends(noun, found[0])) and not getattr(found[1], "natural", None):
            term, thing = found
            usual = kind == "weapon" and _has_only_qualities(english, term)
            named = attack_name(english) if usual else _named(name, english)
            return _Known(named, term, kind, thing.weight)
    return _Known(capitalized(name))


def _ends(noun: str, term: str) -> bool:
    """A "belt pouch" is no belt."""
    return any(form.endswith(term) for form in singulars(" ".join(re.findall(r"[a-z]+", noun))))


def _has_only_qualities(english: str, term: str) -> bool:
    return not has_words(_qualities().sub("", english.replace(f"{term}s", "").replace(term, "")))


@cache
def _qualities() -> re.Pattern[str]:
    return re.compile("|".join(glossary().qualities))


def _named(name: str, english: str) -> Text:
    """In both languages when the whole of it is known, but for a bonus."""
    known, bonus = glossary(), re.search(r" ?\+\d+ ?", english)
    bare = english.replace(bonus[0], " ").strip() if bonus else english
    for things in (known.gear, known.armor, known.shields):
        if (found := find(bare, things)) and len(found[0].split()) == len(re.findall(r"[a-z]+", bare)):
            if found[0] in _QUIVERS and not bonus:  # as the catalogue names them, so that its bows find them
                return _QUIVERS[found[0]][0]
            shown = bare if bare.count("'") else found[0]
            return both(
                english.replace(bare, shown), f"{found[1].pt} {bonus[0].strip() if bonus else ''}".strip()
            )
    return capitalized(name)
