"""A plain stat block to vary, one line at a time."""

from limiar.importing import read_text
from limiar.rules.stats.numbers import Numbers

_LINES = {
    "who": "",
    "kind": "N Medium monstrous humanoid",
    "init": "Init +2; Senses Perception +9",
    "ac": "DEFENSE\nAC 16, touch 12, flat-footed 14 (+2 Dex, +4 natural)",
    "hp": "hp 68 (8d10+24)",
    "saves": "Fort +9, Ref +4, Will +3",
    "defenses": "",
    "speed": "OFFENSE\nSpeed 30 ft.",
    "attacks": "Melee bite +12 (1d8+6)",
    "reach": "",
    "special": "",
    "scores": "STATISTICS\nStr 18, Dex 14, Con 16, Int 10, Wis 12, Cha 8",
    "maneuvers": "Base Atk +8; CMB +12; CMD 24",
    "feats": "",
    "gear": "",
}


def block(**lines):
    return "\n".join(filter(None, {"name": "Lock Keeper CR 6\nXP 2,400", **_LINES, **lines}.values()))


def imported(**lines):
    (creature,), problems = read_text(block(**lines))
    assert not problems
    return creature


def full_attack(creature, lead=0):
    """The blows of the full attack that one of its printed attacks leads."""
    numbers = Numbers.fresh(creature.sheet)
    weapon = creature.attacks[lead].line(numbers).weapon
    second = numbers.off_hand(weapon)
    return numbers.full_attack(weapon.id, second and second.id)


def bonuses(creature, lead=0):
    return [line.bonus.total for line in full_attack(creature, lead)]


def warned(creature):
    return [(caveat.kind, caveat.subject) for caveat in creature.warnings]
