import pytest

from cast import OGRE, TROLL, VALERIA, afflict, seat, until_turn_of
from limiar.model import commands as c
from limiar.model.maps import Map
from limiar.rules.campaign.public import known_bounds, public_scene


def scene(table):
    return public_scene(table.campaign, table.numbers)


def figure(table, who):
    return next(each for each in scene(table).figures if each.who.id == who)


@pytest.mark.parametrize(
    ("hp", "health"),
    [
        (30, "unhurt"),
        (29, "hurt"),
        (16, "hurt"),
        (15, "badly_hurt"),
        (8, "badly_hurt"),
        (7, "near_death"),
        (-1, "down"),
        (-40, "dead"),
    ],
)
def test_a_foe_of_30_hit_points_is_described_in_words(hp, health):
    table, _, ogre = seat(VALERIA, OGRE)
    table.submit(c.EditCreature(who=ogre, hp=hp))
    assert (figure(table, ogre).health, figure(table, ogre).vitals) == (health, None)


def test_the_party_knows_its_own_state_and_only_what_is_plain_of_a_foe():
    table, valeria, ogre = seat(VALERIA, OGRE)
    for who in (valeria, ogre):
        afflict(table, who, "shaken")
        afflict(table, who, "prone")
        afflict(table, who, "custom", name="Secret curse")
    assert figure(table, ogre).conditions == ("prone",)
    assert figure(table, valeria).conditions == ("shaken", "prone")
    assert figure(table, valeria).vitals[:2] == (72, 72)
    assert len(figure(table, valeria).vitals.steps) == 1


@pytest.mark.parametrize("secret", ["hidden", "invisible", "fogged"])
def test_someone_unseen_is_left_out_even_on_its_turn(secret):
    table, valeria, troll = seat(VALERIA, TROLL)
    table.submit(c.Place(squares={valeria: (1, 1), troll: (20, 10)}))
    if secret == "hidden":
        table.submit(c.Hide(targets=(troll,)))
    elif secret == "invisible":
        afflict(table, troll, "invisible")
    else:
        table.submit(c.AddMap(map=Map(name="Crypt", walls=((10, 0, 10, 20),), fog="sight")))
    until_turn_of(table, troll)
    assert [each.who.id for each in scene(table).figures] == [valeria]
    assert scene(table).active is None
    assert known_bounds(scene(table))[2] <= 10.25


def test_copies_are_numbered_without_a_gap_and_a_lone_one_not_at_all():
    table, _ = seat(VALERIA)
    table.submit(c.AddCopies(sheet=OGRE, count=3))
    ogres = [who for who, creature in table.campaign.creatures.items() if creature.number]
    table.submit(c.Hide(targets=(ogres[1],)))
    assert [figure(table, who).who.number for who in ogres[::2]] == [1, 2]
    table.submit(c.Hide(targets=(ogres[0],)))
    assert figure(table, ogres[2]).who.number == 0


def test_the_map_comes_without_its_name_and_walls():
    table, _ = seat(VALERIA)
    table.submit(c.AddMap(map=Map(name="The traitor's den", walls=((1, 1, 2, 2),), doors=(((2, 2, 3, 3),),))))
    assert scene(table).map == Map(name="")
    assert known_bounds(scene(table)) == (0, 0, 30, 20)


def test_the_dead_no_longer_cower():
    table, _, ogre = seat(VALERIA, OGRE)
    afflict(table, ogre, "cowering")
    assert figure(table, ogre).conditions == ("cowering",)
    table.submit(c.EditCreature(who=ogre, hp=-40))
    assert figure(table, ogre).conditions == ()
