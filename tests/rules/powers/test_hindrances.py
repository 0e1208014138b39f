"""Saves that circumstances change, forms, and what takes spells and checks away."""

import pytest

from cast import OGRE, conditions, place, play, refusal, seat, until_turn_of
from casters import WIZARD, cast, casting
from limiar.model import commands as c
from limiar.model.events import ZoneActed
from limiar.model.powers import Power
from monsters import BEAST, HERO


def using(who, *targets, aim=None, **fields):
    power = Power(**{"name": "Test", "cost": "free", "spell_level": 1, "duration": {"dice": "5"}, **fields})
    return c.UsePower(who=who, power=power, targets=targets, aim=aim)


def giving(**fields):
    return [{"do": "give", "what": "custom", **fields}]


@pytest.mark.parametrize(("d20", "held"), [(6, ["custom"]), (7, [])])
def test_a_bonus_to_the_save(d20, held):
    table, it, her = seat(WIZARD, HERO)  # Will +3 against DC 15
    play(table, using(it, her, save={"save": "will", "bonus": 5}, outcomes=giving()), d20)
    assert conditions(table, her) == held


def test_nobody_saves_against_what_is_harmless():
    table, it, her = seat(WIZARD, HERO)
    play(table, using(it, her, save={"save": "will"}, harmless=True, outcomes=giving()))
    assert conditions(table, her) == ["custom"]


@pytest.mark.parametrize("sheet", [OGRE, HERO, HERO.but(size="tiny")])
def test_a_form_has_its_own_size(sheet):
    table, it, other = seat(WIZARD, sheet)
    for _ in range(2):
        play(table, using(it, other, outcomes=giving(becomes="small")))
        assert table.numbers(other).body.size == "small"


def test_initiative_is_an_ability_check():
    table, it, her = seat(WIZARD, HERO)
    play(table, using(it, her, outcomes=giving(modifiers=[{"stat": "ability_checks", "value": -2}])))
    assert table.numbers(her).initiative.total == 0
    assert table.preview(c.RollCheck(targets=(her,), check="str")).question.bonus.total == 2


def test_the_spellless_cannot_cast():
    table, it = seat(WIZARD)
    play(table, using(it, outcomes=giving(talents=["spellless"])))
    assert refusal(table, casting(it, "shield")) == "cannot_cast"


def test_what_is_instantaneous_cannot_be_dispelled():
    table, it, her = seat(WIZARD, HERO)
    play(table, using(it, her, duration=None, outcomes=giving(what="petrified")))
    cast(table, it, "dispel_magic", [her])
    assert conditions(table, her) == ["petrified"]


def test_a_zone_that_acts_on_entering_and_each_round_acts_once_as_it_appears():
    table, it, beast = seat(WIZARD, BEAST)
    place(table, {it: (0, 0), beast: (10, 0)})
    triggers = [{"on": on, "outcomes": [{"do": "hurt", "dice": "1"}]} for on in ("enter", "each_round")]
    zone = [{"do": "zone", "triggers": triggers}]
    play(table, using(it, aim=c.Aim(point=(10, 0)), area={"feet": 10}, outcomes=zone))
    assert sum(isinstance(event, ZoneActed) for event in table.log) == 1
    until_turn_of(table, it)
    assert table.numbers(beast).hp == 58


def test_a_shield_can_be_enchanted():
    table, it, her = seat(WIZARD, HERO)
    play(table, using(it, her, outcomes=giving(enchantments=[{"of": "shield", "enhancement": 2}])))
    assert (table.numbers(her).ac.total, table.numbers(her).armor_dr.total) == (20, 3)
