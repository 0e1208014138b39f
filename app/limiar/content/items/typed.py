"""What a GM means by typing an item's name, in either language."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from limiar.content.catalogue import Group, catalogue, fitted, taken_up
from limiar.content.glossary import plain, singulars
from limiar.content.items.magic import Property, bane, improved, in_portuguese, magic
from limiar.content.items.vessels import CASTER_LEVEL, USUAL_LEVELS, VESSELS, filled
from limiar.content.spells import key_named, listings
from limiar.model.base import Bilingual, Text
from limiar.model.items import Gear, Item, Vessel
from limiar.model.sheet import Sheet

Shelf: TypeAlias = Literal[Group, "worn", Vessel]

_BONUS = re.compile(r"\+\s*(1?\d|20)\b")
_PULL = re.compile(r"\+\s*(\d)\s*(?:str|strength|for|forca)\b|\b(?:str|strength|for|forca)\s*\+\s*(\d)\b")
_CHARGES = re.compile(r"\b(\d{1,3})\s*(?:charges?|cargas?)\b")
_QUANTITY = re.compile(
    r"^\s*([1-9]\d{0,3})(?:\s*[x×])?\s|(?:\s[x×]|×)\s*([1-9]\d{0,3})\b|\(([1-9]\d{0,3})\)\s*$"
)
_VESSEL = re.compile(
    r"\s*(?:(potions?|poc(?:ao|oes))|(oils?|oleos?)|(scrolls?|pergaminhos?)|(wands?|varinhas?))\b"
)
_LINKS = frozenset(("of", "the", "de", "da", "do", "das", "dos", "a", "ao", "e", "and", "contra"))


class Match(NamedTuple):
    item: Item  # for a Medium creature
    stock: Item  # as the catalogue has it
    group: Shelf
    rank: int  # 0: its whole name; 1: the start of it; 2: words of it
    whole: bool  # no word was typed in part


class _Typed:
    """A name, from which each thing that is understood is taken out."""

    def __init__(self, text: str) -> None:
        self.text = plain(text)

    def number(self, pattern: re.Pattern[str]) -> int | None:
        if not (found := pattern.search(self.text)):
            return None
        self.text = f"{self.text[: found.start()]} {self.text[found.end() :]}"
        return int(next(filter(None, found.groups())))

    def properties(self) -> list[Property]:
        words, found = _words(self.text), dict[Bilingual, tuple[int, Property]]()
        typed = list(words)
        for spelling, one in _spellings():
            for start in range(len(words) - len(spelling) + 1):
                if sorted(words[start : start + len(spelling)]) == spelling:
                    found.setdefault(one.name, (min(map(typed.index, spelling)), one))
                    del words[start : start + len(spelling)]
                    break
        self.text = " ".join(words)
        return [one for _, one in sorted(found.values(), key=lambda pair: pair[0])]


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", plain(text).replace("'", "")) if word not in _LINKS]


@cache
def _spellings() -> list[tuple[list[str], Property]]:
    """The longest first, so that a flaming burst is not taken for flaming. Words come in any order."""
    found = [
        (sorted(_words(spelling)), one)
        for one in (*magic().properties, *map(bane, magic().foes))
        for name in (one.name.en, one.name.pt_BR, *one.aka)
        for spelling in dict.fromkeys(
            in_portuguese(name, end, plural=s) for end in "ao" for s in (False, True)
        )
    ]
    return sorted(found, key=lambda pair: -len(pair[0]))


@cache
def _names(name: Text, *aka: str) -> list[list[str]]:
    return [_words(one) for one in (*((name,) if isinstance(name, str) else (name.en, name.pt_BR)), *aka)]


def _fit(words: list[str], names: list[list[str]], group: str = "") -> tuple[int, bool] | None:
    """A match's rank, and whether it is whole."""
    whole = [name for name in names if all(not set(singulars(word)).isdisjoint(name) for word in words)]
    joined = [" ".join(name) for name in names]
    if not whole and not all(word in " ".join((*joined, plain(group))) for word in words):
        return None
    exact = any(len(name) == len(words) for name in whole)
    starts = any(name.startswith(" ".join(words)) for name in joined)
    return 0 if exact else 1 if starts else 2, bool(whole and words)


def _vessels(typed: _Typed) -> Iterator[Match]:
    counted = typed.text.lstrip()[:1].isdigit()
    charges, level, quantity = map(typed.number, (_CHARGES, CASTER_LEVEL, _QUANTITY))
    if not (said := _VESSEL.match(typed.text)):
        return
    vessel = list(VESSELS)[(said.lastindex or 1) - 1]
    rest = re.sub(r"^\s*(?:of|d[eao])\b", "", typed.text[said.end() :])
    words, named = _words(rest), key_named(rest)
    if vessel == "wand" and quantity and not counted:  # "wand of light (12)"
        charges, quantity = quantity if charges is None else charges, None
    for key, one in listings().items():
        usual = one.usual_level <= USUAL_LEVELS[vessel]
        if fit := (0, True) if key == named else usual and _fit(words, _names(one.name)):
            item = filled(vessel, key, level, charges).but(quantity=quantity or 1)
            yield Match(item, item, vessel, fit[0], key == named)


def _goods(typed: _Typed, groups: Mapping[Shelf, str]) -> Iterator[Match]:
    pull = typed.number(_PULL) if "compos" in typed.text else None
    bonus = typed.number(_BONUS) or 0
    whole_name, properties = _Typed(typed.text), typed.properties()
    # A number that no property took is how many there are.
    quantity, left = whole_name.number(_QUANTITY), _words(typed.text)
    words = [word for word in left if word.strip("x") != str(quantity)]
    quantity, every_word = quantity if words != left else None, _words(whole_name.text)
    for group, items in catalogue().items():
        for stock in items:
            shot = group == "ammunition"
            gear = stock.kind == "gear" and not shot  # a holy symbol has no properties
            suited = (one.suits_ammunition if shot else stock.kind in one.on for one in properties)
            suits = not bonus if gear else all(suited)
            suits = suits and (pull is None or stock.id.startswith("composite"))
            if suits and (
                fit := _fit(every_word if gear else words, _names(stock.name), groups.get(group, ""))
            ):
                item = stock if gear else improved(stock, bonus, properties, pull)
                yield Match(item.but(quantity=quantity or item.quantity), stock, group, *fit)
    for worn in magic().worn:
        fit = _fit(every_word, _names(worn.name, *worn.aka), groups.get("worn", ""))
        if fit and (worn.bonuses or not bonus):
            item = worn.made(bonus)
            yield Match(item.but(quantity=quantity or 1), worn.made(), "worn", *fit)


def items_matching(query: str, groups: Mapping[Shelf, str] | None = None) -> list[Match]:
    """What has every word in a name, or in its group's name: everything but spells in vessels, for no words.

    A bonus, a material or a property anywhere in it, as in "+1 flaming long", goes on what is found.
    """
    return [*_vessels(_Typed(query)), *_goods(_Typed(query), groups or {})]


def item_named(typed: str) -> Item | None:
    """For a Medium creature. With no list to pick from, part of a word or of gear's name is no match."""
    found = (
        one
        for one in items_matching(typed)
        if one.whole and (one.stock.kind != "gear" or not one.rank or one.group == "ammunition")
    )
    best = min(found, key=lambda one: (one.rank, plain(one.stock.name)), default=None)
    return best.item if best else None


def with_typed_item(sheet: Sheet, typed: str) -> Sheet:
    """The best match, made for its size. Anything else is gear of that name."""
    item = item_named(typed)
    return taken_up(sheet, fitted(item, sheet) if item else Gear(id="gear", name=typed.strip()))
