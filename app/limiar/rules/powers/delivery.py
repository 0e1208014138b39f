"""A payload on its way to each target: immunity, the touch, spell resistance, the save, then its outcomes."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from limiar.geometry.squares import FEET_A_SQUARE
from limiar.model.amounts import plain
from limiar.model.breakdown import Breakdown, Term
from limiar.model.commands import Damage
from limiar.model.creature import Who
from limiar.model.dice import Dice
from limiar.model.events import Attacked, Reminded, Roll, Skipped, Triggered
from limiar.model.fight import Square
from limiar.model.payloads import Hurt, Payload, SavingThrow, Variant
from limiar.model.powers import Power
from limiar.model.refusal import Refusal
from limiar.rules.combat import opportunity, sanctuary, swallowing
from limiar.rules.combat.contest import alert
from limiar.rules.field import areas, battlefield
from limiar.rules.field.sight import TOTAL_CONCEALMENT
from limiar.rules.game import rolls
from limiar.rules.game.game import Game
from limiar.rules.health import damage, death, saves
from limiar.rules.powers import afflictions, dispelling, outcomes, spoiling, susceptibility, touch
from limiar.rules.powers.use import Use
from limiar.rules.stats import scaling
from limiar.rules.stats.creature_types import alignment, is_swarm
from limiar.rules.stats.stacking import fixed, plus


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
        self.touches, self.missed = 0, False  # those tried, and whether the last one missed
        self._covered: tuple[str, ...] = ()
        self._checks: dict[str, int] = {}  # against spell resistance
        self._saves_rolled = 0
        self._stated: tuple[SavingThrow, Breakdown] | None = None  # the last DC worked out
        self._grasp: Roll | None = None

    def upon(self, targets: tuple[str, ...], origin: Square | None = None, *, apart: bool = False) -> None:
        """With `apart`, each is a shot with dice of its own."""
        game = self.game
        if origin:
            self._covered = tuple(who for who in targets if battlefield.sheltered(game.campaign, origin, who))
        waiting = [
            one for one in targets if apart and one in game.campaign.creatures and death.postpone(game, one)
        ]
        self._each(targets, apart=apart)
        for one in waiting:
            death.resume(game, one)

    def _each(self, targets: tuple[str, ...], *, apart: bool) -> None:
        game = self.game
        for target in targets:
            game.pause()
            if target not in game.campaign.creatures or (apart and game[target].dead):
                continue
            if apart:
                self.use.rolled.clear()
            for drawn in self._drawn(target):
                if payload := susceptibility.fitting(game, drawn, self.use.user, target):
                    if not self._aim(payload, target):
                        return
                elif len(targets) == 1:
                    game.emit(Skipped(refusal=Refusal("unaffected", game.who(target), name=self.use.name)))

    def _drawn(self, target: str) -> list[Payload]:
        power = self.payload
        if not (isinstance(power, Power) and power.at_random and power.choices):
            return [power]
        first, single = self._draw(power.choices, target), [one for one in power.choices if not one.draws]
        further = [self._draw(single, target) for _ in range(first.draws if single else 0)]
        return [power.varied(drawn) for drawn in further or [first]]

    def _draw(self, choices: Sequence[Variant], target: str) -> Variant:
        face = self.game.roll(self.use.asking("amount")._replace(dice=Dice(((1, len(choices)),))))
        drawn = choices[face - 1]
        self.game.emit(
            Triggered(who=self.use.asking("amount").who, name=drawn.name, target=self.game.who(target))
        )
        return drawn

    def _aim(self, payload: Payload, target: str) -> bool:
        """Returns whether its user can go on to the next."""
        game, use = self.game, self.use
        if use.user and (use.magic or not use.spreads):
            payload = susceptibility.as_felt(payload, game[target].sheet)
        refusal = susceptibility.obstacle(game, payload, use.name, target)
        if use.magic and use.user and not (use.spreads or payload.helps) and is_swarm(game[target].sheet):
            refusal = Refusal("swarm", game.who(target))
        if use.user and (
            susceptibility.is_hedged(game, payload, use.user, target) or self._is_inured(target)
        ):
            refusal = Refusal("unaffected", game.who(target), name=use.name)
        if refusal:
            self._pass_over(refusal)
        elif use.user and payload.touch == "flung":
            touch.fling(use, payload, use.user, target)
        elif use.user and payload.touch and target != use.user and not payload.helps:
            use.rolled.clear()
            if payload.touch != "conjured":
                opportunity.provoke_by_attacking(
                    game, use.user, target, touch.hand(use, payload, use.user, target)
                )
            game.pause()
            if self._could_act and not game.numbers(use.user).can_act:
                return False
            strike = touch.Touch(use, payload, target, self.touches, partial(self.reach, payload, target))
            self.touches += 1
            self.missed = not strike.resolve().hit
            if payload.splash and payload.damage and not self.missed:
                self._splash(payload, target)
        elif outcomes.is_wasted(use, payload.outcomes, target):
            game.emit(Skipped(refusal=Refusal("unaffected", game.who(target), name=use.name)))
        elif not self._is_foiled(payload, target):
            self._inure(target, saved=self.reach(payload, target))
        return True

    def _pass_over(self, refusal: Refusal) -> None:
        """A burst that heals the undead has nothing to say of the living, nor the reverse."""
        if not (self.use.spreads and refusal.reason == "not_healed"):
            self.game.emit(Skipped(refusal=refusal))

    def _is_inured(self, target: str) -> bool:
        if not (self._power and self._power.once):
            return False
        return susceptibility.mark(self.use.user or "", self.use.name) in self.game[target].weathered

    def _inure(self, target: str, *, saved: bool) -> None:
        once = self._power.once if self._power else None
        if once == "an_exposure" or (once and saved):
            mark = susceptibility.mark(self.use.user or "", self.use.name)
            self.game.update(target, weathered=(*self.game[target].weathered, mark))

    def _splash(self, payload: Payload, target: str) -> None:
        game, use = self.game, self.use
        drops = payload.but(outcomes=(Hurt(dice=str(payload.splash), type=payload.damage[0].type),))
        use.bonus = 0
        for other in areas.around(game.campaign, target, FEET_A_SQUARE, itself=False):
            if susceptibility.fitting(game, drops, use.user, other):
                self.reach(drops, other)

    def _is_foiled(self, payload: Payload, target: str) -> bool:
        """What stops a spell that picks its target and needs no attack roll."""
        game, use = self.game, self.use
        if not use.user or use.user == target or use.spreads:
            return False
        if not payload.helps and sanctuary.deters(game, use.user, target):
            return True
        blinking = use.magic and "blinking" in game.numbers(target).talents
        return blinking and spoiling.blinks_out(game, use.user, use.name, TOTAL_CONCEALMENT)

    def reach(self, payload: Payload, target: str, multiplier: int = 1) -> bool:
        """Past immunity and the touch. Returns whether the target saved."""
        waits = death.postpone(self.game, target)
        saved = self._land(payload, target, multiplier)
        if waits:
            death.resume(self.game, target)
        return saved

    def _land(self, payload: Payload, target: str, multiplier: int) -> bool:
        game, use = self.game, self.use
        beguiling = any(outcome.do == "give" and outcome.what == "fascinated" for outcome in payload.outcomes)
        hostile = (payload.damage or payload.save) and not (beguiling or self.unbidden)
        if use.user and use.user != target and hostile:
            alert(game, use.user, target, blow=False)
        harm = use.harm(payload.damage, multiplier) if payload.damage and not payload.course else None
        if harm and not use.spreads:
            use.intensity = 0  # its other rays and missiles have none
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
        if payload.then and (payload.then.regardless or not saved) and not game[target].dead:
            further = susceptibility.fitting(game, payload.then, use.user, target)
            if further and not susceptibility.obstacle(game, further, use.name, target):
                self.reach(further, target)
        if not saved and (payload.narrated or (payload.save and payload.is_empty)) and use.user:
            game.emit(Reminded(who=game.who(target), about="narrate", name=use.name))
        return saved

    def _resisted(self, target: str) -> bool:
        """One check serves for all the missiles of a spell."""
        resistance = self.game.numbers(target).body.spell_resistance
        if resistance and target not in self._checks:
            self._checks[target] = dispelling.caster_check(
                self.use, fixed(resistance), "spell_resistance", target
            )
        return bool(resistance) and self._checks[target] < resistance

    def _overpowers(self, payload: Payload, target: str) -> bool:
        """One d20 serves for all whom it reaches. Whoever it already holds is held again at +5."""
        game, use = self.game, self.use
        discipline = game.numbers(target).discipline("grapple")
        if discipline is None:
            return False
        holding = any(e.origin and e.origin.name == use.name for e in game[target].records("grappled"))
        bonus = plus(fixed(plain(payload.maneuver or 0)), Term("holding", 5 * holding))
        asked = use.asking("maneuver")._replace(target=game.who(target), check="grapple")
        if self._grasp is None:
            roll = self._grasp = rolls.d20(game, asked._replace(bonus=bonus, against=discipline))
        else:
            roll = self._grasp._replace(bonus=bonus)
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
        if self._stated is None or self._stated[0] is not stated:
            self._stated = stated, scaling.save_dc(stated, self._user, self._power)
        dc = plus(self._stated[1], Term("later_target", -save.eases * bool(self._saves_rolled)))
        self._saves_rolled += 1
        running = afflictions.running(self.use, payload, target) if "poison" in payload.descriptors else None
        return plus(dc, Term("dose", (running.dc or 0) + afflictions.DOSE - dc.total)) if running else dc

    def _saves(self, payload: Payload, save: SavingThrow, target: str) -> bool:
        game = self.game
        if game[target].dead or target in self.unsaved or payload.harmless:
            return False
        if save.escape:
            return swallowing.escapes(game, target, self._dc(payload, save, target))
        covered = save.save == "ref" and (target in self._covered or bool(self.use.around.cover))
        piercing = self._user is not None and "piercing_channel" in self._user.talents
        rolled = saves.roll(
            game,
            target,
            save.save,
            self._dc(payload, save, target),
            Term("cover", 2 * covered),
            Term("circumstance", save.bonus),
            against=(
                *[kind for kind in payload.descriptors if not (piercing and kind == "channel")],
                *(alignment(self._user.sheet) if self._user else ()),
                *saves.magic_scopes(self.use.origin),
            ),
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
