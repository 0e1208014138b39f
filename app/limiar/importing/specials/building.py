"""One printed special as a feature, powers or both."""

import re
from contextlib import suppress
from typing import NamedTuple

from limiar.importing.outcome import ImportedAttack
from limiar.importing.printed import PrintedCreature, PrintedSpecial
from limiar.importing.specials import arms, grips, unsaved
from limiar.importing.specials.facts import Facts, first_listed, from_numbers
from limiar.importing.specials.outcomes import TYPES, every_outcome
from limiar.importing.specials.prose import Prose, read_prose
from limiar.importing.specials.shapes import Shaper, UnreadableError
from limiar.importing.specials.universal import Universal, family_of, find, one_off, plain
from limiar.importing.spells.names import keys_in
from limiar.model.payloads import Moment, Trigger
from limiar.model.powers import Feature, Power
from limiar.model.sheet import Sheet

_ON_A_HIT = ("hit", "wound")
_RIDES = re.compile(
    r"\b(?:struck|hit|damaged|bitten|wounded) (?:by|with)\b|\bwhen(?:ever)? .{0,40}\b(?:hits|bites)\b"
)
_SAVES_AGAIN = re.compile(
    r"\b(?:each|every) round\b[^.]{0,60}\b(?:new|another) [^.]{0,25}sav[^.]{0,20} to (?:recover|end|shake)"
)
_FATAL = re.compile(
    r"\bdies? (?:if|se|when|quando)\b[^.]{0,80}"
    r"(?:equals? or exceeds?|igual\w* ou|\b(?:to|reaches|a) (?:0|zero)\b)"
    r"|reduced to (?:0|zero) (?:str|dex|int|wis|cha)[^.]{0,60}\bdies\b"
)
_EACH_TURN = re.compile(r"\bat the start of (?:each|its|their) turn")
_EACH_ROUND = re.compile(r"\bsav\w+(?: throw)? each round\b")
_FEEDS = re.compile(r"\beach successful attack,? [a-z ]{1,30} gains (\d{1,2}) temporary hit points")
_JOINED = re.compile("plus |and ")
_EXCEPT = re.compile(r"spell resistance,? except (?!as )([^.]{0,120})")
_LEAST_HP = re.compile(r"\b(\d{1,3}) (?:hp|hit points|p[av]|pontos de)\b")
_NO_PROSE = Prose(Facts())


class Built(NamedTuple):
    sheet: Sheet  # with its weapons changed, but without these
    feature: Feature | None
    powers: tuple[Power, ...] = ()
    proposed: bool = False  # read from prose, so the GM is asked


class Builder:
    def __init__(self, creature: PrintedCreature, attacks: list[ImportedAttack]) -> None:
        self.creature, self.attacks = creature, attacks
        self.words = arms.weapon_words(attacks)

    def carriers(self, special: PrintedSpecial) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.attacks[index].blow.weapon for index in special.attacks))

    def build(
        self, sheet: Sheet, special: PrintedSpecial, shape: Universal | None, bare: Feature
    ) -> Built | None:
        """None where its numbers are missing or out of range."""
        if shape and shape.feature:
            usual = _as_usual(shape.feature, special, bare)
            feature = _splitting(usual, special) if usual.split_by else usual
            return Built(sheet, feature) if feature else None
        built = self._with_harm(sheet, special, shape, bare)
        if built and built.proposed and built.feature and not built.powers:
            act = grips.as_an_act(built.feature, special.rules)
            return built._replace(feature=None, powers=(act,)) if act else built
        return built

    def _with_harm(
        self, sheet: Sheet, special: PrintedSpecial, shape: Universal | None, bare: Feature
    ) -> Built | None:
        read = not (shape and (shape.triggers or shape.powers or shape.counted or shape.grants))
        harm = unsaved.read(special, self.creature) if read else None
        if harm is None:
            return self._shaped(sheet, special, shape, bare)
        built = self._shaped(sheet, special._replace(rules=harm.rest), shape, bare) or Built(sheet, bare)
        feature, powers = built.feature or bare, built.powers
        if not powers:  # two would share a name
            powers = tuple(power.but(name=bare.name, text=bare.text) for power in harm.powers[:1])
        feature = feature.but(triggers=(*feature.triggers, *harm.triggers))
        return Built(built.sheet, None if feature.play == "text" else feature, powers, proposed=True)

    def _shaped(
        self, sheet: Sheet, special: PrintedSpecial, shape: Universal | None, bare: Feature
    ) -> Built | None:
        if not (shape or "dc" in special.rules or (special.numbers and special.place != "feat")):
            return Built(sheet, bare)
        with suppress(UnreadableError, ValueError):
            return self._build(sheet, special, shape, bare)
        # Its paragraph may describe something else by the usual name.
        with suppress(UnreadableError, ValueError):
            if shape and (built := self._build(sheet, special, None, bare)).feature is not bare:
                return built
        return None

    def _build(self, sheet: Sheet, special: PrintedSpecial, shape: Universal | None, bare: Feature) -> Built:
        if shape and not (shape.triggers or shape.powers or shape.changes):
            return Built(sheet, self._granting(special, shape, bare))
        others = self.creature.specials if _JOINED.search(special.numbers) else ()
        hosted = [plain(one.term) for one in others if _carries(special, one)]
        words = [word for word in self.words if word in special.numbers] + list(
            shape.implies if shape else ()
        )
        numbers = from_numbers(special.numbers, (*hosted, *words)) if special.numbers else Facts()
        weakness = special.place == "weakness"
        prose = read_prose(special.rules, numbers.dc is not None, weakness) if special.rules else _NO_PROSE
        proposed = shape is None
        if shape is None:
            shape = self._one_off(special, numbers, prose)
            if shape is None:
                return Built(sheet, bare)
        facts = self._facts(special, shape, numbers, prose, proposed)
        listed = first_listed(facts, special.rules) if shape.family and shape.powers else None
        facts = listed or facts
        ids = self.carriers(special) or arms.named(special.numbers, self.words)
        if shape.changes:
            sheet = arms.changed(sheet, shape, special.numbers, facts, ids)
        shaper = Shaper(shape, facts, self.creature)
        triggers = [
            placed
            for usual in shape.triggers
            if self._has_part(usual, facts)
            for placed in self._placed(shaper.trigger(usual), special, ids, prose)
        ]
        powers = [shaper.power(usual) for usual in shape.powers]
        if shape.triggers and not (triggers or powers):
            if not (facts.save and facts.dc):
                raise UnreadableError
            # It rides on nothing that the sheet knows, so it waits for the GM.
            powers = [shaper.power(_button(shape.triggers[0]))]
        swallows = any(usual.on == "swallowed" for usual in shape.triggers) and (facts.ac or not powers)
        feature = bare.edited(
            triggers=tuple(t.but(largest=None) if t.on == "swallowed" else t for t in triggers),
            stomach=shaper.stomach() if swallows else None,
            counted=bool(shape.changes),
        )
        named = tuple(
            power.but(name=bare.name if proposed or not power.name else power.name, text=bare.text)
            for power in (() if swallows else powers)
        )
        asks = proposed or bool(listed) or (shape.assumed and not special.rules)
        return Built(sheet, feature if feature.play != "text" else None, named, asks)

    def _granting(self, special: PrintedSpecial, shape: Universal, bare: Feature) -> Feature:
        if not shape.grants:
            return bare.but(counted=shape.counted) if shape.counted else bare
        if not re.search(shape.about, f"{special.numbers} {special.rules}"):
            raise UnreadableError
        amount = re.search(r"\d+", special.numbers)
        energy = next((TYPES[word] for word in plain(special.numbers).split() if word in TYPES), None)
        if ((shape.modifiers or shape.resistances) and not amount) or (shape.resistances and not energy):
            raise UnreadableError
        value = int(amount[0]) if amount else 0
        return bare.but(
            modifiers=tuple(modifier.edited(value=value) for modifier in shape.modifiers),
            resistances=tuple(pool.edited(amount=value, type=energy) for pool in shape.resistances),
            talents=shape.talents,
            immunities=shape.immunities,
            counted=shape.counted,
        )

    def _one_off(self, special: PrintedSpecial, numbers: Facts, prose: Prose) -> Universal | None:
        facts, family = numbers.over(prose.facts), family_of(special.term)
        saves = bool(facts.save and facts.dc)
        if special.place == "weakness" and saves and facts.outcomes and not prose.partial:
            return one_off("weakness")
        if special.place in ("weakness", "feat") or not (
            saves or (numbers.outcomes and special.place != "attack")
        ):
            return family if family and family.powers and numbers.outcomes and facts.area else None
        if family and (family.powers or not prose.partial):
            return family
        if (
            special.place == "aura"
            and (facts.feet or facts.area)
            and not (facts.daily or facts.cost == "standard")
        ):
            return one_off("aura")
        if (
            facts.by_sight
            and facts.area
            and _EACH_TURN.search(special.rules)
            and not (facts.cost or facts.daily)
        ):
            return one_off("aura")
        if facts.on_held and _EACH_ROUND.search(special.rules) and facts.outcomes:
            return one_off("grip")
        rides = (
            prose.moment
            or special.attacks
            or (_RIDES.search(prose.lead) and arms.named(prose.lead, self.words))
        )
        if (rides or (facts.course and arms.named(prose.lead, self.words))) and not prose.partial:
            return one_off("rider")
        return one_off("button") if saves else None

    def _facts(
        self, special: PrintedSpecial, shape: Universal, numbers: Facts, prose: Prose, own: bool
    ) -> Facts:
        stated = prose.facts
        if shape.about and not re.search(shape.about, special.rules):
            if not special.numbers:
                raise UnreadableError
            stated = Facts()
        if not (shape.stated or stated.dc):
            stated = stated._replace(unread=False, feet=None, area=None)
        if not shape.stated:
            stated = stated._replace(unread=False, cost=None, recharge=None, descriptors=())
            _check_conditions(shape, special.rules)
        facts = numbers.over(stated)
        if _FATAL.search(special.rules):
            facts = facts._replace(
                outcomes=tuple(one.but(kills=True) if one.do == "sap" else one for one in facts.outcomes)
            )
        if facts.save and _SAVES_AGAIN.search(special.rules):
            again = (one.but(saves_again=facts.save) if one.do == "give" else one for one in facts.outcomes)
            facts = facts._replace(outcomes=tuple(again))
        if (
            shape.changes is None
            and not facts.outcomes
            and (flat := re.fullmatch(r"\(?(\d+)\)?", special.numbers))
        ):
            facts = from_numbers(f"{flat[1]} damage")
        if own:
            passive = not (facts.cost or facts.area or re.search(r"\b(?:can|may)\b", prose.lead))
            facts = facts._replace(
                unread=facts.unread or prose.more or (prose.partial and shape is not one_off("grip")),
                cost="free" if passive and special.rules else facts.cost,
            )
        # Left to itself, it would fall on those whom it spares, unless they are its own kind.
        spreads = not prose.spares_kin and any(usual.on == "nearby" for usual in shape.triggers)
        return facts._replace(outcomes=(), if_saved=(), unread=True) if spreads and prose.partial else facts

    def _has_part(self, usual: Trigger, facts: Facts) -> bool:
        """What engulfs or swallows may do no harm of its own."""
        return usual.on != "swallowed" or bool(facts.outcomes)

    def _placed(
        self, trigger: Trigger, special: PrintedSpecial, ids: tuple[str, ...], prose: Prose
    ) -> list[Trigger]:
        """On its weapons, and at the moment of any ability that is printed "plus" this one."""
        if trigger.on == "second_hit":
            return [trigger.but(weapons=ids)]
        if trigger.on not in _ON_A_HIT:
            return [trigger]
        if fed := _FEEDS.search(special.rules):
            trigger = trigger.but(feeds=int(fed[1]))
        if prose.moment:
            named = () if "melee" in prose.lead else arms.named(prose.lead, self.words)
            once = "an_attack" if prose.moment == "second_hit" else None
            return [trigger.but(on=prose.moment, weapons=ids or named, once=once)]
        hosted = [trigger.but(on=moment, weapons=weapons) for moment, weapons in self._hosts(special, prose)]
        ids = ids or (() if hosted else arms.named(prose.lead, self.words))
        everywhere = "melee" in prose.lead or not (hosted or special.rules or special.place == "quality")
        return [trigger.but(weapons=ids), *hosted] if ids or everywhere else hosted

    def _hosts(self, special: PrintedSpecial, prose: Prose) -> list[tuple[Moment, tuple[str, ...]]]:
        return [
            (
                host.triggers[0].on,
                arms.named(other.numbers, self.words) * (host.triggers[0].on == "second_hit"),
            )
            for other in self.creature.specials
            if (_carries(other, special) or f"or {other.term.lower()} attack" in prose.lead)
            and (host := find(other.term))
            and host.triggers
        ]


def _as_usual(usual: Feature, special: PrintedSpecial, bare: Feature) -> Feature:
    excepted = _EXCEPT.search(special.rules) if "magic" in usual.immunities else None
    return usual.but(text=bare.text, admits=tuple(keys_in(excepted[1])) if excepted else ())


def _splitting(usual: Feature, special: PrintedSpecial) -> Feature | None:
    """As in "split (cold and slashing, 8 hp)", or as the first sentence of its paragraph says."""
    said = special.numbers or special.rules.partition(". ")[0]
    kinds = tuple(dict.fromkeys(TYPES[word] for word in plain(said).split() if word in TYPES))
    least = _LEAST_HP.search(f"{special.numbers} {special.rules}")
    if not (kinds and least) or "crit" in plain(said):
        return None
    return usual.but(split_by=kinds, split_above=int(least[1]))


def _carries(host: PrintedSpecial, other: PrintedSpecial) -> bool:
    """As in "constrict (2d6+7 plus energy drain)"."""
    name = plain(other.term)
    return bool(name) and (f"plus {name}" in host.numbers or f"and {name}" in host.numbers)


def _check_conditions(shape: Universal, paragraph: str) -> None:
    """A stench that is said to nauseate is not the usual one."""
    usual = {o.what for trigger in shape.triggers for o in trigger.outcomes if o.do == "give"}
    first = re.split(r"\. | rather than | instead of ", paragraph)[0]
    said = {o.what for o in every_outcome(first) if o.do == "give"}
    if usual and said - usual:
        raise UnreadableError


def _button(trigger: Trigger) -> Power:
    shared = {name: getattr(trigger, name) for name in ("descriptors", "living_only", "save", "outcomes")}
    return Power(name="", cost="free", **shared)
