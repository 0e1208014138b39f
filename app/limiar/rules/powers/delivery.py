"""A payload on its way to each target: immunity, the touch, spell resistance, the save, then its outcomes."""

from typing import Literal

from limiar.model.amounts import plain
from limiar.model.breakdown import Breakdown, Term
from limiar.model.commands import Damage
from limiar.model.creature import Who
from limiar.model.dice import Dice
from limiar.model.events import Attacked, Reminded, Skipped, Triggered
from limiar.model.fight import Square
from limiar.model.items import Item, Weapon
from limiar.model.payloads import Hurt, Payload, SavingThrow
from limiar.model.powers import Power
from limiar.model.refusal import Refusal
from limiar.rules.combat import opportunity
from limiar.rules.combat.blow import Strike, Struck, answer_contact
from limiar.rules.combat.contest import alert
from limiar.rules.field import battlefield
from limiar.rules.game import rolls
from limiar.rules.game.game import Contact, Game
from limiar.rules.health import damage, saves
from limiar.rules.powers import afflictions, dispelling, outcomes, susceptibility
from limiar.rules.powers.use import Use
from limiar.rules.stats import scaling
from limiar.rules.stats.creature_types import alignment, is_swarm
from limiar.rules.stats.offense import line_of_touch
from limiar.rules.stats.stacking import fixed, plus, stack


def deal_damage(game: Game, command: Damage) -> None:
    """The GM's own damage is a payload that nobody uses."""
    if not command.targets:
        game.refuse(Refusal("gone"))
    shared = {"counts_as": command.counts_as, "nonlethal": command.nonlethal}
    hurts = (Hurt(dice=part.dice, type=part.type).but(**shared) for part in command.parts)
    payload = Payload(save=command.save, resistible=command.caster_level is not None).but(
        outcomes=(*hurts, *filter(None, [command.effect]))
    )
    use = Use(game, "", by_hand=True, spreads=command.origin is not None, caster_level=command.caster_level)
    Delivery(use, payload).upon(command.targets, command.origin)


class Delivery:
    def __init__(self, use: Use, payload: Payload) -> None:
        self.use, self.game = use, use.game
        self._user = use.game.numbers(use.user).profile if use.user else None
        self._could_act = bool(use.user and use.game.numbers(use.user).can_act)
        self._given, self._power = payload, payload if isinstance(payload, Power) else None
        self.payload = scaling.fix(payload, self._user)
        self.unbidden = False  # nobody had to use it, so the program rolls all saves but the players'
        self.purpose: Literal["card"] | None = None
        self.unsaved: set[str] = set()  # those who gave up their save
        self.reached: list[str] = []  # past immunity and the touch
        self.touches, self.missed = 0, False  # those tried, and whether the last one missed
        self._covered: tuple[str, ...] = ()
        self._checks: dict[str, int] = {}  # against spell resistance
        self._saves_rolled = 0

    def upon(self, targets: tuple[str, ...], origin: Square | None = None, *, apart: bool = False) -> None:
        """With `apart`, each is a shot with dice of its own."""
        game = self.game
        if origin:
            self._covered = tuple(who for who in targets if battlefield.sheltered(game.campaign, origin, who))
        for target in targets:
            game.pause()
            if target not in game.campaign.creatures or (apart and game[target].dead):
                continue
            if apart:
                self.use.rolled.clear()
            if payload := susceptibility.fitting(game, self._drawn(target), self.use.user, target):
                if not self._aim(payload, target):
                    return
            elif len(targets) == 1:
                game.emit(Skipped(refusal=Refusal("unaffected", game.who(target), name=self.use.name)))

    def _drawn(self, target: str) -> Payload:
        power = self.payload
        if not (isinstance(power, Power) and power.at_random and power.choices):
            return power
        face = self.game.roll(self.use.asking("amount")._replace(dice=Dice(((1, len(power.choices)),))))
        drawn = power.choices[face - 1]
        self.game.emit(
            Triggered(who=self.use.asking("amount").who, name=drawn.name, target=self.game.who(target))
        )
        return power.varied(drawn)

    def _aim(self, payload: Payload, target: str) -> bool:
        """Returns whether its user can go on to the next."""
        game, use = self.game, self.use
        if use.user and (use.magic or not use.spreads):
            payload = susceptibility.as_felt(payload, game[target].sheet)
        refusal = susceptibility.obstacle(game, payload, use.name, target)
        if use.magic and use.user and not (use.spreads or payload.helps) and is_swarm(game[target].sheet):
            refusal = Refusal("swarm", game.who(target))
        if use.user and susceptibility.is_hedged(game, payload, use.user, target):
            refusal = Refusal("unaffected", game.who(target), name=use.name)
        if refusal:
            game.emit(Skipped(refusal=refusal))
        elif use.user and payload.touch and target != use.user and not payload.helps:
            use.rolled.clear()
            if payload.touch != "conjured":
                opportunity.provoke_by_attacking(game, use.user, target, _hand(use, payload))
            game.pause()
            if self._could_act and not game.numbers(use.user).can_act:
                return False
            self.missed = not _Touch(self, payload, use.user, target).resolve().hit
        else:
            self.reach(payload, target)
        return True

    def reach(self, payload: Payload, target: str, multiplier: int = 1) -> bool:
        """Past immunity and the touch. Returns whether the target saved."""
        game, use = self.game, self.use
        beguiling = any(outcome.do == "give" and outcome.what == "fascinated" for outcome in payload.outcomes)
        hostile = (payload.damage or payload.save) and not (beguiling or self.unbidden)
        if use.user and use.user != target and hostile:
            alert(game, use.user, target, blow=False)
        harm = use.harm(payload.damage, multiplier) if payload.damage and not payload.course else None
        if payload.resistible and not payload.harmless and target != use.user and self._resisted(target):
            return False
        saved = payload.save is not None and self._saves(payload, payload.save, target)
        saved = saved or (payload.maneuver is not None and not self._overpowers(payload, target))
        if payload.course and not saved:
            if not afflictions.contract(use, payload, target):
                return False
            harm = use.harm(payload.damage, multiplier) if payload.damage else None
        lesser = [outcome for outcome in payload.if_saved if outcome.do == "hurt"]
        if saved and lesser:
            damage.take(game, target, use.harm(lesser, multiplier))
        elif harm and (payload.save or not saved):
            alive = game.numbers(target).hp - game.numbers(target).dead_at
            taken = damage.take(game, target, harm._replace(eased=self._eased(payload.save, target, saved)))
            if any(hurt.feeds for hurt in payload.damage):
                outcomes.feed(use, min(taken, max(0, alive)))
        outcomes.apply(use, payload, payload.if_saved if saved else payload.outcomes, target)
        if saved:
            return True
        self.reached.append(target)
        if payload.then and not game[target].dead:
            further = susceptibility.fitting(game, payload.then, use.user, target)
            if further and not susceptibility.obstacle(game, further, use.name, target):
                self.reach(further, target)
        if (payload.narrated or (payload.save and payload.is_empty)) and use.user:
            game.emit(Reminded(who=game.who(target), about="narrate", name=use.name))
        return False

    def _resisted(self, target: str) -> bool:
        """One check serves for all the missiles of a spell."""
        resistance = self.game.numbers(target).body.spell_resistance
        if resistance and target not in self._checks:
            self._checks[target] = dispelling.caster_check(
                self.use, fixed(resistance), "spell_resistance", target
            )
        return bool(resistance) and self._checks[target] < resistance

    def _overpowers(self, payload: Payload, target: str) -> bool:
        """Whoever it already holds is held again at +5."""
        game, use = self.game, self.use
        discipline = game.numbers(target).discipline("grapple")
        if discipline is None:
            return False
        holding = any(e.origin and e.origin.name == use.name for e in game[target].records("grappled"))
        bonus = plus(fixed(plain(payload.maneuver or 0)), Term("holding", 5 * holding))
        asked = use.asking("maneuver")._replace(target=game.who(target), check="grapple")
        roll = rolls.d20(game, asked._replace(bonus=bonus, against=discipline))
        won = roll.total >= discipline.total
        game.emit(
            Attacked(
                who=Who("", use.name),
                target=game.who(target),
                weapon="",
                roll=roll,
                defense=discipline,
                outcome="hit" if won else "miss",
                maneuver="grapple",
            )
        )
        return won

    def _dc(self, payload: Payload, save: SavingThrow, target: str) -> Breakdown:
        # The usual save shows its terms; a variant's has been fixed already.
        stated = self._given.save if self._given.save and save is self.payload.save else save
        dc = scaling.save_dc(stated, self._user, self._power)
        dc = plus(dc, Term("later_target", -save.eases * bool(self._saves_rolled)))
        self._saves_rolled += 1
        running = afflictions.running(self.use, payload, target) if "poison" in payload.descriptors else None
        return plus(dc, Term("dose", (running.dc or 0) + afflictions.DOSE - dc.total)) if running else dc

    def _saves(self, payload: Payload, save: SavingThrow, target: str) -> bool:
        game = self.game
        if game[target].dead or target in self.unsaved or payload.harmless:
            return False
        covered = save.save == "ref" and (target in self._covered or bool(self.use.around.cover))
        rolled = saves.roll(
            game,
            target,
            save.save,
            self._dc(payload, save, target),
            Term("cover", 2 * covered),
            Term("circumstance", save.bonus),
            against=(*payload.descriptors, *(alignment(self._user.sheet) if self._user else ())),
            name=self.use.name or None,
            quiet=self.unbidden and not saves.is_players(game, target),
            purpose=self.purpose,
        )
        return bool(rolled.success)

    def _eased(
        self, save: SavingThrow | None, target: str, saved: bool
    ) -> tuple[Literal["save", "evasion"], float] | None:
        if save is None:
            return None
        numbers = self.game.numbers(target)
        nimble = save.save == "ref" and save.half and "helpless" not in numbers.profile.has
        improved = nimble and "improved_evasion" in numbers.talents
        if saved and (improved or (nimble and "evasion" in numbers.talents)):
            return "evasion", 0
        if saved:
            return "save", 0.5 if save.half else 0
        return ("evasion", 0.5) if improved else None


def _hand(use: Use, payload: Payload) -> Weapon:
    kinds = tuple(hurt.type for hurt in payload.damage) or ("untyped",)
    hand = Weapon(id="touch", name=use.name, dice="0", damage_types=kinds, heft="light", touch=True)
    if payload.touch == "conjured" and use.user:
        return hand.but(touch=False, attack_ability=use.game[use.user].sheet.casting_ability)
    return hand.but(ranged=payload.touch == "ranged")


class _Touch(Strike):
    """A touch attack that delivers a payload instead of a weapon's damage."""

    def __init__(self, delivery: Delivery, payload: Payload, who: str, target: str) -> None:
        game, use = delivery.game, delivery.use
        p = game.numbers(who).profile
        line, around = line_of_touch(p, _hand(use, payload)), use.around
        if payload.touch == "conjured":  # it fights apart from its caster, with the blows of a full attack
            own = (term for term in line.bonus.terms if term.source in ("bab", line.weapon.attack_ability))
            line = line._replace(bonus=stack([*own, Term("iterative", -5 * delivery.touches)]))
            around = around.but(flanking=False, cover=False)
        delivery.touches += 1
        super().__init__(game, who, target, line, around)
        self.delivery, self.payload = delivery, payload
        self.asked = self.asked._replace(before_blow=True)
        use.focus, use.ignores_dr = p.focus_bonus * ("focus" in p.has), self.situation.ignores_dr

    def plain_damage(self, struck: Item) -> int:
        return self.delivery.use.harm(self.payload.damage).total if self.payload.damage else 0

    def can_be_critical(self) -> bool:
        return bool(self.payload.damage)

    def deal(self, multiplier: int) -> int:
        self.delivery.reach(self.payload, self.target, multiplier)
        return 0

    def deliver_riders(self, struck: Struck) -> None:
        if self.payload.touch == "melee":
            answer_contact(self.game, self.who, self.target, Contact(self.weapon))
