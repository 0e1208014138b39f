"""Magic items in a fight."""

import pytest

from cast import OGRE, hurt, place, play, refusal, seat
from limiar.content.items.typed import with_typed_item
from limiar.content.items.vessels import power_in
from limiar.model import commands as c
from limiar.model.sheet import Sheet

ANA = Sheet(name="Ana", role="pc", max_hp=60, bab=2, abilities={"con": 18})
DUMMY = Sheet(name="Dummy", max_hp=200, lacks=("threshold",))


def using(table, who, *targets):
    (item,) = (one for one in table.numbers(who).sheet.items if one.kind == "gear")
    return c.UsePower(who=who, power=power_in(item.spell), item=item.id, targets=targets)


def test_a_potion_heals_spends_a_surge_and_is_gone():
    table, her = seat(with_typed_item(ANA, "potion of cure moderate wounds"))
    play(table, hurt(her, 15))
    play(table, using(table, her), 12)
    creature = table.campaign.creatures[her]
    assert (creature.wounds, creature.surges_spent, creature.sheet.items) == (3, 1, ())


@pytest.mark.parametrize(("vessel", "provokes"), [("potion", True), ("scroll", True), ("wand", False)])
def test_only_a_wand_does_not_provoke(vessel, provokes):
    table, her, it = seat(with_typed_item(ANA, f"{vessel} of mage armor"), OGRE)
    place(table, {her: (0, 0), it: (1, 0)})
    table.submit(using(table, her, her))
    assert (table.question is not None) == provokes


def test_each_wand_of_a_line_has_its_own_charges():
    table, her = seat(with_typed_item(ANA, "3 wands of mage armor"), start=False)
    (wands,) = table.numbers(her).sheet.items
    for _ in range(2):
        play(table, c.UsePower(who=her, power=power_in(wands.spell), item=wands.id, targets=(her,)))
    assert [(one.quantity, one.charges) for one in table.numbers(her).sheet.items] == [(1, 48), (2, 50)]


def archer(bow, arrows):
    sheet = with_typed_item(with_typed_item(ANA, bow), arrows)
    return sheet.with_item(sheet.weapons[0].but(ammunition=sheet.items[-1].id))


@pytest.mark.parametrize(
    ("bow", "arrows", "bonus", "flat", "extra", "passes"),
    [
        ("longbow", "cold iron arrows", 2, 0, [], ("cold_iron",)),
        ("longbow", "masterwork arrows", 3, 0, [], ()),
        ("longbow", "10 flechas de prata", 2, -1, [], ("silver",)),
        ("+1 longbow", "+2 arrows", 4, 2, [], ()),
        ("+3 flaming longbow", "flechas flamejantes", 5, 3, ["fire"], ()),
        ("+1 frost longbow", "+1 flaming arrows", 3, 1, ["cold", "fire"], ()),
    ],
)
def test_arrows_lend_their_material_and_magic(bow, arrows, bonus, flat, extra, passes):
    sheet = archer(bow, arrows)
    table, her = seat(sheet)
    line = table.numbers(her).blow(sheet.weapons[0].id)
    assert (line.bonus.total, line.flat.total) == (bonus, flat)
    assert ([one.type for one in line.weapon.extra], line.weapon.counts_as) == (extra, passes)


def test_holy_arrows_are_named_in_the_plural_and_wound_the_evil():
    sheet = archer("longbow", "+1 holy arrows")
    assert sheet.items[-1].name.pt_BR == "Flechas sagradas +1"
    table, her, it = seat(sheet, DUMMY.but(alignment=("evil",)))
    play(table, c.Attack(who=her, target=it, weapon=sheet.weapons[0].id), 15, 5, 7)
    assert (table.campaign.creatures[it].wounds, table.numbers(her).sheet.items[-1].quantity) == (12, 19)


def test_a_wand_runs_out_and_rest_does_not_fill_it():
    table, her = seat(with_typed_item(ANA, "wand of mage armor (CL 3, 1 charge)"), start=False)
    play(table, using(table, her, her))
    assert table.campaign.creatures[her].effects[0].rounds == 3 * 600
    play(table, c.Rest())
    assert refusal(table, using(table, her, her)) == "used_up"


def test_an_items_dc_is_the_least_for_its_level():
    sheet = with_typed_item(ANA.but(abilities={"int": 20}), "scroll of fireball")
    table, her = seat(sheet)
    assert table.numbers(her).power_dc(power_in(sheet.items[0].spell)).total == 14


def rolled(weapon, foe, *answers):
    """The dice asked for after these answers, each of which then gives 6; and the hit points lost."""
    sheet = with_typed_item(ANA, weapon)
    table, her, it = seat(sheet, foe)
    table.submit(c.SetOptions(options=table.campaign.options.but(cards=False)))
    table.submit(c.Attack(who=her, target=it, weapon=sheet.weapons[0].id))
    for answer in answers:
        table.answer(answer)
    dice = []
    while table.question:
        dice.append(str(table.question.dice))
        table.answer(6)
    return dice, table.campaign.creatures[it].wounds


@pytest.mark.parametrize(
    ("weapon", "foe", "dice"),
    [
        ("+1 holy longsword", DUMMY.but(alignment=("evil",)), ["1d8+1", "2d6"]),
        ("+1 holy longsword", DUMMY, ["1d8+1"]),
        ("+1 dragon bane longsword", DUMMY.but(type="dragon"), ["1d8+3", "2d6"]),
        ("+1 dragon bane longsword", DUMMY, ["1d8+1"]),
        ("+1 flaming burst longsword", DUMMY, ["1d8+1", "1d6"]),
    ],
)
def test_extra_dice_come_when_they_should(weapon, foe, dice):
    assert rolled(weapon, foe, 15)[0] == dice


def test_a_burst_grows_with_the_multiplier():
    assert rolled("+1 flaming burst battleaxe", DUMMY, 20, 15)[0] == ["3d8+3", "1d6", "2d10"]


@pytest.mark.parametrize(("weapon", "lost"), [("+1 longsword", 3), ("+1 ghost touch longsword", 6)])
def test_ghost_touch_hurts_the_incorporeal_in_full(weapon, lost):
    assert rolled(weapon, DUMMY.but(subtypes=("incorporeal",)), 15)[1] == lost


@pytest.mark.parametrize(("d100", "dice"), [(25, ["1d8"]), (26, ["2d8"])])
def test_fortification_may_undo_a_critical_hit(d100, dice):
    foe = with_typed_item(DUMMY, "light fortification padded armor")
    assert rolled("longsword", foe, 20, 19, d100)[0] == dice


def test_a_potion_given_to_the_fallen_spends_their_surge():
    sheet = with_typed_item(ANA, "potion of cure light wounds")
    table, her, fallen = seat(sheet, ANA)
    play(table, hurt(fallen, 62), "no")
    given = power_in(sheet.items[0].spell, for_another=True)
    play(table, using(table, her, fallen).but(power=given), 5)
    assert [table.campaign.creatures[who].surges_spent for who in (her, fallen)] == [0, 1]
    assert (given.cost, table.numbers(fallen).hp) == ("full_round", 3)
