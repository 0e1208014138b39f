from itertools import combinations
from typing import get_args

import pytest
from PySide6.QtCore import QPoint, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from cast import OGRE, VALERIA, afflict, hurt, place, play, seat
from limiar.model.commands import SetHeight
from limiar.model.vocabulary import EffectType, Life
from limiar.ui.grid.badges import FAMILIES, badges_of, paint_badge, plain_badge
from limiar.ui.grid.camera import CELLS
from limiar.ui.grid.token import MARGIN, Look, placed_badges, token_picture
from limiar.ui.kit.theme.palette import BADGE_COLORS

pytestmark = pytest.mark.usefixtures("qapp")
MANY = ("dazzled", "shaken", "prone", "deafened", "stunned", "entangled", "blinded")


def afflicted(sheet, *whats):
    table, who = seat(sheet)
    place(table, {who: (2, 2)})
    for what in whats:
        afflict(table, who, what)
    return table, who


def look(table, who):
    return Look.of(table.numbers(who), table.campaign.fight.combatants[who])


def test_every_condition_and_state_has_one_family():
    listed = [what for whats in FAMILIES.values() for what in whats]
    assert sorted(listed) == sorted(
        {*get_args(EffectType), *get_args(Life)} - {"damage", "steps", "standing"}
    )


def test_the_gravest_comes_first_whatever_the_order_they_came_in():
    table, who = afflicted(VALERIA, "dazzled", "prone", "shaken", "stunned")
    assert [b.what for b in badges_of(table.numbers(who))] == ["stunned", "prone", "shaken", "dazzled"]


def test_each_family_has_a_shape_and_a_colour_of_its_own():
    def outline(family):
        image = QImage(QSize(40, 40), QImage.Format.Format_ARGB32)
        image.fill(QColor(0, 0, 0, 0))
        with QPainter(image) as painter:
            paint_badge(painter, QRectF(image.rect()), plain_badge(FAMILIES[family][0]))
        return {(x, y) for x in range(40) for y in range(40) if image.pixelColor(x, y).alpha() > 127}

    for one, other in combinations(FAMILIES, 2):
        assert len(outline(one) ^ outline(other)) > 50, (one, other)
        assert BADGE_COLORS[one] != BADGE_COLORS[other]


def test_the_gms_own_effects_are_told_apart_by_their_initials():
    table, who = afflicted(VALERIA)
    for name in ("Marked", "Hexed", "Hexed"):
        afflict(table, who, "custom", name=name)
    assert [badge.letters for badge in badges_of(table.numbers(who))] == ["Ma", "He"]


@pytest.mark.parametrize("cell", [40, 56, 61, 110, 200])
def test_those_with_no_room_are_counted(cell):
    table, who = afflicted(VALERIA, *MANY)
    first, second, rest = (badge for badge, _ in placed_badges(look(table, who), cell))
    assert (first.what, second.what, rest) == ("stunned", "prone", len(look(table, who).badges) - 2)


@pytest.mark.parametrize("sheet", [VALERIA, OGRE, VALERIA.but(size="tiny")])
@pytest.mark.parametrize("cell", [cell for cell in CELLS if cell >= 16])
def test_nothing_is_painted_on_a_neighbor(sheet, cell):
    table, who = afflicted(sheet, *MANY)
    table.submit(SetHeight(targets=(who,), feet=30))
    drawn = look(table, who)._replace(number=12, hidden=True)
    image = token_picture(drawn, cell, 1).toImage()
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painter.fillRect(MARGIN, MARGIN, drawn.squares * cell, drawn.squares * cell, QColor("black"))
    assert not any(image.constBits().tobytes())


@pytest.mark.parametrize("levels", [-4, 0, 3])
def test_a_point_on_a_badge_gives_its_creature_and_kind(show_grid, levels):
    table, who = afflicted(OGRE, "shaken", "prone")
    grid = show_grid(table)
    grid.zoom(levels)
    grid.board.sharpen(grid.board.extent(), grid.cell, 1)
    for what in ("shaken", "prone"):
        assert grid.badge_at(grid.badge_center(who, what)) == (who, what)
    assert grid.badge_at(grid.token_center(who)) is None


def test_a_state_that_is_no_effect_cannot_be_taken_hold_of(show_grid):
    table, who = afflicted(OGRE)
    play(table, hurt(who, 200))
    grid = show_grid(table)
    assert grid.badge_at(grid.badge_center(who, "dead")) is None


@pytest.mark.parametrize("levels", range(-6, 2))
def test_the_middle_of_a_small_token_is_never_its_badge(show_grid, levels):
    table, who = afflicted(VALERIA, "shaken")
    grid = show_grid(table)
    grid.zoom(levels)
    grid.board.sharpen(grid.board.extent(), grid.cell, 1)
    off = grid.cell // 8
    assert grid.badge_at(grid.token_center(who) + QPoint(off, -off)) is None
