"""Plain creatures to hang one ability on."""

from cast import VALERIA, ability, having, seat
from limiar.model.commands import SetReactions
from limiar.model.items import Weapon
from limiar.model.payloads import AbilityLoss, Course, SavingThrow
from limiar.model.sheet import Sheet

# AC 18, touch 16, DR 3, threshold 14; Fortitude +8, Reflex +4, Will +3. She has no hero point to offer.
HERO = VALERIA.but(role="companion")
FANG = Weapon(id="bite", name="Bite", dice="2d10", natural="primary", limb="head")
BEAST = Sheet(name="Beast", type="magical_beast", level=6, bab=4, max_hp=60, items=(FANG,))
HITS, MISSES, FAILS, SAVES = 19, 2, 2, 19


def fort(dc=14):
    return SavingThrow(save="fort", dc=dc, half=False)


def venom(dice="2", **course):
    course = Course(**{"times": "4", **course})
    return ability(
        "Poison", AbilityLoss(dice=dice), on="wound", descriptors=("poison",), save=fort(), course=course
    )


def facing(*features, beast=BEAST, hero=HERO):
    """A beast with these features, whose turn it is, and the hero."""
    table, it, her = seat(having(beast, *features), hero)
    table.submit(SetReactions(targets=(her,), reactions="brief"))
    return table, it, her
