"""What a block's classes let it do, such as a smite or a rage power, where the block only names it."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import get_args

from limiar.content.building.ancestries import ancestries
from limiar.content.building.choices import all_choices
from limiar.content.building.granted import as_chosen, giver_of
from limiar.content.building.reading import as_written
from limiar.content.building.settling import Ability, Settler
from limiar.content.glossary import both, capitalized
from limiar.content.granted import SHELVES, entry_of, key_named
from limiar.content.named import entry_named
from limiar.importing.portuguese.words import english
from limiar.importing.printed import PrintedCreature, PrintedSpecial
from limiar.importing.specials.as_printed import as_printed, energy_in
from limiar.importing.specials.class_features import features_named, stated_level
from limiar.importing.specials.listing import parted
from limiar.importing.specials.naming import in_portuguese
from limiar.importing.specials.picks import items_in, picks_in
from limiar.importing.specials.save_bonuses import is_printed
from limiar.importing.specials.universal import plain
from limiar.model.base import Bilingual, Text
from limiar.model.breakdown import Modifier, Stat
from limiar.model.builds import Build
from limiar.model.powers import Feature, Power, key_of
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Bypass

_LISTS = {
    "rage_power": re.compile(r"rage powers?|poder(?:es)? (?:de )?(?:furia|rage)"),
    "rogue_talent": re.compile(r"(?:rogue|advanced) talents?|talentos? (?:de )?ladino"),
    "hex": re.compile(r"(?:major )?hex(?:es)?|bruxarias?|sortilegios?"),
}
_IN_NO_TOTAL: tuple[Stat, ...] = ("spell_die_damage", "spell_damage", "channel_damage", "penetration")
_SAVES = ("saves", "fort", "ref", "will")


class ClassPowers:
    def __init__(self, sheet: Sheet, printed: PrintedCreature) -> None:
        self.sheet, self.printed = sheet, printed

    @cached_property
    def _build(self) -> Build:
        scores = {ability: score for ability, score in self.sheet.abilities.items() if score is not None}
        return as_written(self.sheet, Build(scores=scores)) if self.sheet.classes else Build(scores=scores)

    @cached_property
    def _picks(self) -> Mapping[str, Mapping[str, float]]:
        entries = {plain(one.name): one.entry for one in self.printed.specials if one.entry}
        return {
            key: picks_in(key, entries[heading])
            for key, choice in all_choices().items()
            for heading in map(plain, choice.aka)
            if heading in entries
        }

    def read(self, special: PrintedSpecial) -> list[Ability]:
        """At its class level, with whatever numbers are printed. Empty if no class explains it."""
        if special.place in ("feat", "rider"):
            return []
        for shelf, heading in _LISTS.items() if self.sheet.classes else ():
            if heading.fullmatch(plain(special.name)) and all_choices()[shelf].level(self._build):
                return self._listed(shelf, special.entry)
        found = (self._of_its_classes(special) if self.sheet.classes else []) or self._lent(special)
        if special.text and not any(_acts(one) for one, _ in found):
            return []  # Its own paragraph tells it better.
        return [_quoting(one, special) if named else one for one, named in found]

    def _of_its_classes(self, special: PrintedSpecial) -> list[tuple[Ability, bool]]:
        for of, level in sorted(self._build.classes.items(), key=lambda pair: -pair[1]):
            if found := self._own(of, level, special):
                return found
        chosen = (self._granted(shelf, special.name, special.numbers) for shelf in SHELVES)
        return [(one, True) for one in [next(filter(None, chosen), None)] if one]

    def _lent(self, special: PrintedSpecial) -> list[tuple[Ability, bool]]:
        """That of a class or an ancestry which it lacks, as an agathion lays on hands."""
        entry = entry_named(special.name)
        if own := [] if special.text else self._of_its_ancestry(special):
            return own
        if "ancestry" in entry:
            traits = ancestries()[entry["ancestry"]].traits
            return [(self._uncounted(one), True) for one in traits if one.key == entry["key"]]
        said = f"{special.numbers} {special.rules}"
        of = next((of for of, about in entry.get("of", {}).items() if re.search(about, said)), None)
        return self._own(of, stated_level(special) or self.sheet.level, special) if of else []

    def _of_its_ancestry(self, special: PrintedSpecial) -> list[tuple[Ability, bool]]:
        """A dwarf's hatred is not a gnome's. With numbers of its own, it may be neither."""
        kin = [] if special.numbers else [one for one in self.sheet.subtypes if one in ("dwarf", "gnome")]
        traits = (trait for one in kin for trait in ancestries()[one].traits)
        named = (one for one in traits if plain(special.name) in map(plain, _wordings(one.name)))
        return [(self._uncounted(one), True) for one in named]

    def _listed(self, shelf: str, listed: str) -> list[Ability]:
        told = [plain(one.name) for one in self.printed.specials if one.text]
        found: list[Ability] = []
        for entry in items_in(listed):
            name, numbers = parted(entry)
            if f"{plain(name)} {shelf}" not in told:  # A Cackle Hex has its own paragraph.
                known = self._granted(shelf, name, english(numbers).lower())
                printed = PrintedSpecial(name, name, "quality", entry if numbers else "")
                found.append(_quoting(known or Feature(name=capitalized(name)), printed))
        return found

    def _own(self, of: str, level: int, special: PrintedSpecial) -> list[tuple[Ability, bool]]:
        found = features_named(of, Settler(self._build, level, printed=self._picks), special)
        return [
            (self._bodily(one, special.numbers) if bodily else self._uncounted(one), named)
            for one, named in found
            if (bodily := one.key in ("rage", "ki_strike")) or _is_unprinted(one)
        ]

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
            modifiers = tuple(filter(self._is_in_no_total, ability.modifiers))
            kept = ability.but(modifiers=modifiers, reductions=(), resistances=(), fists=None)
        if attacks != ability.attacks:
            kept = kept.but(
                attacks=attacks, enchantments=tuple(one.but(extra=()) for one in kept.enchantments)
            )
        return kept.but(counted=ability.counted or kept != ability)

    def _is_in_no_total(self, modifier: Modifier) -> bool:
        """A block may name its bravery, yet leave it out of the notes after its saves."""
        if modifier.stat in _SAVES and (modifier.only or modifier.weapon):
            return not is_printed(modifier, self.printed)
        return bool(modifier.foe) or modifier.stat in _IN_NO_TOTAL


def _acts(ability: Ability) -> bool:
    if isinstance(ability, Power):
        return True
    return bool(ability.during or ability.triggers or ability.tiring or ability.modifiers)


def _is_unprinted(ability: Ability) -> bool:
    """A flurry is among its attacks, and a channel has its own line."""
    if isinstance(ability, Power):
        return "channel" not in ability.descriptors or not ability.pool
    return ability.use == "always" or bool(ability.pool) or ability.by_round


def _quoting(ability: Ability, special: PrintedSpecial) -> Ability:
    """The block's own words follow the summary, unless they only give its uses."""
    entry = f"{special.entry}\n{special.text}".strip()
    if not entry or (re.fullmatch(r"[^\d(]*\(?\d+(?: \w+)?/d(?:ay|ia)\)?", entry) and ability.daily_uses):
        return ability
    said = capitalized(entry), f"{in_portuguese(special, ability.name)}\n{special.text}".strip()
    texts = ("\n".join(lines).strip() for lines in zip(_wordings(ability.text), said, strict=True))
    return ability.but(text=both(*texts))


def _wordings(text: Text) -> tuple[str, str]:
    return (text.en, text.pt_BR) if isinstance(text, Bilingual) else (text, text)
