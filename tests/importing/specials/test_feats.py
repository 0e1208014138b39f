"""A block's feats are played, and nothing counts twice."""

import pytest

from blocks import block, imported
from limiar.rules.stats.numbers import Numbers


def with_feats(feats, **lines):
    creature = imported(block(**lines).replace("Cleave, Weapon Focus (bite)", feats))
    return creature, Numbers.fresh(creature.sheet)


def totals(numbers):
    bite = numbers.blow("attack-1")
    read = (bite.bonus, numbers.ac, numbers.max_hp, numbers.initiative, numbers.save("will"), numbers.speed())
    return [one.total for one in read], str(bite.damage()), bite.weapon.threat


def test_what_the_totals_hold_is_not_counted_again():
    held = (
        "Dodge, Fleet, Imp. Initiative, Improved Critical (bite), Improved Natural Armor, "
        "Improved Natural Attack (bite), Iron WillB, Toughness, Weapon Focus (bite, claw)"
    )
    creature, numbers = with_feats(held)
    assert totals(numbers) == totals(with_feats("Run")[1])
    assert [special.play for special in creature.specials] == ["rules"] * 9


def test_the_others_are_played_or_say_what_they_do():
    creature, numbers = with_feats("Awesome Blow, Hover, Vital Strike")
    assert str(numbers.attack("attack-1").damage().groups) == "((2, 8),)"
    assert [power.key for power in numbers.powers] == ["awesome_blow"]
    hover = creature.sheet.features[1]
    assert (hover.play, hover.name.pt_BR, bool(hover.text.en)) == ("text", "Pairar", True)


@pytest.mark.parametrize(
    ("printed", "feats", "single", "full"),
    [
        ("+7/+7/+2", "Rapid Shot", 9, [7, 7, 2]),
        ("+7/+7/+7/+2", "Manyshot, Rapid Shot", 9, [7, 7, 2]),
        ("+9/+4", "Rapid Shot", 9, [9, 4]),
    ],
)
def test_a_printed_rapid_shot_is_not_added_again(printed, feats, single, full):
    _, numbers = with_feats(feats, melee=f"bite +9 (1d8+4)\nRanged longbow {printed} (1d8)")
    assert numbers.attack("attack-2").bonus.total == single
    assert [line.bonus.total for line in numbers.full_attack("attack-2")] == full


def test_stunning_fist_has_its_printed_uses_and_dc():
    creature, numbers = with_feats("Stunning Fist", attacks="stunning fist (4/day, DC 19)")
    (fist,) = creature.sheet.features
    assert (numbers.uses_left(fist), fist.triggers[0].save.dc) == (4, 19)
