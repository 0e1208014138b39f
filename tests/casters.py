"""A caster who knows whatever spells a test names."""

from cast import play, scores
from limiar.content.spells import spell
from limiar.model.commands import UsePower
from limiar.model.sheet import Sheet

# Caster level 7, Int +4: a DC is 14 + the spell's level. AC 13; its touches are +3, and its rays +5.
WIZARD = Sheet(
    name="Wizard",
    role="companion",
    level=7,
    bab=3,
    max_hp=40,
    caster_level=7,
    abilities=scores(10, 14, 10, 18),
)


def casting(who, key, *targets, **fields):
    """Off its turn or not, so that a test needs no turns."""
    return UsePower(who=who, power=spell(key).but(cost="free"), targets=targets, **fields)


def cast(table, who, key, targets=(), *answers, **fields):
    return play(table, casting(who, key, *targets, **fields), *answers)
