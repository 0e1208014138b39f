"""What a block's classes let it do, such as a smite or a rage power, where the block only names it."""

import re
from functools import cached_property
from typing import get_args

from limiar.content.building.choices import all_choices
from limiar.content.building.features import Gift, gifts
from limiar.content.building.granted import as_chosen, giver_of
from limiar.content.building.reading import as_written
from limiar.content.building.settling import Ability
from limiar.content.glossary import both, capitalized
from limiar.content.granted import SHELVES, entry_of, key_named
from limiar.importing.portuguese.words import english
from limiar.importing.printed import PrintedCreature, PrintedSpecial
from limiar.importing.specials.as_printed import as_printed, energy_in, uses_in
from limiar.importing.specials.listing import parted
from limiar.importing.specials.universal import plain
from limiar.model.base import Bilingual
from limiar.model.breakdown import Stat
from limiar.model.builds import Build
from limiar.model.powers import Feature, Power, key_of
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Bypass

_LISTS = {
    "rage_power": re.compile(r"rage powers?|poder(?:es)? (?:de )?(?:furia|rage)"),
    "rogue_talent": re.compile(r"(?:rogue|advanced) talents?|talentos? (?:de )?ladino"),
}
_RAGE = re.compile(r"(?:greater |mighty )?(?:rage|furia)(?: maior| poderosa)?")
_ITEM = re.compile(r"(?:[^,;()\[\]]|\([^()]*\)|\[[^\[\]]*\])+")
_IN_NO_TOTAL: tuple[Stat, ...] = ("spell_die_damage",)
_MOST_LISTED = 30


class ClassPowers:
    def __init__(self, sheet: Sheet, printed: PrintedCreature) -> None:
        self.sheet, self.printed = sheet, printed

    @cached_property
    def _build(self) -> Build:
        scores = {ability: score for ability, score in self.sheet.abilities.items() if score is not None}
        return as_written(self.sheet, Build(scores=scores))

    @cached_property
    def _gifts(self) -> list[Gift]:
        return [gift for gift in gifts(self._build).values() if gift.level]

    def read(self, special: PrintedSpecial) -> list[Ability]:
        """At its class level, with whatever numbers are printed. Empty if its classes do not explain it."""
        if not self.sheet.classes or special.place in ("feat", "rider"):
            return []
        name = plain(special.name)
        for shelf, heading in _LISTS.items():
            if heading.fullmatch(name) and all_choices()[shelf].level(self._build):
                return self._listed(shelf, special.entry.partition("(")[2].removesuffix(")"))
        found = self._own("rage" if _RAGE.fullmatch(name) else key_of(special.term), special)
        if not found:
            chosen = (self._granted(shelf, special.name, special.numbers) for shelf in SHELVES)
            found = [one for one in [next(filter(None, chosen), None)] if one]
        if special.text and not any(map(_acts, found)):
            return []  # Its own paragraph tells it better.
        said = f"{special.entry}\n{special.text}".strip()
        return [_quoting(one, said) for one in found] if len(found) == 1 else found

    def _listed(self, shelf: str, listed: str) -> list[Ability]:
        found: list[Ability] = []
        for entry in [one.strip() for one in _ITEM.findall(listed) if one.strip()][:_MOST_LISTED]:
            name, numbers = parted(entry)
            known = self._granted(shelf, name, english(numbers).lower())
            found.append(_quoting(known or Feature(name=capitalized(name)), entry if numbers else ""))
        return found

    def _own(self, key: str, special: PrintedSpecial) -> list[Ability]:
        """Those of that name, or that draw on a pool of that name."""
        uses, found = uses_in(special.numbers), list[Ability]()
        for one, _, _ in self._gifts:
            named = key in (one.key, key_of(one.pool)) or key_of(special.name) == _portuguese_key(one)
            if (named and one.key in ("rage", "ki_strike")) or (key, one.key) == ("ki_pool", "ki_strike"):
                found.append(self._bodily(one, special.numbers))
            elif named and _is_unprinted(one):
                found.append(self._uncounted(one))
        return [one.but(daily_uses=uses) if uses and one.daily_uses else one for one in found]

    def _bodily(self, feature: Ability, numbers: str) -> Ability:
        """Its AC tells whether it is printed in a rage, and a ki pool lists what its fists count as."""
        assert isinstance(feature, Feature)
        raging = feature.use == "switch" and "rage" in self.printed.ac_parts
        kinds = tuple(kind for kind in get_args(Bypass) if kind.replace("_", " ") in numbers)
        strikes = tuple(one.but(counts_as=kinds or one.counts_as) for one in feature.enchantments)
        return feature.but(starts_on=raging, enchantments=strikes)

    def _granted(self, shelf: str, name: str, numbers: str) -> Ability | None:
        key = key_named(shelf, name) if self._chooses_from(shelf) else None
        giver = key and giver_of(shelf, key, self._build)
        if not (key and giver and re.search(entry_of(shelf, key).get("about", ""), numbers)):
            return None
        usual = as_chosen(giver, key, self._build, energy_in(numbers))
        return self._uncounted(as_printed(usual, numbers))

    def _chooses_from(self, shelf: str) -> bool:
        return any(
            one.shelf == shelf and one.score and one.level(self._build) for one in all_choices().values()
        )

    def _uncounted(self, ability: Ability) -> Ability:
        """Without what the block's totals and attacks hold already."""
        if isinstance(ability, Power):
            return ability
        armed = {
            kind for weapon in self.sheet.weapons if weapon.natural for kind in key_of(weapon.name).split("_")
        }
        attacks = tuple(one for one in ability.attacks if key_of(one.name) not in armed)
        if ability.use == "switch" or ability.during:
            kept = ability.but(modifiers=tuple(one for one in ability.modifiers if one.stat != "armor_dr"))
        else:
            modifiers = tuple(one for one in ability.modifiers if one.stat in _IN_NO_TOTAL)
            kept = ability.but(modifiers=modifiers, reductions=(), resistances=(), fists=None)
        if attacks != ability.attacks:
            kept = kept.but(
                attacks=attacks, enchantments=tuple(one.but(extra=()) for one in kept.enchantments)
            )
        return kept.but(counted=kept != ability)


def _acts(ability: Ability) -> bool:
    return isinstance(ability, Power) or bool(ability.during or ability.triggers or ability.tiring)


def _portuguese_key(ability: Ability) -> str:
    return key_of(ability.name.pt_BR) if isinstance(ability.name, Bilingual) else ability.key


def _is_unprinted(ability: Ability) -> bool:
    """A flurry is among its attacks, and a channel has its own line."""
    if isinstance(ability, Power):
        return "channel" not in ability.descriptors or not ability.pool
    return ability.use == "always" or bool(ability.pool) or ability.by_round


def _quoting(ability: Ability, entry: str) -> Ability:
    """The block's own words follow the summary, unless they only give its uses."""
    if not entry or (re.fullmatch(r"[^\d(]*\(?\d+(?: \w+)?/d(?:ay|ia)\)?", entry) and ability.daily_uses):
        return ability
    text = ability.text
    pair = (text.en, text.pt_BR) if isinstance(text, Bilingual) else (text, text)
    return ability.but(text=both(*(f"{one}\n{capitalized(entry)}".strip() for one in pair)))
