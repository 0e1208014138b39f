"""Flasks and wondrous items, which are used without being spells."""

import re
from pathlib import Path

import pytest

from cast import conditions, place, play, refusal, seat, until_turn_of
from limiar.content.catalogue import catalogue
from limiar.content.items.typed import with_typed_item
from limiar.content.items.vessels import power_of
from limiar.importing import read_text
from limiar.model import commands as c
from limiar.model.items import Gear
from limiar.model.sheet import Sheet
from limiar.rules.health.saves import check_bonus
from limiar.rules.stats.numbers import Numbers

ANA = Sheet(name="Ana", role="pc", max_hp=60, bab=2, sneak_dice=2, abilities={"str": 18})
DUMMY = Sheet(name="Dummy", max_hp=200, lacks=("threshold",))


def using(table, who, *targets):
    (item,) = table.numbers(who).sheet.items
    return c.UsePower(who=who, power=power_of(item), item=item.id, targets=targets)


def facing(typed, foe=DUMMY, squares=2):
    """Her, her target, and one beside it and one two squares from it."""
    table, *ids = seat(with_typed_item(ANA, typed), foe, foe, foe)
    place(table, dict(zip(ids, ((0, 0), (squares, 0), (squares, 1), (squares + 2, 0)), strict=True)))
    return table, *ids


def wounds(table):
    return [one.wounds for one in table.campaign.creatures.values()]


@pytest.mark.parametrize("item", [one for one in catalogue()["gear"] if one.power], ids=lambda one: one.id)
def test_each_is_found_by_its_name_in_either_language(item):
    for name in (item.name.en, item.name.pt_BR):
        assert power_of(with_typed_item(ANA, name).items[0]).text.pt_BR


def test_acid_takes_no_strength_and_no_sneak_attack_and_splashes_those_beside():
    table, her, it, *_ = facing("2 acid")
    play(table, c.AddEffect(targets=(it,), spec={"what": "blinded"}))
    play(table, using(table, her, it), 15, 4)
    assert (wounds(table), table.numbers(her).sheet.items[0].quantity) == ([0, 4, 1, 0], 1)


@pytest.mark.parametrize(("squares", "bonus"), [(2, 2), (3, 0), (10, -6)])
def test_a_flask_takes_two_for_each_ten_feet_past_the_first(squares, bonus):
    table, her, it, *_ = facing("acid", squares=squares)
    table.submit(using(table, her, it))
    assert (table.question.bonus.total, table.question.touch) == (bonus, True)


def test_a_flask_flies_fifty_feet_and_is_gone_though_it_misses():
    table, her, it, _, far = facing("acid", squares=10)
    assert refusal(table, using(table, her, far)) == "out_of_reach"
    play(table, using(table, her, it), 2, "keep")
    assert (wounds(table), table.numbers(her).sheet.items) == ([0, 0, 0, 0], ())


def test_alchemists_fire_burns_once_more():
    table, her, it, *_ = facing("fogo alquímico")
    play(table, using(table, her, it), 15, 3)
    until_turn_of(table, her)
    burnt = wounds(table)
    until_turn_of(table, her)
    assert 4 <= burnt[1] <= 9
    assert wounds(table) == [0, burnt[1], 1, 0]


@pytest.mark.parametrize(
    ("kind", "alignment", "hurts"),
    [
        ("undead", (), True),
        ("outsider", ("evil",), True),
        ("outsider", ("good",), False),
        ("humanoid", ("evil",), False),
    ],
)
def test_holy_water_hurts_only_the_undead_and_evil_outsiders(kind, alignment, hurts):
    table, her, it, *_ = facing("holy water", DUMMY.but(type=kind, alignment=alignment))
    if hurts:
        play(table, using(table, her, it), 15, 6)
        assert wounds(table) == [0, 6, 1, 0]
    else:
        assert refusal(table, using(table, her, it)) == "unaffected"


@pytest.mark.parametrize(("save", "speed"), [(15, 15), (14, 0)])
def test_a_tanglefoot_bag_entangles_and_may_glue(save, speed):
    table, her, it, *_ = facing("tanglefoot bag")
    play(table, using(table, her, it), 15, save, 5)
    assert ("entangled" in conditions(table, it), table.numbers(it).speed().total) == (True, speed)
    assert {effect.rounds for effect in table.campaign.creatures[it].effects} == {5}


def test_antitoxin_gives_five_against_poison_for_an_hour():
    table, her, *_ = facing("2 antitoxin")
    play(table, using(table, her))
    numbers = table.numbers(her)
    assert [check_bonus(numbers.profile, "fort", against).total for against in ((), ("poison",))] == [0, 5]
    assert (numbers.creature.effects[0].rounds, numbers.sheet.items[0].quantity) == (600, 1)


def test_boots_of_speed_haste_for_a_round_at_a_time():
    table, her, *_ = facing("boots of speed")
    play(table, using(table, her))
    assert (table.numbers(her).speed().total, table.numbers(her).sheet.items[0].charges) == (60, 9)
    until_turn_of(table, her)
    assert table.numbers(her).speed().total == 30


def test_masterwork_tools_add_two_to_disable_device():
    with_tools = with_typed_item(ANA, "masterwork thieves' tools")
    assert Numbers.fresh(with_tools).skill("disable_device").total == 2
    assert Numbers.fresh(with_typed_item(ANA, "thieves' tools")).skill("disable_device").total == 0


def test_a_pearl_of_power_is_used_once_a_day():
    table, her = seat(with_typed_item(ANA, "pearl of power"), start=False)
    play(table, using(table, her))
    assert refusal(table, using(table, her)) == "used_up"
    play(table, c.Rest())
    assert table.numbers(her).sheet.items[0].charges == 1


@pytest.mark.parametrize(("pounds", "carried"), [(100, 5 + 4), (130, 5 + 4 + 12)])
def test_a_haversack_takes_120_pounds_of_stowed_gear_and_coins(pounds, carried):
    loot = Gear(id="loot", name="Loot", weight=pounds, place="stowed"), Gear(id="hat", name="Hat", weight=4)
    sheet = with_typed_item(ANA.but(items=loot, coins={"gold": 100}), "handy haversack")
    assert Numbers.fresh(sheet).carried == carried


def test_an_imported_creature_can_throw_its_flasks():
    block = (Path(__file__).parents[2] / "importing" / "raider.txt").read_text(encoding="utf-8")
    block = re.sub(
        r"(?m)^.*\bGear .*$",
        "Combat Gear alchemist's fire (2), flasks of acid (3), tanglefoot bags (2)",
        block,
    )
    items = read_text(block)[0][0].sheet.items
    assert [(one.power, one.quantity) for one in items if one.kind == "gear" and one.power] == [
        ("alchemists_fire", 2),
        ("acid", 3),
        ("tanglefoot_bag", 2),
    ]
