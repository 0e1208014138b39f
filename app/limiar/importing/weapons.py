"""Printed attacks into weapons that give the printed numbers in the role they were printed in."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from limiar.content.glossary import (
    AttackEntry,
    attack_entry,
    attack_name,
    both,
    find,
    glossary,
    singulars,
    words_of,
)
from limiar.geometry.squares import FEET_A_SQUARE
from limiar.importing.armor import item_hp
from limiar.importing.drafts import draft_profile
from limiar.importing.outcome import ImportedAttack
from limiar.importing.printed import Caveat, PrintedAttack, PrintedCreature
from limiar.importing.routines import as_routine
from limiar.model.base import Bilingual, Text
from limiar.model.breakdown import Term
from limiar.model.items import Weapon
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Bypass
from limiar.rules.stats import routines, sizes
from limiar.rules.stats.gear import FISTS, is_held_weapon, leaves_the_hand
from limiar.rules.stats.offense import AttackLine, Blow, Use, attack_line, line_with

_CRAFTED = re.compile(r"\+\d|mwk|masterwork", re.IGNORECASE)
_BODY = {"bite", "claw", "slam", "gore", "talon", "tentacle", "sting", "hoof", "wing", "tail slap", "touch"}
_FLURRY = " flurry of blows"
_UNKNOWN_NATURAL = AttackEntry(pt="", natural="primary")
_UNKNOWN_HELD = AttackEntry(pt="", hardness=5, hp=5)
_ALIGNMENTS: tuple[Bypass, ...] = ("good", "evil", "lawful", "chaotic")
_QUALITIES: dict[str, Bypass] = {
    "silver": "silver",
    "mithral": "silver",
    "cold iron": "cold_iron",
    "adamantine": "adamantine",
    "holy": "good",
    "unholy": "evil",
    "axiomatic": "lawful",
    "anarchic": "chaotic",
}


def with_weapons(
    sheet: Sheet, printed: PrintedCreature, caveats: list[Caveat]
) -> tuple[Sheet, list[ImportedAttack]]:
    arsenal = _Arsenal(sheet, printed, caveats)
    groups: dict[tuple[bool, int], list[int]] = {}
    for index, attack in enumerate(arsenal.attacks):
        groups.setdefault((attack.ranged, attack.routine), []).append(index)
    # A natural weapon printed both alone and beside a sword is taken from where it is alone.
    for group in sorted(groups.values(), key=lambda group: bool(arsenal.held(group))):
        arsenal.add_routine(group)
    order = range(len(printed.attacks))
    weapons = _thrown_once([arsenal.weapons[index] for index in order if index in arsenal.weapons])
    attacks = [ImportedAttack(arsenal.attacks[index], arsenal.blows[index]) for index in order]
    return sheet.but(items=tuple(weapons)), attacks


class _Arsenal:
    """Attacks, and the weapons and blows made from them, are known by their place in the stat block."""

    def __init__(self, sheet: Sheet, printed: PrintedCreature, caveats: list[Caveat]) -> None:
        self.sheet = sheet
        self.printed = printed
        self.caveats = caveats
        self.entries = [self._entry(attack) for attack in printed.attacks]
        self.attacks = self._parted(printed.attacks)
        self.weapons: dict[int, Weapon] = {}
        self.blows: dict[int, Blow] = {}
        self.hands_full = False
        self.profile = draft_profile(sheet)

    def held(self, group: list[int]) -> list[int]:
        return [index for index in group if not self.entries[index].natural]

    def add_routine(self, group: list[int]) -> None:
        held = self.held(group)
        if len(group) == 1 and self._is_plain_fist(group[0]):
            self.blows[group[0]] = Blow(FISTS)
        elif held:
            self._add_held(held)
        beside_weapon = bool(held) or self._follows_a_weapon(group)
        for index in group:
            if index not in held:
                self._add_natural(index, group, beside_weapon)

    def _parted(self, attacks: Sequence[PrintedAttack]) -> list[PrintedAttack]:
        """Old Hero Lab files put "and" between weapons that are never used together."""
        parted, leaders = list(attacks), dict[tuple[bool, int], int]()
        for index, attack in enumerate(attacks):
            if self.entries[index].natural:
                continue
            if not attack.bonuses:
                parted[index] = replace(attack, routine=-1 - index)
                continue
            first = leaders.setdefault((attack.ranged, attack.routine), index)
            listed = attack.name.istitle() or "Unarmed Strike" in attack.name or attack.ranged
            no_hand = self.printed.type == "humanoid" and self.entries[first].heft == "two_handed"
            trained = "two_weapon_fighting" in self.sheet.talents
            if index != first and (
                (listed and not trained) or (no_hand and self.entries[index] is not self.entries[first])
            ):
                parted[index] = replace(attack, routine=-1 - index)
        return parted

    def _follows_a_weapon(self, group: list[int]) -> bool:
        """Hero Lab prints natural weapons apart, but with the penalty that they take beside a held one."""
        if all(
            entry.natural or attack.ranged for entry, attack in zip(self.entries, self.attacks, strict=True)
        ):
            return False
        for index in group:
            attack, weapon = self.attacks[index], self._weapon(index)
            line = self._line(weapon, Blow(weapon.id, "secondary"))
            if attack.ranged or not attack.bonuses or attack.bonuses[0] > line.bonus.total + 1:
                return False
        return True

    def _entry(self, attack: PrintedAttack) -> AttackEntry:
        flung = attack_entry(attack.term.replace(_FLURRY, "")) if attack.ranged else None
        known = flung or attack_entry(attack.term)
        if known and not (known.natural and _is_made(attack)):
            return known
        made = known or len(attack.bonuses) > 1 or _CRAFTED.match(attack.term)
        held = made or (self.printed.type == "humanoid" and attack.count == 1 and not attack.touch)
        self.caveats.append(Caveat("assumed_held" if held else "assumed_natural", attack.name))
        return _UNKNOWN_HELD if held else _UNKNOWN_NATURAL

    def _add_held(self, held: list[int]) -> None:
        weapons = [self._weapon(index) for index in held]
        if len(held) == 1 and self._uses_both_hands(weapons[0], self.attacks[held[0]]):
            weapons[0] = weapons[0].but(grip="both")
        routine = as_routine(self.profile, weapons, [self.attacks[index] for index in held])
        for index, (weapon, blow) in zip(held, routine, strict=True):
            kept = weapon.but(place="stowed" if self.hands_full and not weapon.unarmed else "ready")
            self._keep(index, kept, blow)
        self.hands_full = self.hands_full or not all(weapon.unarmed for weapon in weapons)

    def _is_plain_fist(self, index: int) -> bool:
        """Whether it is the unarmed strike that the rules give to anyone without a natural weapon."""
        attack = self.attacks[index]
        bodily = any(entry.natural for entry in self.entries) or not all(a.bonuses for a in self.attacks)
        if attack.term.lower() != "unarmed strike" or bodily:
            return False
        line, damage = attack_line(self.profile, Blow(FISTS)), attack.damage
        blows = routines.full_attack(self.profile, FISTS)
        bonuses = tuple(attack_line(self.profile, blow).bonus.total for blow in blows)
        given = bonuses, line.weapon.dice, line.flat.total
        trained = "improved unarmed strike" in self.printed.text.lower()
        return given == (attack.blows, damage.dice, damage.flat) and not trained

    def _uses_both_hands(self, weapon: Weapon, attack: PrintedAttack) -> bool:
        if weapon.ranged or weapon.heft != "one_handed" or "shield" in self.printed.ac_parts:
            return False
        one, two = (
            self._line(weapon.but(grip=grip), Blow(weapon.id)).flat.total for grip in ("main", "both")
        )
        return one < two == attack.damage.flat

    def _add_natural(self, index: int, group: list[int], beside_weapon: bool) -> None:
        attack, weapon = self.attacks[index], self._weapon(index)
        twin = next((w for w in self.weapons.values() if w.natural and _same_limb(w, weapon)), None)
        if twin is None and not beside_weapon and attack.bonuses:
            weapon = weapon.but(natural=self._rank(weapon, attack, group))
        alone = len(group) == 1 and attack.count == 1
        # Hero Lab prints a bite beside a weapon with no penalty, and so in a primary's role.
        penalized = beside_weapon and not (
            attack.bonuses and attack.bonuses[0] >= self._bonus_as("primary", weapon)
        )
        use: Use = "secondary" if penalized else "single" if alone else "primary"
        if twin is None:
            self._keep(index, weapon, Blow(weapon.id, use))
            return
        # Listed twice, it would attack twice.
        blow = Blow(twin.id, use)
        if weapon.count > twin.count:
            self.weapons |= {at: w.but(count=weapon.count) for at, w in self.weapons.items() if w is twin}
        if attack.bonuses and (gap := attack.bonuses[0] - self._line(twin, blow).bonus.total):
            blow = blow._replace(penalties=(Term("printed", gap),))
        self.blows[index] = blow

    def _rank(
        self, weapon: Weapon, attack: PrintedAttack, group: list[int]
    ) -> Literal["primary", "secondary"]:
        """Blocks do not say which are secondary, but the bonus shows the penalty."""
        bonus = attack.bonuses[0]
        behind = max(self.attacks[i].bonuses[0] for i in group if self.attacks[i].bonuses) - bonus
        if weapon.natural == "secondary":
            lowered = behind > 1 or bonus < self._bonus_as("primary", weapon)
        else:
            lowered = behind > 0 and bonus <= self._bonus_as("secondary", weapon)
        return "secondary" if lowered else "primary"

    def _bonus_as(self, rank: str, weapon: Weapon) -> int:
        return self._line(weapon.but(natural=rank), Blow(weapon.id)).bonus.total

    def _keep(self, index: int, weapon: Weapon, blow: Blow) -> None:
        attack, line = self.attacks[index], self._line(weapon, blow)
        damage_gap = attack.damage.flat - line.flat.total
        # A dragon's bite is printed with the Strength share of a single attack, which must not count twice.
        if (
            damage_gap
            and weapon.natural
            and self._line(weapon, Blow(weapon.id)).flat.total == attack.damage.flat
        ):
            damage_gap = 0
        attack_gap = attack.bonuses[0] - line.bonus.total if attack.bonuses else 0
        self.weapons[index] = (
            weapon.edited(attack_adjustment=attack_gap, damage_adjustment=damage_gap)
            if attack_gap or damage_gap
            else weapon
        )
        self.blows[index] = blow

    def _weapon(self, index: int) -> Weapon:
        attack, entry = self.attacks[index], self.entries[index]
        name, damage = attack.term.lower(), attack.damage
        magic = re.match(r"\+(\d+)", name)
        counts_as = [bypass for word, bypass in _QUALITIES.items() if f" {word}" in f" {name}"]
        counts_as += [alignment for alignment in _ALIGNMENTS if alignment in self.printed.subtypes]
        # A creature's own body gets past the magic damage reduction that it has.
        if entry.natural and any("magic" in dr.bypass for dr in self.printed.defenses.reductions):
            counts_as.append("magic")
        bare_touch = attack.touch and entry.types == ("physical",)
        thrown = attack.ranged and not (entry.launcher or entry.natural) and entry is not _UNKNOWN_HELD
        steps = tuple(bonus - attack.bonuses[0] for bonus in attack.blows)
        return Weapon(
            id=f"attack-{index + 1}",
            name=_name(attack),
            hardness=entry.hardness,
            max_hp=item_hp(entry.hp, self.printed.size),
            enhancement=int(magic[1]) if magic else 0,
            dice=damage.dice,
            damage_types=(damage.type,) if damage.type else ("untyped",) if bare_touch else entry.types,
            extra=damage.extra,
            threat=damage.threat,
            multiplier=damage.multiplier,
            heft=entry.heft,
            natural=entry.natural,
            limb=entry.limb,
            count=max(attack.count, len(steps)) if entry.natural and not any(steps) else attack.count,
            routine=steps if entry.natural and any(steps) else (),
            unarmed=entry.unarmed and not attack.ranged,
            quantity=self._carried(attack, entry) if thrown else 1,
            ranged=attack.ranged,
            thrown=thrown,
            strength=entry.launcher or ("penalty" if thrown or not attack.ranged else _unthrown(attack)),
            threatens=entry.threatens,
            range=entry.range if attack.ranged else 0,
            reach=None if attack.ranged else self._reach(name, entry),
            touch=attack.touch,
            automatic=not attack.bonuses,
            nonlethal=damage.nonlethal,
            parry=entry.parry and not attack.ranged,
            finesse=entry.finesse,
            counts_as=tuple(dict.fromkeys(counts_as)),
        )

    def _carried(self, attack: PrintedAttack, entry: AttackEntry) -> int:
        """As its gear says: "4 javelins", or "javelins (4)". It has enough for its printed routine."""
        term, _ = find(attack.term, glossary().attacks) or ("", None)
        noun = rf"(?:{term}|{entry.pt})s?"
        listed = (term in self.printed.gear or entry.pt in self.printed.gear) and re.search(
            rf"(?<![+\d])(\d{{1,3}}) (?:[a-z]+ ){{0,2}}{noun}\b|\b{noun} \((\d{{1,3}})\)", self.printed.gear
        )
        return max(int(listed[1] or listed[2]) if listed else entry.carried, len(attack.blows), 1)

    def _reach(self, name: str, entry: AttackEntry) -> int | None:
        """A reach weapon multiplies its wielder's, and gives one square to whoever has none."""
        longer = self.printed.reach_with.items()
        usual = max(FEET_A_SQUARE, sizes.natural_reach(self.sheet) * entry.reach) if entry.reach > 1 else None
        if not longer:
            return usual
        nouns = _nouns(name) | ({"tail"} if entry.limb == "tail" else set())  # A sting is on one.
        return next((feet for words, feet in longer if _nouns(words) & nouns), usual)

    def _line(self, weapon: Weapon, blow: Blow) -> AttackLine:
        return line_with(self.profile, weapon, blow)


def own_reach(printed: PrintedCreature) -> int | None:
    """A block may print the reach of its glaive as its own, which would double it again."""
    usual = sizes.tall_reach(printed.size)
    entries = (attack_entry(attack.term) for attack in printed.attacks if not attack.ranged)
    lent = printed.reach != usual and any(one and usual * one.reach == printed.reach for one in entries)
    return None if lent else printed.reach


def _is_made(attack: PrintedAttack) -> bool:
    """Whether one that is named like a part of the body is a thing, as a "+1 boarding hook" is."""
    if len(set(attack.bonuses)) < 2 and not _CRAFTED.match(attack.term):
        return False
    term, _ = find(attack.term, glossary().attacks) or ("", None)
    bare = words_of(re.sub(r"\(.*", "", attack.term))
    masterwork = _CRAFTED.match(attack.term) and not attack.term.startswith("+")
    return bool(masterwork) or (term not in _BODY and (len(bare) > 1 or attack.term.startswith("+")))


def _unthrown(attack: PrintedAttack) -> Literal["full", "none"]:
    """Spines, spit and weapons that the glossary lacks show in their damage whether Strength counts."""
    return "full" if attack.damage.flat else "none"


def _name(attack: PrintedAttack) -> Text:
    name = attack_name(attack.term)
    if attack.english and "," not in attack.name and attack.count == 1 and isinstance(name, Bilingual):
        return both(name.en, attack.name)
    return name


def _thrown_once(weapons: list[Weapon]) -> list[Weapon]:
    """A spear that is printed both in melee and at range is one spear, which a throw uses up."""
    held = {weapon.name: weapon for weapon in weapons if is_held_weapon(weapon) and not weapon.ranged}
    linked = {w.id: w for w in weapons}
    for thrown in filter(leaves_the_hand, weapons):
        if stock := held.pop(thrown.name, None):
            linked[stock.id] = stock.but(quantity=thrown.quantity)
            linked[thrown.id] = thrown.but(ammunition=stock.id, quantity=1, place="stowed")
    # A flurry of shuriken throws the same ones as a single throw does.
    flung = {w.name.en: w for w in linked.values() if leaves_the_hand(w) and isinstance(w.name, Bilingual)}
    for name, flurry in flung.items():
        if name.endswith(_FLURRY) and (stock := flung.get(name.removesuffix(_FLURRY))):
            linked[flurry.id] = flurry.but(
                ammunition=stock.ammunition or stock.id, quantity=1, place="stowed"
            )
    return list(linked.values())


def _nouns(text: str) -> set[str]:
    return {form for word in words_of(text) for form in singulars(word)}


def _same_limb(a: Weapon, b: Weapon) -> bool:
    return (a.name, a.ranged, a.dice) == (b.name, b.ranged, b.dice)
