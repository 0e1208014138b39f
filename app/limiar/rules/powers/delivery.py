"""A payload on its way to each target: immunity, the touch, spell resistance, the save, then its outcomes."""

from typing import Any, Literal

from limiar.model.breakdown import Breakdown, Term
from limiar.model.commands import Damage
from limiar.model.events import CheckRolled, Reminded, Skipped
from limiar.model.fight import Square
from limiar.model.items import Item, Weapon
from limiar.model.payloads import Hurt, Payload, SavingThrow
from limiar.model.questions import Question
from limiar.model.refusal import Refusal
from limiar.rules.combat import opportunity
from limiar.rules.combat.blow import Strike, Struck, answer_contact
from limiar.rules.combat.contest import alert
from limiar.rules.field import battlefield
from limiar.rules.game import rolls
from limiar.rules.game.game import NOBODY, Contact, Game
from limiar.rules.health import damage, saves
from limiar.rules.powers import afflictions, outcomes, susceptibility
from limiar.rules.powers.outcomes import Use
from limiar.rules.stats import scaling
from limiar.rules.stats.creature_types import is_swarm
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
    delivery = Delivery(Use(game, "", by_hand=True, spreads=command.origin is not None), payload)
    delivery.caster_level = command.caster_level or 0
    delivery.upon(command.targets, command.origin)


class Delivery:
    def __init__(self, use: Use, payload: Payload, spell_level: int | None = None) -> None:
        self.use, self.game, self.spell_level = use, use.game, spell_level
        self._user = use.game.numbers(use.user).profile if use.user else None
        self._could_act = bool(use.user and use.game.numbers(use.user).can_act)
        self._given = payload
        self.payload = scaling.fix(payload, self._user, spell_level)
        self.caster_level = 0  # of a spell that no creature here casts
        self.unbidden = False  # nobody had to use it, so the program rolls all saves but the players'
        self.purpose: Literal["card"] | None = None
        self.unsaved: set[str] = set()  # those who gave up their save
        self._covered: tuple[str, ...] = ()

    def upon(self, targets: tuple[str, ...], origin: Square | None = None) -> None:
        game = self.game
        if origin:
            self._covered = tuple(who for who in targets if battlefield.sheltered(game.campaign, origin, who))
        for target in targets:
            game.pause()
            if susceptibility.is_meant_for(game, self.payload, self.use.user, target):
                if not self._aim(target):
                    return
            elif len(targets) == 1:
                game.emit(Skipped(refusal=Refusal("unaffected", game.who(target), name=self.use.name)))

    def _aim(self, target: str) -> bool:
        """Returns whether its user can go on to the next."""
        game, use, payload = self.game, self.use, self.payload
        if use.user and not use.spreads:
            payload = susceptibility.as_felt(payload, game[target].sheet)
        hostile = bool(payload.save) or any(outcome.do != "heal" for outcome in payload.outcomes)
        refusal = susceptibility.obstacle(game, payload, use.name, target)
        if (
            self.spell_level is not None
            and not (use.spreads or payload.helps)
            and is_swarm(game[target].sheet)
        ):
            refusal = Refusal("swarm", game.who(target))
        if refusal:
            game.emit(Skipped(refusal=refusal))
        elif use.user and payload.touch and target != use.user and hostile and payload.whom != "allies":
            use.rolled.clear()
            opportunity.provoke_by_attacking(game, use.user, target, _hand(use, payload))
            game.pause()
            if self._could_act and not game.numbers(use.user).can_act:
                return False
            _Touch(self, payload, use.user, target).resolve()
        else:
            self.reach(payload, target)
        return True

    def reach(self, payload: Payload, target: str, multiplier: int = 1) -> bool:
        """Past immunity and the touch. Returns whether the target saved."""
        game, use = self.game, self.use
        beguiling = any(outcome.do == "give" and outcome.what == "fascinated" for outcome in payload.outcomes)
        if (
            use.user
            and use.user != target
            and (payload.damage or payload.save)
            and not (beguiling or self.unbidden)
        ):
            alert(game, use.user, target, blow=False)
        harm = use.harm(payload.damage, multiplier) if payload.damage and not payload.course else None
        if payload.resistible and target != use.user and self._resisted(target):
            return False
        saved = payload.save is not None and self._saves(payload, payload.save, target)
        if payload.course and not saved:
            if not afflictions.contract(use, payload, target):
                return False
            harm = use.harm(payload.damage, multiplier) if payload.damage else None
        if harm:
            damage.take(game, target, harm._replace(eased=self._eased(payload.save, target, saved)))
        lesser = [outcome for outcome in payload.if_saved if outcome.do == "hurt"]
        if saved and lesser:
            damage.take(game, target, use.harm(lesser, multiplier))
        outcomes.apply(use, payload, payload.if_saved if saved else payload.outcomes, target)
        if not saved and (payload.narrated or (payload.save and not payload.outcomes)) and use.user:
            game.emit(Reminded(who=game.who(target), about="narrate", name=use.name))
        return saved

    def _resisted(self, target: str) -> bool:
        game, resistance = self.game, self.game[target].sheet.spell_resistance
        if not resistance:
            return False
        dc = fixed(resistance)
        context: dict[str, Any] = {"purpose": "spell_resistance", "target": game.who(target)}
        if self.use.user:
            return not saves.roll(game, self.use.user, "caster_level", dc, **context).success
        bonus = stack([Term("caster_level", self.caster_level)])
        asked = Question("check", NOBODY, bonus=bonus, against=dc, check="caster_level", quiet=True)
        roll = rolls.d20(game, asked, extremes=game.campaign.options.extremes_on_checks)
        game.emit(CheckRolled(who=NOBODY, check="caster_level", roll=roll, against=dc, **context))
        return roll.total < resistance

    def _dc(self, payload: Payload, save: SavingThrow, target: str) -> Breakdown:
        dc = scaling.save_dc(self._given.save or save, self._user, self.spell_level)
        running = afflictions.running(self.use, payload, target) if "poison" in payload.descriptors else None
        return plus(dc, Term("dose", (running.dc or 0) + afflictions.DOSE - dc.total)) if running else dc

    def _saves(self, payload: Payload, save: SavingThrow, target: str) -> bool:
        game = self.game
        if game[target].dead or target in self.unsaved:
            return False
        covered = save.save == "ref" and (target in self._covered or bool(self.use.around.cover))
        rolled = saves.roll(
            game,
            target,
            save.save,
            self._dc(payload, save, target),
            Term("cover", 2 * covered),
            against=payload.descriptors,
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
    return hand.but(ranged=payload.touch == "ranged")


class _Touch(Strike):
    """A touch attack that delivers a payload instead of a weapon's damage."""

    def __init__(self, delivery: Delivery, payload: Payload, who: str, target: str) -> None:
        game, use = delivery.game, delivery.use
        p = game.numbers(who).profile
        super().__init__(game, who, target, line_of_touch(p, _hand(use, payload)), use.around)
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
        answer_contact(self.game, self.who, self.target, Contact(self.weapon))
