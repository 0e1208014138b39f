"""One blow, from the roll to hit to its damage and its card."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from limiar.model.breakdown import Breakdown, Term
from limiar.model.commands import Circumstances
from limiar.model.dice import D100, Dice, parse_dice
from limiar.model.events import PowerUsed, Roll, Skipped
from limiar.model.items import Item, Shield, Weapon
from limiar.model.questions import Offer, Option, Question
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import DamageType
from limiar.rules.combat import cards, knacks, sanctuary, swallowing
from limiar.rules.combat.contest import Contest, alert
from limiar.rules.field.situation import blow_situation
from limiar.rules.game import rolls
from limiar.rules.game.game import Contact, Game
from limiar.rules.health import damage, death
from limiar.rules.health.mitigation import Harm, qualities
from limiar.rules.stats import enchantments, gear
from limiar.rules.stats.creature_types import alignment
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.offense import AttackLine, confirming
from limiar.rules.stats.stacking import plus


class Struck(NamedTuple):
    hit: bool = False
    instead: Offer | None = None  # what the attacker chose, rather than to strike
    damage: int = 0  # what got past DR
    critical: bool = False


_MISSED = Struck()


def charging(bonus: Breakdown) -> Breakdown:
    return plus(bonus, Term("charge", 2))


def question_of(game: Game, who: str, target: str, weapon: Weapon) -> Question:
    return Question("attack", game.who(who), target=game.who(target), item=weapon.name)


def main_type(weapon: Weapon, target: Numbers) -> DamageType:
    kinds = weapon.damage_types
    if len(kinds) == 1:
        return kinds[0]
    if weapon.natural:  # a bite or a claw also bludgeons, but that is not what it is known for
        kinds = tuple(sorted(kinds, key=lambda kind: kind == "bludgeoning"))
    return next((kind for kind in kinds if kind not in target.immunities), kinds[0])


def roll_damage(
    game: Game,
    who: str,
    target: str,
    line: AttackLine,
    multiplier: int = 1,
    *,
    sneak: bool = False,
    struck: Item | None = None,
) -> Harm:
    """Only the weapon's dice and flat bonuses are multiplied."""
    weapon, attacker = line.weapon, game[who].sheet
    main = main_type(weapon, game.numbers(target))
    asked = Question(
        "damage",
        game.who(who),
        line.damage(multiplier),
        target=game.who(target),
        item=weapon.name,
        damage_type=main,
        struck=struck.name if struck else None,
    )
    throws = [asked._replace(vital=True) if line.is_vital else asked]
    if weapon.extra:
        throws += [asked._replace(dice=parse_dice(one.dice), damage_type=one.type) for one in weapon.extra]
    for burst in weapon.bursts if multiplier > 1 else ():
        dice = parse_dice(burst.dice).times(weapon.multiplier - 1)
        throws.append(asked._replace(dice=dice, damage_type=burst.type))
    if sneak and attacker.sneak_dice and line.dice.highest:
        precision = Dice(((attacker.sneak_dice, 6),))
        throws[0] = throws[0]._replace(sneak=precision)
        throws.append(asked._replace(topic="precision", dice=precision, damage_type=main))
    parts = [(max(0, rolls.dice(game, throw)), throw.damage_type or main) for throw in throws]
    # Penalties cannot take a hit below 1 point of nonlethal damage.
    feeble = not parts[0][0] and bool(line.dice.highest) and not any(amount for amount, _ in parts)
    return Harm(
        ((1, main),) if feeble else tuple(parts),
        qualities(attacker, weapon),
        weapon.nonlethal or feeble,
        attacker.name,
        " + ".join([str(throw.dice) for throw in throws]),
        precision=parts[-1][0] if throws[-1].topic == "precision" else 0,
    )


def damage_parrying_item(
    game: Game, target: str, item: Weapon | Shield, blow: Callable[[Item], int], *, threat: bool
) -> None:
    """What parries takes half the blow: a shield always, and a weapon only from a threat."""
    if item.max_hp and (item.kind == "shield" or (threat and not item.natural)) and (rolled := blow(item)):
        halved = Breakdown(rolled // 2, (Term("rolled", rolled), Term("halved", rolled // 2 - rolled)))
        damage.damage_item(game, target, item.id, halved, hardness=game.campaign.options.hardness_in_parry)


def riders(game: Game, who: str, target: str, blow: Contact, taken: int) -> None:
    """All that a hit sets off, on its target and back on its attacker."""
    weapon, attacker = blow.weapon, game.numbers(who)
    game.tally.hits.append((who, target, weapon.id))
    if "swallowed" in attacker.profile.has:
        swallowing.cut(game, who, target, taken)
    announce, armed = game.abilities.announce, bool(attacker.profile.triggers)
    if armed and (taken or weapon.touch):
        announce("wound", who, target, blow)
    if armed and taken and blow.standard:
        announce("single_wound", who, target, blow)
    if taken and blow.sneak:
        announce("sneak", who, target, blow)
    announce("hit", who, target, blow)
    if blow.critical:
        announce("critical", who, target, blow)
    if armed and len(game.tally.hits) > 1:
        announce("second_hit", who, target, blow)
        announce("both_hands", who, target, blow)
    knacks.shatter_defenses(game, who, target)
    answer_contact(game, who, target, blow)


def answer_contact(game: Game, who: str, target: str, blow: Contact) -> None:
    weapon = blow.weapon
    bare = weapon.touch or not gear.is_held_weapon(weapon)
    if not weapon.ranged and (bare or weapon.reach is None):
        game.abilities.announce("struck", target, who)
    if not weapon.ranged and bare:
        game.abilities.announce("touched", target, who)


class Strike:
    def __init__(
        self,
        game: Game,
        who: str,
        target: str,
        line: AttackLine,
        around: Circumstances,
        mode: Literal["charge", "opportunity"] | None = None,
        *,
        moving: bool = False,
    ) -> None:
        """`moving`: it is an opportunity that the target's movement gave."""
        self.game, self.who, self.target, self.line, self.mode = game, who, target, line, mode
        self.weapon, self.around = line.weapon, around
        self.place: tuple[int, int] | None = None  # which of how many
        self.before_blow = False  # others can still break in
        situation = blow_situation(game.campaign, who, target, line, around, moving=moving)
        self.line = situation.line or line
        self.situation = (
            situation._replace(bonus=charging(situation.bonus)) if mode == "charge" else situation
        )

    def resolve(self, ways_out: tuple[Option, ...] = ()) -> Struck:
        game, weapon = self.game, self.weapon
        if weapon.automatic:
            game.emit(
                PowerUsed(
                    who=game.who(self.who), name=weapon.name, spell=False, targets=(game.who(self.target),)
                )
            )
            alert(game, self.who, self.target)
            return self._hit(None)
        if sanctuary.deters(game, self.who, self.target):
            return _MISSED
        asked = Question(
            "attack",
            game.who(self.who),
            target=game.who(self.target),
            item=weapon.name,
            touch=weapon.touch,
            futile=self._is_futile(),
            blow=self.place,
            before_blow=self.before_blow,
        )
        contest = Contest(game, asked, self.situation)
        parries = [] if weapon.ranged else contest.parries(charge=self.mode == "charge", touch=weapon.touch)
        roll = contest.roll(parries, ways_out)
        if isinstance(roll, Option):
            return Struck(instead=roll.offer)
        outcome = contest.judge(roll, opportunity=self.mode == "opportunity")
        threat = roll.face >= weapon.threat
        struck = _MISSED
        if outcome == "hit" and (
            self.situation.blindsided or not knacks.deflects(game, self.target, weapon, self.who)
        ):
            struck = self._hit(self._confirmed(contest, roll) if threat else None)
        elif outcome == "parried" and contest.parry:
            damage_parrying_item(game, self.target, contest.parry.item, self.plain_damage, threat=threat)
        fumbled = roll.face == 1 and game.campaign.options.cards and contest.confirm("fumble")
        if fumbled and (card := cards.draw_fumble(game, self.asked, weapon)):
            game.abilities.play_card(card, self.who, self.situation.defense.total, weapon)
        return struck

    @property
    def asked(self) -> Question:
        return question_of(self.game, self.who, self.target, self.weapon)

    def _confirmed(self, contest: Contest, threat: Roll) -> Roll | None:
        p, target = self.game.numbers(self.who).profile, self.game.numbers(self.target)
        if not self.can_be_critical() or "critical_hits" in target.immunities:
            return None
        if enchantments.confirms(p, self.weapon, alignment(target.sheet)):
            return threat
        return contest.confirm("critical", *confirming(p, self.line))

    def _is_futile(self) -> bool:
        immune, weapon = self.game.numbers(self.target).immunities, self.weapon
        return immune.issuperset(weapon.damage_types) and all(one.type in immune for one in weapon.extra)

    def plain_damage(self, struck: Item) -> int:
        return roll_damage(self.game, self.who, self.target, self.line, struck=struck).total

    def can_be_critical(self) -> bool:
        return bool(self.line.dice.highest)

    def deal(self, multiplier: int) -> int:
        taken = self._wound(self.line, multiplier, sneak=self.situation.sneak and not self.weapon.automatic)
        if self.line.blow.twin and not self.game[self.target].dead:  # the second arrow is a plain hit
            taken += self._wound(self.line._replace(deadly=Dice()), 1, sneak=False)
        return taken

    def _wound(self, line: AttackLine, multiplier: int, *, sneak: bool) -> int:
        game = self.game
        harm = roll_damage(game, self.who, self.target, line, multiplier, sneak=sneak)
        if self.situation.ignores_dr or self.situation.armor_dr is not None:
            harm = harm._replace(ignores_dr=self.situation.ignores_dr, armor_dr=self.situation.armor_dr)
        return damage.take(game, self.target, harm) if harm.total else 0

    def deliver_riders(self, struck: Struck) -> None:
        game = self.game
        sneak = (
            self.situation.sneak
            and bool(game[self.who].sheet.sneak_dice)
            and "precision" not in game.numbers(self.target).immunities
        )
        blow = Contact(self.weapon, self.around, struck.critical, self.line.blow.standard, sneak)
        riders(game, self.who, self.target, blow, struck.damage)

    def _is_fortified(self) -> bool:
        game, who = self.game, self.game.who(self.target)
        if not (chance := game.numbers(self.target).profile.fortification):
            return False
        d100 = game.roll(Question("amount", who, D100, item=self.weapon.name))
        if d100 <= chance:
            game.emit(Skipped(refusal=Refusal("fortified", who, value=d100)))
        return d100 <= chance

    def _hit(self, critical: Roll | None) -> Struck:
        game = self.game
        sneak = self.situation.sneak and game[self.who].sheet.sneak_dice
        if (critical or sneak) and self._is_fortified():
            critical, self.situation = None, self.situation._replace(sneak=False)
        multiplier, card = cards.draw_critical(game, self.asked, self.weapon) if critical else (1, None)
        # Its card and its riders land before death is cheated, or they would land on the survivor.
        waits = death.postpone(game, self.target)
        struck = Struck(True, None, self.deal(multiplier), critical is not None)
        if critical and card:
            game.abilities.play_card(card, self.target, critical.total, None)
        self.deliver_riders(struck)
        if waits:
            death.resume(game, self.target)
        if game[self.target].dead:
            game.abilities.announce("slays", self.who, self.target)
        return struck
