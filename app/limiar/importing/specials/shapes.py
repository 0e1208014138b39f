"""An ability's usual shape, filled in with the numbers that a block prints."""

from typing import TypeVar

from limiar.importing.printed import PrintedCreature
from limiar.importing.specials.facts import Facts
from limiar.importing.specials.universal import Universal
from limiar.model.amounts import plain
from limiar.model.payloads import EffectSpec, Hurt, Outcome, Payload, SavingThrow, Trigger
from limiar.model.powers import Power, Stomach
from limiar.model.vocabulary import SIZES, Size
from limiar.rules.stats.sizes import RANK

_Payload = TypeVar("_Payload", bound=Payload)
AROUND = ("attacks", "nearby", "death")
_UNTIMED = ("drained", "swallowed", "pinned", "bleeding", "prone")


class UnreadableError(Exception):
    """The block does not give a number that the ability cannot do without."""


class Shaper:
    def __init__(self, shape: Universal, facts: Facts, creature: PrintedCreature) -> None:
        self.shape, self.facts, self.creature = shape, facts, creature

    def trigger(self, usual: Trigger) -> Trigger:
        facts, trigger = self.facts, self._payload(usual)
        if usual.on in AROUND:
            feet = (facts.area.feet if facts.area else facts.feet) or usual.feet
            if not feet:
                raise UnreadableError
            trigger = trigger.but(feet=feet, once=facts.once or usual.once, gaze=usual.gaze or facts.by_sight)
        if usual.on == "nearby" and facts.once == "an_exposure":
            trigger = trigger.but(whom="foes")  # Those who keep it company have had the day's exposure.
        if self.shape.fewer_hit_dice:
            fewer = max(0, self.creature.hit_dice - 1)
            trigger = trigger.but(most_hit_dice=min(fewer, plain(usual.most_hit_dice or fewer)))
        return trigger.edited()

    def power(self, usual: Power) -> Power:
        facts, area = self.facts, usual.area
        if area and area.feet:
            feet = facts.feet or self.shape.feet_by_size.get(self.creature.size, plain(area.feet))
            area = area.but(feet=feet)
        elif self.shape.stated or area:
            area = facts.area
        aimed = self.shape.stated and not area and usual.range is None
        power = self._payload(usual)
        return power.edited(
            narrated=power.narrated or bool(self.shape.family and not area),
            area=area,
            range=facts.feet if aimed else usual.range,
            touch=facts.touch if aimed and facts.touch else usual.touch,
            on_held=aimed and facts.on_held,
            once=facts.once if power.save else None,
            whom="foes" if area and facts.picky and usual.whom == "all" else usual.whom,
            cost=facts.cost or usual.cost,
            daily_uses=facts.daily or usual.daily_uses,
            recharge=facts.recharge or (None if facts.daily else usual.recharge),
        )

    def stomach(self) -> Stomach:
        creature, facts = self.creature, self.facts
        return Stomach(
            ac=facts.ac or 10 + creature.ac_parts.get("natural", 0) // 2,
            hp=facts.hp or max(1, creature.hp // 10),
            largest=self._largest(),
        )

    def _largest(self) -> Size | None:
        if self.facts.size or self.shape.smaller is None:
            return self.facts.size
        return SIZES[max(0, min(len(SIZES) - 1, RANK[self.creature.size] - self.shape.smaller))]

    def _payload(self, usual: _Payload) -> _Payload:
        facts = self.facts
        # A paragraph that gives a save and what follows from it overrides the usual outcome.
        differs = bool(facts.outcomes) or (facts.unread and any(o.do == "give" for o in usual.outcomes))
        own = not usual.outcomes or (self.shape.stated and differs)
        outcomes = self._typed(facts.outcomes) if own else self._filled(usual.outcomes)
        save = self._save(usual.save, outcomes)
        if not (outcomes or save):
            raise UnreadableError
        return usual.but(
            outcomes=outcomes,
            if_saved=self._typed(facts.if_saved) if own else usual.if_saved,
            save=save,
            course=facts.course or usual.course,
            descriptors=tuple(dict.fromkeys((*usual.descriptors, *facts.descriptors))),
            living_only=usual.living_only or facts.living_only,
            spares=facts.spares,
            largest=self._largest(),
            narrated=usual.narrated or facts.unread,
        )

    def _save(self, usual: SavingThrow | None, outcomes: tuple[Outcome, ...]) -> SavingThrow | None:
        facts = self.facts
        if not self.shape.stated:
            return usual and usual.edited(save=facts.save or usual.save, dc=facts.dc or usual.dc)
        hurts = any(outcome.do == "hurt" for outcome in outcomes)
        # The usual save for half says nothing of a breath that deals no damage.
        kind = facts.save or (usual.save if usual and (hurts or not usual.half) else None)
        dc = facts.dc or (usual.dc if usual and outcomes else None)
        if not (kind and dc):
            if facts.dc or facts.save:
                raise UnreadableError
            return None
        half = (hurts and (usual is None or usual.half)) if facts.half is None else facts.half
        return SavingThrow(save=kind, dc=dc, half=half)

    def _typed(self, outcomes: tuple[Outcome, ...]) -> tuple[Outcome, ...]:
        kind = self.shape.damage
        return tuple(o.but(type=kind) if o.do == "hurt" and o.type == "physical" else o for o in outcomes)

    def _filled(self, usual: tuple[Outcome, ...]) -> tuple[Outcome, ...]:
        return tuple(filled for outcome in usual for filled in self._fill(outcome))

    def _fill(self, usual: Outcome) -> tuple[Outcome, ...]:
        facts = self.facts
        if usual.do == "try":
            return (usual.edited(feet=facts.feet or usual.feet),)
        if usual.do == "give":
            return (self._effect(usual),)
        if usual.do == "slay":
            return (usual,)
        if usual.do == "hurt" and facts.outcomes:
            return self._typed(facts.outcomes)
        if usual.do == "sap" and (losses := tuple(o for o in facts.outcomes if o.do == "sap")):
            return losses
        if usual.do != "hurt" and (dice := self._dice()):
            return (usual.edited(dice=dice, plus=0),)
        if dice := self.shape.dice_by_size.get(self.creature.size):
            return self._typed((usual.edited(dice=dice),))
        raise UnreadableError

    def _dice(self) -> str | None:
        return next((o.dice for o in self.facts.outcomes if isinstance(o, Hurt)), None)

    def _effect(self, usual: EffectSpec) -> EffectSpec:
        facts = self.facts
        same = next((o for o in facts.outcomes if o.do == "give" and o.what == usual.what), usual)
        effect = usual.edited(
            rounds=facts.duration or same.rounds or usual.rounds,
            steps=same.steps or usual.steps,
            bleed=(same.bleed or self._dice()) if usual.what == "bleeding" else None,
            dc=facts.dc if usual.escapable or usual.what == "drained" else None,
        )
        lacks = {"bleeding": not effect.bleed, "drained": not effect.steps}.get(usual.what, False)
        if lacks or not (effect.rounds or usual.what in _UNTIMED or (usual.escapable and effect.dc)):
            raise UnreadableError
        return effect
