"""What the players may see of zones."""

from cast import OGRE, VALERIA, place, play, seat
from casters import WIZARD, cast
from limiar.model.commands import AddMap, Aim, Hide
from limiar.model.maps import Map
from limiar.rules.field.patches import patches, public_patches

FOE = WIZARD.but(role="npc")


def two_rooms():
    """A wall down the middle. Valéria sees the left half."""
    table, foe, her, _ = seat(FOE, VALERIA, OGRE)
    play(table, AddMap(map=Map(name="", columns=20, rows=10, walls=((10, 0, 10, 8),), fog="sight")))
    place(table, {her: (9, 0), foe: (15, 9)})
    return table, foe


def test_a_zone_behind_the_fog_is_not_shown():
    table, foe = two_rooms()
    cast(table, foe, "web", aim=Aim(point=(16, 4)))
    cast(table, foe, "wall_of_stone", aim=Aim(start=(18, 9), point=(18, 5)))
    assert len(patches(table.campaign)) == 2
    assert public_patches(table.campaign) == ()


def test_only_the_part_in_sight_is_shown_and_a_foes_rounds_are_not():
    table, foe = two_rooms()
    cast(table, foe, "wall_of_stone", aim=Aim(start=(13, 9), point=(7, 9)))
    cast(table, foe, "web", aim=Aim(point=(11, 9.5)), force=True)
    for seen in public_patches(table.campaign):
        assert max([x for x, _ in seen.squares] + [edge[0] for edge in seen.edges]) <= 11
        assert seen.rounds is None
    assert public_patches(table.campaign)[0].edges


def test_a_hidden_casters_unseen_magic_does_not_give_it_away():
    table, foe, her = seat(FOE, VALERIA)
    place(table, {her: (0, 0), foe: (15, 9)})
    play(table, Hide(targets=(foe,), hidden=True))
    cast(table, foe, "silence", aim=Aim(point=(20, 20)), choice=0)
    assert public_patches(table.campaign) == ()
    play(table, Hide(targets=(foe,), hidden=False))
    assert [(patch.name, patch.icon) for patch in public_patches(table.campaign)] == [("", "")]
