"""The example's maps, drawn stroke by stroke with what the grid's tools call."""

from limiar.model.base import Bilingual
from limiar.model.maps import BUSHES, EARTH, GRASS, PLANKS, RUBBLE, STONE, WATER, Door, Light, Map
from limiar.rules.field.drawing.floors import painted, rectangle
from limiar.rules.field.drawing.rooms import with_room
from limiar.ui.grid.tools.drafting import cut


def _field(en, pt, columns, rows):
    blank = Map(name=Bilingual(en=en, pt_BR=pt), columns=columns, rows=rows)
    return painted(blank, rectangle((0, 0), (columns - 1, rows - 1)), GRASS)


def _brushed(shown, *strokes):
    for ground, squares in strokes:
        shown = painted(shown, squares, ground)
    return shown


def _rows(top, *spans):
    return [(x, y) for y, (left, right) in enumerate(spans, top) for x in range(left, right + 1)]


def _columns(left, *spans):
    return [square[::-1] for square in _rows(left, *spans)]


def bridge():
    river = [(9, 13), (9, 13), (10, 13), *[(10, 14)] * 9, (11, 14), (11, 15), (11, 15), (12, 15), (12, 16)]
    road = [(4, 5), (4, 5), (4, 6), (5, 6), (5, 6), (5, 7), (4, 7), (4, 8), (5, 8), (6, 8)]
    bushes = [
        (0, 0),
        (1, 0),
        (2, 0),
        (0, 1),
        (1, 1),
        (0, 2),
        (5, 0),
        (6, 0),
        (6, 1),
        (10, 0),
        (16, 0),
        (15, 0),
    ]
    bushes += [
        (16, 1),
        (16, 8),
        (16, 9),
        (15, 9),
        (0, 7),
        (3, 8),
        (0, 16),
        (1, 16),
        (1, 15),
        (4, 16),
        (11, 16),
    ]
    shown = _brushed(
        _field("The broken bridge", "A ponte partida", 17, 17),
        (EARTH, [*_columns(0, *road), *rectangle((7, 15), (9, 16)), *_rows(4, (14, 15), (13, 15), (14, 15))]),
        (WATER, _columns(0, *river)),
        (STONE, [*_columns(7, (9, 10), (9, 10), (9, 10)), *_columns(7, (14, 15), (14, 15), (14, 15))]),
        (RUBBLE, [*rectangle((7, 11), (9, 11)), *rectangle((7, 13), (9, 13)), (11, 12)]),
        (BUSHES, bushes),
    )
    return shown.but(lights=(Light(14.5, 5.5, 20),))


def tollhouse():
    shown = _brushed(
        _field("The old tollhouse", "A velha casa do pedágio", 18, 14),
        (EARTH, [*_columns(0, (5, 7), (5, 7), (5, 8), (5, 8), (5, 7), (5, 7), (5, 6), (4, 6), (4, 6))]),
        (EARTH, _rows(8, (5, 6), (6, 7), (6, 7), (6, 7), (7, 8), (7, 8))),
        (
            BUSHES,
            [(0, 0), (1, 0), (0, 1), (1, 2), (7, 0), (8, 0), (12, 0), (13, 0), (17, 0), (14, 13), (15, 13)],
        ),
        (WATER, _rows(11, (0, 1), (0, 2), (0, 2))),
    )
    shown = with_room(shown, (9, 2), (16, 11), STONE)
    shown = with_room(shown, (13, 2), (16, 6), PLANKS)
    rubble = [(7, 10), (8, 9), (8, 10), (8, 11), (9, 9), (9, 10), (10, 10)]
    rubble += [(3, 3), (4, 2), (4, 3), (5, 2), (5, 3), (4, 11), (5, 11)]
    door, window, fallen = (9, 5, 9, 6), (9, 3, 9, 4), (9, 9, 9, 11)
    ruins = ((3, 2, 6, 2), (6, 2, 6, 3), (4, 12, 6, 12))
    return painted(shown, rubble, RUBBLE).but(
        walls=(*cut(cut(cut(shown.walls, door), window), fallen), *ruins),
        doors=(Door(door), Door(window, kind="window"), *shown.doors),
        light="dark",
        lights=(Light(7.5, 5.5, 20), Light(14.5, 9.5, 10), Light(15.5, 2.5, 5)),
    )
