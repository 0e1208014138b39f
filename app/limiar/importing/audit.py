"""A finished sheet against its own block: what the house rules do not explain is a warning."""

from collections.abc import Iterator, Sequence

from limiar.geometry.squares import FEET_A_SQUARE
from limiar.importing.outcome import ImportedAttack
from limiar.importing.printed import Caveat, PrintedAttack, PrintedCreature
from limiar.model.dice import Dice, parse_dice
from limiar.model.items import Weapon
from limiar.rules.stats import checks, offense, routines, sizes
from limiar.rules.stats.offense import Blow, attack_line
from limiar.rules.stats.profile import Profile


def audit(p: Profile, printed: PrintedCreature, attacks: Sequence[ImportedAttack]) -> Iterator[Caveat]:
    for attack, blow in attacks:
        yield from _attack(p, attack, blow)
    yield from _routines(p, attacks)
    reaches = {offense.reach(p, weapon) for weapon in p.sheet.weapons if not weapon.ranged}
    for words, feet in printed.reach_with.items():
        if feet not in reaches:
            yield Caveat("reach", words, str(feet))
    for how, feet in printed.speeds.items() if p.terms("speed", *printed.speeds) or p.sheet.free_load else ():
        if checks.speed(p, how).total != feet:
            yield Caveat("speed", how, str(feet))
    if printed.space and max(1, printed.space // FEET_A_SQUARE) != sizes.side(p.sheet):
        yield Caveat("space", detail=f"{printed.space:g}")
    yield from _defenses(p, printed)


def _attack(p: Profile, attack: PrintedAttack, blow: Blow) -> Iterator[Caveat]:
    line, damage = attack_line(p, blow), attack.damage
    # A limb that is printed twice has the other bonus only in this blow.
    if attack.bonuses and (line.bonus.total != attack.bonuses[0] or (line.weapon.natural and blow.penalties)):
        yield Caveat("attack_differs", attack.name, f"{attack.bonuses[0]:+}")
    dice = parse_dice(damage.dice)
    # A natural weapon's share of Strength follows its role, so it may be printed with that of another.
    roles = (Blow(blow.weapon, use) for use in ("single", "primary", "secondary") if line.weapon.natural)
    if line.dice != dice or (
        line.flat.total != damage.flat and all(attack_line(p, one).flat.total != damage.flat for one in roles)
    ):
        yield Caveat("damage_differs", attack.name, str(dice.plus(Dice(flat=damage.flat))))
    if damage.dice == "0" and not (damage.extra or damage.riders or attack.touch):
        yield Caveat("no_damage", attack.name)


def _routines(p: Profile, attacks: Sequence[ImportedAttack]) -> Iterator[Caveat]:
    """Which natural weapons strike together is the house rules' matter; how often each does is not."""
    led: dict[tuple[bool, int], list[tuple[PrintedAttack, Weapon]]] = {}
    for attack, blow in attacks:
        weapon = attack_line(p, blow).weapon
        if weapon.natural and attack.bonuses:
            # Beside a held weapon there are fewer, since a hand is taken.
            if len(attack.blows) > (len(weapon.routine) or weapon.count):
                yield Caveat("routine", attack.name, _sequence(attack.blows))
        elif attack.bonuses:
            led.setdefault((attack.ranged, attack.routine), []).append((attack, weapon))
    for group in led.values():
        ids = [weapon.id for _, weapon in group]
        second = next((w.id for _, w in group[1:] if w.grip == "off" and not w.joins), None)
        blows = [blow for blow in routines.full_attack(p, ids[0], second) if blow.weapon in ids]
        printed = [bonus for attack, _ in group for bonus in attack.blows]
        if sorted(attack_line(p, blow).bonus.total for blow in blows) != sorted(printed):
            yield Caveat("routine", ", ".join(attack.name for attack, _ in group), _sequence(printed))


def _sequence(bonuses: Sequence[int]) -> str:
    return "/".join(f"{bonus:+}" for bonus in bonuses)


def _defenses(p: Profile, printed: PrintedCreature) -> Iterator[Caveat]:
    """A spell in effect may have changed them, and a type's immunity may undo a weakness."""
    defenses = printed.defenses
    differences = [
        *(kind for kind in defenses.vulnerabilities if kind in p.immunities),
        *(kind for kind, amount in defenses.resistances.items() if p.resistances.get(kind) != amount),
    ]
    for kind in differences:
        yield Caveat("defense", kind)
    if defenses.spell_resistance not in (0, p.sheet.spell_resistance):
        yield Caveat("defense", "spell_resistance")
