import pytest

from cast import OGRE, TROLL, VALERIA, conditions, place, refusal, seat
from casters import cast
from limiar.model import commands as c
from limiar.model.encounters import Band, Encounter
from limiar.model.maps import Map
from limiar.rules.field.positions import spaces


def prepared(start=False):
    table, her, troll = seat(VALERIA, TROLL, start=start)
    table.submit(c.AddMap(map=Map(name="Cave"), use=False))
    (cave,) = table.campaign.maps
    bands = (Band(sheet=OGRE, count=3, squares=((10, 5),)), Band(sheet=OGRE, hidden=True))
    table.submit(
        c.SaveEncounter(encounter=Encounter(name="Lair", map=cave, bands=bands, party={her: (2, 2)}))
    )
    return table, her, troll, c.SetUpEncounter(id=next(iter(table.campaign.encounters)))


def test_one_command_sets_the_table_and_starts():
    table, her, troll, set_up = prepared()
    table.submit(set_up)
    campaign = table.campaign
    ogres = [who for who in campaign.fight.combatants if who != her]
    assert (campaign.map.name, campaign.fight.round, troll in campaign.fight.combatants) == ("Cave", 1, False)
    assert [(campaign.creatures[o].number, campaign.fight.combatants[o].hidden) for o in ogres] == [
        (1, False),
        (2, False),
        (3, False),
        (4, True),
    ]
    assert [campaign.fight.combatants[who].square for who in (her, ogres[0])] == [(2, 2), (10, 5)]
    squares = [square for space in spaces(campaign).values() for square in space.squares()]
    assert len(set(squares)) == 1 + 4 * 4


def test_it_does_not_end_a_fight_unasked_and_leaves_no_old_copies():
    table, *_, set_up = prepared(start=True)
    assert refusal(table, set_up) == "fight_goes_on"
    for _ in range(2):
        table.submit(set_up.but(force=True))
    assert len(table.campaign.creatures) == 2 + 4


def test_a_lone_foe_has_no_number_and_still_goes_with_its_encounter():
    table, her = seat(VALERIA, start=False)
    table.submit(c.SaveEncounter(encounter=Encounter(name="Toll", bands=(Band(sheet=OGRE),))))
    set_up = c.SetUpEncounter(id=next(iter(table.campaign.encounters)), force=True)
    for _ in range(2):
        table.submit(set_up)
        assert [one.who[1:] for one in table.campaign.creatures.values() if one.id != her] == [("Ogre", 0)]


def test_the_next_encounter_forgets_defeated_copies_but_not_the_roster():
    table, her, troll, set_up = prepared()
    table.submit(set_up)
    first = [who for who in table.campaign.fight.combatants if who != her]
    for who in (troll, *first):
        table.submit(c.EditCreature(who=who, hp=-1))
    table.submit(c.EndFight())
    assert set(first) < set(table.campaign.creatures)  # they can still be questioned
    table.submit(set_up)
    assert (set(first) & set(table.campaign.creatures), troll in table.campaign.creatures) == (set(), True)


def test_the_party_rests_without_those_it_left_lying():
    table, her, troll, set_up = prepared()
    table.submit(set_up)
    for who in [who for who in table.campaign.fight.combatants if who != her]:
        table.submit(c.EditCreature(who=who, hp=-1))
    table.submit(c.EndFight())
    table.submit(c.Rest())
    assert (table.question, list(table.campaign.creatures)) == (None, [her, troll])


@pytest.mark.parametrize("by_encounter", [True, False])
def test_what_a_zone_gave_stays_behind_with_the_zone(by_encounter):
    table, her, troll, set_up = prepared(start=True)
    place(table, {her: (2, 2), troll: (3, 2)})
    cast(table, troll, "desecrate", choice=0, aim=c.Aim(point=(3, 2)), force=True)
    assert conditions(table, her) == ["custom"]
    table.submit(set_up.but(force=True) if by_encounter else c.UseMap(id=next(iter(table.campaign.maps))))
    assert "custom" not in conditions(table, her)


def test_foes_start_on_the_partys_side_of_a_wall():
    table, _ = seat(VALERIA, start=False)
    table.submit(c.AddMap(map=Map(name="Hall", columns=20, rows=10, walls=((12, 0, 12, 10),)), use=False))
    lair = Encounter(name="Lair", map=next(iter(table.campaign.maps)), bands=(Band(sheet=OGRE),))
    table.submit(c.SaveEncounter(encounter=lair))
    table.submit(c.SetUpEncounter(id=next(iter(table.campaign.encounters)), start=False))
    assert all(x < 12 for space in spaces(table.campaign).values() for x, _ in space.squares())
