"""Light sensitivity and light blindness: the sun and daylight dazzle, and a torch does not."""

import pytest

from blocks import block, imported
from cast import afflict, conditions, place, play, refusal, seat
from casters import WIZARD, cast
from limiar.content.creatures import creatures
from limiar.model import commands as c
from limiar.model.maps import Map
from monsters import BEAST, FAILS


def cave(weakness="light blindness", light="dark"):
    """A wizard, whose turn it is, 25 ft. from a creature with that weakness."""
    table, wizard, it = seat(WIZARD, imported(block(defenses=f"Weaknesses {weakness}")).sheet)
    table.submit(c.AddMap(map=Map(name="Cave", columns=40, rows=10, light=light), use=True))
    place(table, {wizard: (0, 0), it: (5, 0)})
    return table, wizard, it


def daylight(table, wizard):
    cast(table, wizard, "daylight", choice=0, aim=c.Aim(point=(1, 1)))


@pytest.mark.parametrize(
    ("weakness", "at_first"),
    [("light blindness", ["blinded", "dazzled"]), ("light sensitivity", ["dazzled"])],
)
def test_daylight_dazzles_it_for_as_long_as_it_stays_there(weakness, at_first):
    table, wizard, it = cave(weakness)
    daylight(table, wizard)
    assert (conditions(table, it), conditions(table, wizard)) == (at_first, [])
    for _ in range(2):
        play(table, c.NextTurn())
    assert (conditions(table, it), table.numbers(it).track.step) == (["dazzled"], 1)
    place(table, {it: (30, 0)})
    assert (conditions(table, it), table.numbers(it).track.step) == ([], 0)


def test_the_sun_dazzles_it_but_neither_a_lit_hall_nor_a_torch():
    table, wizard, it = cave(light="bright")
    afflict(table, wizard, "torch")
    assert conditions(table, it) == []
    table.submit(c.EditMap(id=table.campaign.fight.map, light="sunlit"))
    assert conditions(table, it) == ["dazzled"]
    table.submit(c.EditMap(id=table.campaign.fight.map, light="dim"))
    assert conditions(table, it) == []


def test_of_the_starter_humanoids_the_sun_dazzles_the_orc_and_the_kobold():
    named = {sheet.name.en: sheet for sheet in creatures()}
    table, *ids = seat(named["Orc"], named["Kobold"], named["Goblin"])
    table.submit(c.AddMap(map=Map(name="Road", light="sunlit")))
    assert [conditions(table, who) for who in ids] == [["dazzled"], ["dazzled"], []]


def test_its_own_darkness_shelters_it():
    table, wizard, it = cave(light="sunlit")
    cast(table, wizard, "darkness", choice=0, aim=c.Aim(point=(6, 1)), force=True)
    assert conditions(table, it) == []


def test_what_the_gm_takes_off_stays_off():
    table, _, it = cave(light="sunlit")
    table.submit(c.EndEffects(effects=(table.campaign.creatures[it].effects[0].id,)))
    play(table, c.NextTurn())
    assert conditions(table, it) == []


def test_it_does_not_wake_dazzled_by_a_daylight_that_ended_in_the_night():
    table, wizard, it = cave()
    daylight(table, wizard)
    table.submit(c.EndFight())
    table.submit(c.Rest(targets=(it,)))
    assert conditions(table, it) == []


def test_a_flare_burst_dazzles_whoever_is_within_ten_feet_and_fails():
    table, wizard, near, far = seat(WIZARD, BEAST, BEAST)
    place(table, {wizard: (0, 0), near: (5, 0), far: (8, 0)})
    cast(table, wizard, "flare_burst", (), FAILS, aim=c.Aim(point=(4, 1)))
    assert [conditions(table, who) for who in (wizard, near, far)] == [[], ["dazzled"], []]


def test_the_sun_leaves_it_one_action_and_no_attack_but_a_spell_of_daylight_does_not():
    table, wizard, it = cave("sunlight powerlessness")
    daylight(table, wizard)
    play(table, c.NextTurn())
    place(table, {it: (1, 0)})
    assert "staggered" not in table.numbers(it).profile.has
    table.submit(c.EditMap(id=table.campaign.fight.map, light="sunlit"))
    assert "staggered" in table.numbers(it).profile.has
    assert refusal(table, c.Attack(who=it, target=wizard)) == "powerless"
    table.submit(c.EditMap(id=table.campaign.fight.map, light="bright"))
    table.submit(c.Attack(who=it, target=wizard))
    assert table.question.topic == "attack"
