from cast import VALERIA, seat
from limiar.geometry.fog import box
from limiar.model.commands import AddMap
from limiar.model.maps import FOG_CELLS, GRASS, STONE, WATER, Map
from limiar.rules.campaign.known_ground import known_map

RIVER = Map(
    name="", columns=9, rows=2, floor=(STONE + GRASS * 2 + WATER * 6,) * 2, difficult=((2, 0), (3, 0))
)


def known(chart):
    table, _ = seat(VALERIA)
    table.submit(AddMap(map=chart))
    return known_map(table.campaign)


def test_with_no_fog_they_know_the_whole_floor():
    assert known(RIVER) == RIVER


def test_under_fog_the_ground_they_know_runs_on_for_two_squares_and_the_rest_is_bare():
    # One cell of the third square is enough.
    lifted = box((0, 0), (2 * FOG_CELLS, 2 * FOG_CELLS - 1), (9 * FOG_CELLS, 2 * FOG_CELLS))
    shown = known(RIVER.but(fog="brush", explored=lifted))
    assert (shown.floor, shown.difficult) == ((STONE + GRASS * 4,) * 2, ((2, 0),))
