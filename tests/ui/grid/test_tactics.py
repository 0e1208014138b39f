import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QMenu

from cast import OGRE, VALERIA, ability, afflict, hurt, seat
from limiar.geometry.squares import Space
from limiar.model.commands import AddEffect, AddMap, EditMap, NextTurn, Place, TakeAction
from limiar.model.maps import Door, Map
from limiar.model.payloads import EffectSpec
from limiar.rules.field.auras import covered
from limiar.ui.grid.edits import HeightPopover
from limiar.ui.kit.theme.theme import colors

LEFT, RIGHT, SHIFT, Key = (
    Qt.MouseButton.LeftButton,
    Qt.MouseButton.RightButton,
    Qt.KeyboardModifier.ShiftModifier,
    Qt.Key,
)
ROOM = Map(name="Room", columns=20, rows=12, walls=((3, 0, 3, 2),), doors=(Door((3, 2, 3, 3)),))


class Gm:
    """Valéria, whose turn it is, at (2, 5); the ogre at (10, 5); an ally of hers at (2, 10)."""

    def __init__(self, qtbot, show_grid):
        table, self.valeria, self.ogre, self.ally = seat(VALERIA, OGRE, VALERIA)
        table.submit(AddMap(map=ROOM))
        table.submit(Place(squares={self.valeria: (2, 5), self.ogre: (10, 5), self.ally: (2, 10)}))
        self.qtbot, self.grid = qtbot, show_grid(table)
        self.desk, self.ground = self.grid.desk, self.grid.viewport()

    def at(self, x, y):
        return self.grid.mapFromScene(QPointF(x + 0.5, y + 0.5))

    def hold(self, start, end, *modifier):
        self.qtbot.mousePress(self.ground, LEFT, *modifier, pos=self.at(*start))
        self.point(*end)

    def point(self, x, y):
        self.qtbot.mouseMove(self.ground, self.at(x, y))
        self.grid.grab()

    def let_go(self, x, y):
        self.qtbot.mouseRelease(self.ground, LEFT, pos=self.at(x, y))

    def keys(self, *keys):
        for key in keys:
            self.qtbot.keyClick(self.grid, key)

    def place(self, who, square):
        self.desk.submit(Place(squares={who: square}))

    def combatant(self, who=None):
        return self.desk.campaign.fight.combatants[who or self.valeria]

    def way(self):
        return [line.text for line in self.grid.gesture.walk.lines()]

    def odds(self, who):
        self.grid.point_at(who)
        self.grid.grab()
        return [line.text for line in self.grid.attack_odds.lines]


@pytest.fixture
def gm(qtbot, show_grid):
    return Gm(qtbot, show_grid)


@pytest.mark.parametrize(
    ("end", "color", "lines"),
    [
        ((3, 5), "health", ["Step of 5 ft · no action"]),
        ((4, 7), "health", ["15 ft · 1 move action", "Movement left: 15 ft"]),
        ((7, 11), "accent", ["40 ft · 2 move actions", "Movement left: 20 ft"]),
    ],
)
def test_a_drag_shows_its_cost(gm, end, color, lines):
    gm.hold((2, 5), end)
    assert gm.way() == lines
    assert gm.grid.gesture.walk.lines()[0].color == getattr(colors(), color)
    gm.let_go(*end)
    assert gm.combatant().square == end


def test_too_far_is_red_and_refused(qtbot, gm):
    gm.hold((2, 5), (18, 11))
    assert gm.grid.gesture.walk.lines()[0].color == colors().danger
    with qtbot.waitSignal(gm.desk.refused) as refused:
        gm.let_go(18, 11)
    assert (refused.args[0].refusal.reason, gm.combatant().square) == ("too_far", (2, 5))


def test_a_creature_that_cannot_move_is_told_before_it_is_let_go(gm):
    afflict(gm.desk.table, gm.valeria, "stunned")
    gm.hold((2, 5), (4, 5))
    assert gm.grid.gesture.walk.lines()[0].color == colors().danger
    gm.let_go(2, 5)


def test_closing_on_a_longer_reach_provokes(gm):
    gm.hold((2, 5), (8, 5))
    assert len(gm.way()) == 2
    gm.point(9, 5)
    assert gm.way()[-1] == "Provokes: Ogre"
    gm.let_go(2, 5)
    assert gm.combatant().move


@pytest.mark.parametrize("by_key", [True, False])
def test_a_waypoint_bends_the_way(qtbot, gm, by_key):
    gm.hold((2, 5), (2, 8))
    if by_key:
        gm.keys(Key.Key_Space)
    else:
        qtbot.mouseClick(gm.ground, RIGHT, pos=gm.at(2, 8))
    gm.point(5, 8)
    gm.let_go(5, 8)
    assert (gm.combatant().square, gm.combatant().feet_left) == ((5, 8), 0)


def test_shift_and_other_tokens_are_just_placed(gm):
    gm.hold((2, 5), (18, 11), SHIFT)
    gm.let_go(18, 11)
    gm.hold((2, 10), (17, 1))
    gm.let_go(17, 1)
    assert (gm.combatant().square, gm.combatant().move) == ((18, 11), True)
    assert gm.combatant(gm.ally).square == (17, 1)


def test_arrows_plan_and_enter_walks(gm):
    gm.desk.select([gm.valeria])
    gm.keys(Key.Key_Right, Key.Key_Escape, Key.Key_Return)
    gm.keys(Key.Key_Right, Key.Key_Down, Key.Key_Down, Key.Key_Down, Key.Key_Up)
    assert gm.combatant().square == (2, 5)
    gm.keys(Key.Key_Return)
    assert (gm.combatant().square, gm.combatant().feet_left) == ((3, 7), 20)


def test_arrows_never_move_one_who_was_left_selected(gm):
    gm.desk.select([gm.ally])
    gm.keys(Key.Key_Right, Key.Key_Right, Key.Key_Return)
    assert (gm.combatant().square, gm.combatant(gm.ally).square) == ((4, 5), (2, 10))


def test_a_plan_ends_with_its_turn(gm):
    gm.desk.select([gm.valeria])
    gm.keys(Key.Key_Right)
    gm.desk.submit(NextTurn())
    assert (gm.grid.walk, gm.grid.board.ghosts) == (None, [])


def test_hovering_gives_the_odds_with_flanking(gm):
    gm.desk.submit(NextTurn())
    gm.place(gm.valeria, (9, 5))
    assert gm.odds(gm.valeria)[1] == "Greatclub: +7 against AC 18"
    assert gm.odds(gm.valeria)[2].startswith("Hits 50% · can be parried ")
    gm.desk.submit(NextTurn())
    gm.place(gm.ally, (12, 5))
    assert gm.odds(gm.ogre)[1].startswith("Longsword: +14 ")
    assert gm.odds(gm.ogre)[2] == "Flanking +2"


def test_no_odds_are_given_for_a_two_handed_weapon_in_a_grapple(gm):
    gm.desk.submit(NextTurn())
    gm.place(gm.valeria, (9, 5))
    afflict(gm.desk, gm.ogre, "grappled")
    assert not any("Greatclub" in line for line in gm.odds(gm.valeria))


def test_hovering_out_of_reach_shows_the_charge(gm):
    assert gm.odds(gm.ogre)[0] == "Ogre · 40 ft"
    assert gm.odds(gm.ogre)[-2:] == ["Clear line for a charge: 35 ft", "Provokes: Ogre"]


def test_no_charge_is_hinted_once_the_full_round_is_gone(gm):
    assert gm.desk.submit(TakeAction(who=gm.valeria, action="total_defense"))
    assert not any("charge" in line for line in gm.odds(gm.ogre))
    assert gm.grid.attack_odds.charge is None


def test_a_swarm_covers_four_squares(show_grid):
    table, swarm = seat(OGRE.but(size="diminutive", subtypes=("swarm",)))
    table.submit(Place(squares={swarm: (2, 5)}))
    board = show_grid(table).board
    assert board.creature_at(QPointF(3.5, 6.5)) == swarm
    assert board.tokens[swarm].look.width == 2


def test_there_are_no_odds_against_a_friend_nor_for_the_unconscious(gm):
    gm.point(2, 10)
    assert (gm.grid.pointed, gm.grid.attack_odds) == (gm.ally, None)
    gm.desk.submit(hurt(gm.valeria, 80))
    while gm.desk.table.question:
        gm.desk.take_default()
    gm.point(10, 5)
    assert not gm.desk.numbers(gm.valeria).awake
    assert (gm.grid.pointed, gm.grid.attack_odds) == (gm.ogre, None)


def test_a_name_label_hides_no_neighbor(gm):
    gm.place(gm.valeria, (2, 9))
    neighbor = gm.grid.mapFromScene(gm.grid.board.tokens[gm.valeria].space).boundingRect()
    before = gm.ground.grab().toImage()
    gm.point(2, 10)
    after = gm.ground.grab().toImage()
    assert after != before
    assert after.copy(neighbor) == before.copy(neighbor)


def test_a_click_opens_a_door_and_reach_passes_it(qtbot, gm):
    gm.place(gm.valeria, (2, 2))
    beyond = QPointF(3.5, 2.5)
    assert not gm.grid.board.reach.contains(beyond)
    qtbot.mouseClick(gm.ground, LEFT, pos=gm.at(2.5, 2))
    assert gm.desk.campaign.map.doors[0].open
    assert gm.grid.board.reach.contains(beyond)


def test_the_ruler_counts_diagonals_and_height(gm):
    gm.keys(Key.Key_L)
    gm.hold((0, 0), (4, 4))
    gm.let_go(4, 4)
    assert gm.grid.tools.active.feet == 30
    gm.desk.select([gm.ally])
    gm.keys(*[Key.Key_Y] * 4)
    gm.hold((2, 10), (3, 10))
    gm.let_go(3, 10)
    assert gm.grid.tools.active.feet == 20
    gm.keys(Key.Key_Escape)
    assert gm.grid.tools.active is None


def test_v_hides_and_reveals(gm):
    gm.desk.select([gm.ogre])
    for hidden in (True, False):
        gm.keys(Key.Key_V)
        assert gm.grid.board.tokens[gm.ogre].look.hidden is gm.combatant(gm.ogre).hidden is hidden


def test_with_nobody_selected_v_and_y_act_on_whoever_has_the_turn_and_delete_does_not(gm):
    gm.keys(Key.Key_V, Key.Key_Y, Key.Key_Delete)
    assert (gm.combatant().hidden, gm.combatant().height, gm.combatant().square) == (True, 5, (2, 5))


def test_a_height_is_typed_from_the_menu(qtbot, gm):
    qtbot.mouseClick(gm.ground, RIGHT, pos=gm.grid.token_center(gm.ogre))
    menu = gm.grid.findChild(QMenu)
    next(one for one in menu.findChildren(QMenu) if one.title() == "Height").actions()[-1].trigger()
    menu.close()
    field = gm.grid.findChild(HeightPopover).field
    for text, wrong in (("high", True), ("9000", True), ("4,5 m", False)):
        field.setText(text)
        qtbot.keyClick(field, Key.Key_Return)
        assert bool(field.error()) is wrong
    assert gm.grid.board.tokens[gm.ogre].look.height == "15 ft"


@pytest.mark.parametrize("name", ["area", "wall", "door", "terrain", "fog"])
def test_every_tool_opens_and_escape_leaves_it(gm, name):
    gm.grid.tools.modes[name].click()
    gm.point(5, 5)
    assert type(gm.grid.tools.active).__name__ == f"{name.title()}Tool"
    gm.keys(Key.Key_Escape)
    assert gm.grid.tools.active is None


def test_f_fits_the_map(gm):
    gm.grid.zoom(5)
    gm.keys(Key.Key_F)
    assert all(gm.ground.rect().contains(gm.at(*corner)) for corner in ((0, 0), (19, 11)))


def test_the_odds_say_why_a_blow_may_miss(gm):
    gm.place(gm.ogre, (3, 5))
    gm.desk.submit(EditMap(id=gm.desk.campaign.fight.map, light="dim"))
    assert "20% miss chance (dim light)" in gm.odds(gm.ogre)


def test_an_auras_outline_stops_at_a_wall(gm):
    stench = ability("Stench", EffectSpec(what="sickened"), on="nearby", feet=30)
    gm.desk.submit(
        AddEffect(targets=(gm.ogre,), spec=EffectSpec(what="custom", name="Stench", triggers=stench.triggers))
    )
    gm.desk.submit(EditMap(id=gm.desk.campaign.fight.map, walls=((8, -9, 8, 99),)))
    (halo,) = gm.grid.board.halos
    assert min(x for x, _ in covered(Space(*halo.square, halo.squares), 30, halo.walls)) == 8
