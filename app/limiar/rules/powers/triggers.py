"""Abilities that nobody has to use: each goes off at its moment."""

from collections.abc import Iterator

from limiar.geometry.squares import FEET_A_SQUARE, distance
from limiar.model.amounts import plain
from limiar.model.breakdown import Term
from limiar.model.cards import Card
from limiar.model.dice import D100
from limiar.model.events import Skipped, Triggered
from limiar.model.fight import Square
from limiar.model.items import Weapon
from limiar.model.payloads import Moment, Trigger
from limiar.model.powers import key_of
from limiar.model.questions import Option, Question
from limiar.rules.caching import remembered
from limiar.rules.field import battlefield, positions
from limiar.rules.field.sight import unseen
from limiar.rules.game.game import Contact, Game
from limiar.rules.health import damage, effects
from limiar.rules.powers import afflictions, glare, offers, outcomes, susceptibility, travel, zones
from limiar.rules.powers.delivery import Delivery
from limiar.rules.powers.use import Use
from limiar.rules.stats import gear, scaling
from limiar.rules.stats.profile import Armed

_AROUND: tuple[Moment, ...] = ("attacks", "nearby", "death", "kept_up")  # these have a radius
_OF_A_BLOW: tuple[Moment, ...] = (
    "hit",
    "wound",
    "critical",
    "second_hit",
    "single_wound",
    "sneak",
    "both_hands",
    "hold",
)  # their dice can be typed, as the blow's
_AVERTED = 50  # the chance in 100 that averted eyes escape a gaze


@remembered(1024)  # what is worked out from a payload is known by its identity
def _against(card: Card, dc: int) -> Card:
    return card.but(save=card.save and card.save.but(dc=dc))


class Triggers:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._going_off: set[tuple[str, Moment]] = set()  # none sets itself off
        self._heartening: list[str] | None = None  # those with an aura for saves, sought once a command

    def announce(
        self, moment: Moment, who: str, other: str | None = None, blow: Contact | None = None
    ) -> None:
        game = self.game
        if moment == "hold" and other:
            self._crush(who, other)
        if moment == "hit" and other and blow:
            for effect in game[who].effects:
                if effect.ends_on == "hit" and effect.partner in (None, other):
                    effects.end(game, who, effect.id, "expired")
            if not blow.weapon.ranged:
                offers.channel_smite(game, who, other)
        armed = game.numbers(who).profile.triggers.get(moment)
        if not armed or (who, moment) in self._going_off:
            return
        if game[who].dead and moment not in ("death", "struck", "touched"):
            return
        self._going_off.add((who, moment))
        riding = [one for one in armed if blow is None or self._rides(one.trigger, who, other, blow.weapon)]
        offered = [one for one in riding if one.trigger.offered and other]
        for one in (one for one in riding if one not in offered):
            self._fire(one, who, other, blow)
        for one in offers.picked(game, who, other, offered) if other and offered else ():
            self._fire(one, who, other, blow)
        self._going_off.remove((who, moment))

    def play_card(self, card: Card, victim: str, dc: int, weapon: Weapon | None) -> None:
        game = self.game
        if game[victim].dead or not card.outcomes:
            return
        delivery = Delivery(Use(game, card.name, weapon=weapon), _against(card, dc) if card.save else card)
        delivery.purpose = "card"
        if refusal := susceptibility.obstacle(game, delivery.payload, card.name, victim):
            game.emit(Skipped(refusal=refusal))
        else:
            delivery.reach(delivery.payload, victim)

    def save_terms(self, who: str, save: str, against: tuple[str, ...]) -> list[Term]:
        game, terms = self.game, list[Term]()
        if self._heartening is None:
            present = game.fight.combatants
            self._heartening = [one for one in present if "saving" in game.numbers(one).profile.triggers]
        for owner in self._heartening:
            if owner == who or owner not in game.fight.combatants or not game.numbers(owner).awake:
                continue
            numbers = game.numbers(owner)
            for name, trigger, _ in numbers.profile.triggers.get("saving", ()):
                lent = [
                    Term("custom", plain(one.value), one.type, name=name)
                    for outcome in scaling.fix(trigger, numbers.profile).outcomes
                    if outcome.do == "give"
                    for one in outcome.modifiers
                    if one.stat in (save, "saves") and one.needs.issubset(against)
                ]
                meant = bool(lent) and susceptibility.is_meant_for(game, trigger, owner, who)
                if meant and self._is_near(Use(game, name, owner), trigger, owner, who):
                    terms += lent
        return terms

    def split(self, who: str) -> None:
        travel.split(self.game, who)

    def pass_time(self, who: str, rounds: int) -> None:
        afflictions.pass_time(self.game, who, rounds)

    def settle(self, walker: str | None = None) -> None:
        if self.game.fight.zones:
            zones.settle(self.game, walker)
        if walker is None:
            travel.send_back(self.game)
            glare.settle(self.game)

    def treads(self, who: str, to: Square) -> bool:
        return zones.treads(self.game, who, to)

    def start_turn(self, who: str) -> None:
        zones.start_turn(self.game, who)

    def count_down(self, slot: str | None, rounds: int = 1) -> None:
        zones.count_down(self.game, slot, rounds)

    def _crush(self, who: str, target: str) -> None:
        """A power that pinned its victim hurts it again with each check that keeps it there."""
        game, numbers = self.game, self.game.numbers(who)
        pins = [effect.source for effect in game[target].records("pinned") if effect.partner == who]
        for power in [power for power in numbers.powers if power.key in pins and power.damage][:1]:
            game.emit(Triggered(who=game.who(who), name=power.name, target=game.who(target)))
            damage.take(game, target, Use(game, power.name, who).harm(numbers.fixed(power).damage))

    def _rides(self, trigger: Trigger, who: str, target: str | None, weapon: Weapon) -> bool:
        if not gear.carries(weapon, trigger):
            return False
        hits = (hit for hit in self.game.tally.hits if hit[:2] == (who, target))
        if trigger.on == "both_hands":
            landed = {hit[2] for hit in hits}
            return {w.grip for w in self.game.numbers(who).in_hand if w.id in landed} >= {"main", "off"}
        return trigger.on != "second_hit" or sum(hit[2] in (trigger.weapons or hit[2:]) for hit in hits) == 2

    def _fire(self, armed: Armed, who: str, other: str | None, blow: Contact | None) -> None:
        game, name, trigger = self.game, armed.name, armed.trigger
        mark = (who, key_of(name))
        if trigger.once == "an_attack" and mark in game.tally.fired:
            return
        use = Use(game, name, who, spreads=trigger.on in _AROUND, quiet=trigger.on not in _OF_A_BLOW)
        if armed.origin:
            use.caster_level, use.icon = armed.origin.caster_level, armed.origin.icon
        if trigger.on == "nearby" and zones.keep_about(use, who, trigger):
            return
        if trigger.on == "turn_start" and trigger.weapons:
            use.weapon = next(filter(trigger.rides_on, game.numbers(who).in_hand), None)
            if use.weapon is None:
                return
        if blow:
            use.weapon, use.around, use.critical = blow.weapon, blow.around.but(cover=None), blow.critical
        if trigger.spares_caster and armed.origin and armed.origin.user == other:
            return
        delivery = Delivery(use, trigger)
        delivery.unbidden = True
        for target in self._exposed(delivery, trigger, who, other):
            if trigger.once == "an_attack":
                game.tally.fired.add(mark)
            # A free maneuver speaks for itself.
            if not trigger.outcomes or any(outcome.do != "try" for outcome in trigger.outcomes):
                game.emit(Triggered(who=game.who(who), name=name, target=game.who(target)))
            payload = susceptibility.fitting(game, delivery.payload, who, target) or delivery.payload
            saved = delivery.reach(payload, target)
            outcomes.feed(use, trigger.feeds)
            if trigger.once == "an_exposure" or (saved and trigger.once == "a_target"):
                game.update(target, weathered=(*game[target].weathered, susceptibility.mark(who, name)))

    def _exposed(self, delivery: Delivery, trigger: Trigger, who: str, other: str | None) -> Iterator[str]:
        """Those whom it reaches, each looked at in its turn."""
        game, use = self.game, delivery.use
        key, around = key_of(use.name), trigger.on in _AROUND
        itself = [who] if trigger.on == "kept_up" else []
        for target in [other] if other else itself + positions.nearest_first(game.campaign, who):
            spared = around and target == who and not itself
            gone = game[target].dead and trigger.on != "slays"
            if gone or spared or f"{who}:{key}" in game[target].weathered:
                continue
            if not susceptibility.fitting(game, delivery.payload, who, target):
                continue
            refusal = susceptibility.obstacle(game, delivery.payload, use.name, target)
            if refusal and not around:
                game.emit(Skipped(refusal=refusal))
            if refusal or self._is_spent_on(delivery, key, target):
                continue
            if not around or (
                self._is_near(use, trigger, who, target) and self._meets(use, trigger, who, target)
            ):
                yield target

    def _is_spent_on(self, delivery: Delivery, key: str, target: str) -> bool:
        """A disease is caught once, and an aura's condition is not rolled for again while it lasts."""
        payload, use = delivery.payload, delivery.use
        if "disease" in payload.descriptors and afflictions.running(use, payload, target):
            return True
        lingers = use.spreads and all(outcome.do == "give" for outcome in payload.outcomes)
        kin = (
            use.spreads
            and payload.save
            and any(f.key == key for f in self.game.numbers(target).profile.features)
        )
        return bool(kin) or (lingers and any(effect.source == key for effect in self.game[target].effects))

    def _is_near(self, use: Use, trigger: Trigger, who: str, target: str) -> bool:
        game, campaign = self.game, self.game.campaign
        if battlefield.swallower(campaign, who) or battlefield.swallower(campaign, target) not in (None, who):
            return False
        own, other = positions.space(campaign, who), positions.space(campaign, target)
        if own and other:
            near = distance(own, other) * FEET_A_SQUARE <= trigger.feet
            return near and battlefield.wall_cover(campaign, own, other) != "total"
        if trigger.on == "attacks" or not battlefield.opposed(campaign, who, target):
            return trigger.on in ("attacks", "kept_up")
        # With no grid to say how far it is, the GM does.
        asked = Question(
            "within", game.who(target), options=(Option("yes"), Option("no")), target=game.who(who)
        )
        return game.agrees(asked._replace(item=use.name, feet=trigger.feet))

    def _meets(self, use: Use, trigger: Trigger, who: str, target: str) -> bool:
        """A gaze needs open eyes on both sides."""
        if not trigger.gaze:
            return True
        owner, victim = self.game.numbers(who), self.game.numbers(target)
        if not (owner.awake and victim.awake) or unseen(self.game.campaign, who, by=target):
            return False
        if "averting_eyes" not in victim.profile.has:
            return True
        return self.game.roll(use.asking("amount")._replace(dice=D100, quiet=True)) > _AVERTED
