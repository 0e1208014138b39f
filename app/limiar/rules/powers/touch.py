"""Touch attacks, which deliver a payload instead of a weapon's damage."""

from collections.abc import Callable

from limiar.model.breakdown import Term
from limiar.model.dice import Dice
from limiar.model.items import Item, Weapon
from limiar.model.payloads import Payload
from limiar.model.powers import Power
from limiar.rules.combat import opportunity
from limiar.rules.combat.blow import Strike, Struck, answer_contact
from limiar.rules.field import positions
from limiar.rules.game.game import Contact
from limiar.rules.powers.use import Use
from limiar.rules.stats import gear
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.offense import flung, line_of_touch, scopes_of
from limiar.rules.stats.sizes import natural_reach
from limiar.rules.stats.stacking import plus, stack

_METAL = 10  # the hardness of steel; wood and leather have less
_HIGHEST_SENT, _SENT_BONUS = 4, 2  # the level of the spells that a spectral hand carries, and its aim


def sent_feet(user: Numbers, payload: Payload) -> int:
    """How far a spectral hand would carry this touch; 0 if none does."""
    if not (isinstance(payload, Power) and payload.touch == "melee"):
        return 0
    held = payload.spell_level is None and payload.caster_level is not None
    fits = held or (payload.spell_level is not None and payload.spell_level <= _HIGHEST_SENT)
    return user.profile.highest("touch_range") if fits else 0


def hand(use: Use, payload: Payload, who: str, target: str) -> Weapon:
    kinds = tuple(hurt.type for hurt in payload.damage) or ("untyped",)
    bare = Weapon.unchecked(id="touch", name=use.name, dice="0", damage_types=kinds, heft="light", touch=True)
    if payload.touch == "conjured":
        return bare.but(touch=False, attack_ability=use.game[who].sheet.casting_ability)
    feet = (
        positions.feet_between(use.game.campaign, who, target)
        if use.around.distance is None
        else use.around.distance
    )
    near = payload.in_hand and feet is not None and feet <= natural_reach(use.game.numbers(who).body)
    return bare.but(ranged=payload.touch == "ranged" and not near, range=payload.increment)


def fling(use: Use, payload: Payload, who: str, target: str) -> None:
    game = use.game
    if line := flung(game.numbers(who).profile, payload):
        opportunity.provoke_by_attacking(game, who, target, line.weapon)
        game.pause()
        if game.numbers(who).can_act:
            Strike(game, who, target, line, use.around).resolve()


def _has_metal(target: Numbers) -> bool:
    carried: list[Item] = [*gear.worn_armor(target.profile), *target.in_hand]
    return any(item.hardness >= _METAL for item in carried)


class Touch(Strike):
    """`deliver` takes the multiplier of a hit, and `earlier` counts the touches tried before this one."""

    def __init__(
        self, use: Use, payload: Payload, target: str, earlier: int, deliver: Callable[[int], object]
    ) -> None:
        game, who = use.game, use.user or ""
        p = game.numbers(who).profile
        line, around = line_of_touch(p, hand(use, payload, who, target)), use.around
        if payload.touch == "conjured":  # it fights apart from its caster, with the blows of a full attack
            own = (term for term in line.bonus.terms if term.source in ("bab", line.weapon.attack_ability))
            line = line._replace(bonus=stack([*own, Term("iterative", -5 * earlier)]))
            around = around.but(flanking=False, cover=False)
        self.sent = bool(sent_feet(game.numbers(who), payload))
        if self.sent:
            around = around.but(flanking=False)
        super().__init__(game, who, target, line, around)
        helped = _SENT_BONUS * self.sent + payload.against_metal * _has_metal(game.numbers(target))
        self.situation = self.situation._replace(
            bonus=plus(self.situation.bonus, Term("circumstance", helped))
        )
        self.use, self.payload, self.deliver = use, payload, deliver
        self.before_blow = True
        use.bonus, use.ignores_dr = p.focus_bonus * ("focus" in p.has), self.situation.ignores_dr
        if self.weapon.ranged:  # a ray is a weapon
            use.bonus = stack(p.terms("damage", *scopes_of(p, self.weapon, self.line.blow))).total

    def plain_damage(self, struck: Item) -> int:
        return self.use.harm(self.payload.damage).total if self.payload.damage else 0

    def can_be_critical(self) -> bool:
        return bool(self.payload.damage)

    def deal(self, multiplier: int) -> int:
        dice = self.game[self.who].sheet.sneak_dice
        precise = self.payload.touch != "conjured" and not self.payload.splash
        if dice and self.situation.sneak and precise and not self.use.sneaked:
            self.use.sneak = Dice(((dice, 6),))
        self.deliver(multiplier)
        self.use.sneak = None
        return 0

    def deliver_riders(self, struck: Struck) -> None:
        if not (self.sent or self.payload.touch == "conjured"):
            answer_contact(self.game, self.who, self.target, Contact(self.weapon))
