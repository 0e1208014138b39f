"""Conditions taken from the palette, a row, a badge or the inspector, to everywhere that they can go."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from cast import OGRE, TROLL, VALERIA, conditions
from drag_gestures import SHIFT, Hand, drop, hover, leave, move, preview_text
from limiar.content.spells import from_an_item
from limiar.model import commands as c
from limiar.model.payloads import EffectSpec
from limiar.text.language import using_language
from limiar.ui.kit.mime import Held, effect_mime
from limiar.ui.workspaces.combat.order_delegate import placed_marks

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
SOURCES = ("icon", "badge", "line")


class Scene:
    """It is Valéria's turn. The ogre is blinded for 3 rounds and selected, and the troll knows no fear."""

    def __init__(self, sit, monkeypatch):
        self.gm, *self.ids = sit(VALERIA, OGRE, TROLL.but(immunities=("frightened",)))
        self.valeria, self.ogre, self.troll = self.ids
        self.desk, self.screen, self.drag = self.gm.desk, self.gm.screen, Hand(monkeypatch).drag
        self.grid, self.order = self.screen.grid, self.screen.turns.order
        self.palette = self.screen.inspector.conditions
        self.desk.submit(c.Place(squares=dict(zip(self.ids, [(0, 0), (4, 0), (4, 3)], strict=True))))
        self.add(self.ogre, "blinded", rounds=3)
        self.desk.select([self.ogre])
        QApplication.processEvents()

    def add(self, who, what, **fields):
        self.desk.submit(c.AddEffect(targets=(who,), spec=EffectSpec(what=what, **fields)))

    def held(self):
        return [conditions(self.desk.table, who) for who in self.ids]

    def icon(self, who, number=0):
        box = self.gm.row(who)
        place = placed_marks(self.desk.numbers(who), box.width())[number][1]
        return self.order.viewport(), box.topLeft() + place.center()

    def badge(self, who, what="blinded"):
        return self.grid.viewport(), self.grid.badge_center(who, what)

    def line(self, _who):
        view = self.screen.inspector.creature.effects.view
        return view.viewport(), view.visualRect(view.effects.index(0)).topLeft() + QPoint(40, 6)

    def chip(self, what):
        chips = self.palette.chips
        row = [entry.spec.what for entry in chips.catalogue.rows].index(what)
        return chips.viewport(), chips.visualRect(chips.catalogue.index(row)).center() - QPoint(0, 8)

    def token(self, who):
        return self.grid.viewport(), self.grid.token_center(who)

    def row(self, who):
        return self.order.viewport(), self.gm.row(who).center()

    def ground(self, x=1.5, y=3.5):
        return self.grid.viewport(), self.grid.mapFromScene(QPointF(x, y))

    def side(self, side):
        bar = self.palette.sides

        def place():
            QApplication.processEvents()
            assert bar.isVisible()
            return bar, bar.places[side].geometry().center()

        return place


@pytest.fixture
def s(sit, monkeypatch):
    return Scene(sit, monkeypatch)


@pytest.mark.parametrize("end", ["token", "row"])
@pytest.mark.parametrize("source", SOURCES)
def test_a_condition_is_copied_with_its_time_left_and_nothing_else_changes(s, source, end):
    fight = s.desk.campaign.fight
    seen = s.drag(getattr(s, source)(s.ogre), getattr(s, end)(s.troll))
    assert all(words in seen for words in ("Copy Blinded from Ogre", "Troll:", "3 rounds", "Shift"))
    assert s.held() == [[], ["blinded"], ["blinded"]]
    assert s.desk.campaign.creatures[s.troll].effects[0].rounds == 3
    assert s.desk.campaign.fight == fight  # no initiative and no square
    assert preview_text() == ""


@pytest.mark.parametrize("source", SOURCES)
def test_with_shift_it_is_moved_in_one_undo(s, source):
    seen = s.drag(getattr(s, source)(s.ogre), s.token(s.valeria), SHIFT)
    assert all(words in seen for words in ("Move Blinded", "Valéria:", "Ogre: loses Blinded"))
    assert s.held() == [["blinded"], [], []]
    s.desk.undo()
    assert s.held() == [[], ["blinded"], []]


@pytest.mark.parametrize("source", SOURCES)
def test_dropped_on_empty_ground_it_ends(s, source):
    assert "End Blinded on Ogre" in s.drag(getattr(s, source)(s.ogre), s.ground())
    assert s.held() == [[], [], []]


@pytest.mark.parametrize("where", ["order", "log", "palette"])
def test_it_also_ends_under_the_order_on_the_log_and_back_on_the_palette(s, where):
    end = {
        "order": (s.order.viewport(), s.gm.row(s.troll).center() + QPoint(0, 50)),
        "log": (s.screen.inspector.log.parentWidget(), QPoint(40, 40)),
        "palette": (s.palette.parentWidget(), QPoint(40, 90)),
    }[where]
    s.drag(s.line(s.ogre), end)
    assert s.held() == [[], [], []]


@pytest.mark.parametrize("source", SOURCES)
def test_a_drag_given_up_or_brought_back_changes_nothing(s, source):
    s.desk.select([s.troll, s.ogre])
    before = s.desk.campaign
    assert "End" in s.drag(getattr(s, source)(s.ogre), s.ground(), release=False)
    assert "Ogre keeps Blinded" in s.drag(getattr(s, source)(s.ogre), s.token(s.ogre))
    assert s.desk.campaign is before
    assert (preview_text(), s.palette.sides.isVisible(), s.grid.gesture) == ("", False, None)


@pytest.mark.parametrize("source", ["icon", "badge"])
def test_a_mere_click_on_a_condition_selects_its_bearer(s, source):
    s.desk.select([])
    s.gm.click(*getattr(s, source)(s.ogre))
    assert s.desk.selection == (s.ogre,)


def test_picking_one_up_keeps_the_selection_to_drop_it_on(s):
    s.desk.select([s.valeria, s.troll])
    s.drag(s.icon(s.ogre), s.row(s.troll))
    assert s.held() == [["blinded"]] * 3


def test_the_acting_tokens_badge_does_not_walk_it(s):
    s.add(s.valeria, "dazzled")
    s.drag(s.badge(s.valeria, "dazzled"), s.token(s.troll))
    assert (s.held()[2], s.desk.campaign.fight.combatants[s.valeria].square) == (["dazzled"], (0, 0))


def test_a_badge_carries_its_own_effect_and_not_another_of_its_kind(s):
    for name in ("Hunger", "Zeal"):
        s.add(s.troll, "custom", name=name)
    s.drag(s.badge(s.troll, "custom"), s.ground())
    assert [effect.name for effect in s.desk.campaign.creatures[s.troll].effects] == ["Zeal"]


def test_ending_a_grapple_names_the_partner(s):
    s.add(s.valeria, "grappled", partner=s.troll)
    assert "Troll: loses Grappled" in s.drag(s.icon(s.valeria), s.ground())
    assert s.held() == [[], ["blinded"], []]


def test_a_refusal_shows_before_the_release_and_the_bearer_keeps_it(s):
    s.add(s.valeria, "frightened")
    before = s.desk.campaign
    assert "Troll is immune" in s.drag(s.icon(s.valeria), s.token(s.troll), SHIFT)
    assert "Drop it on a creature" in s.drag(s.chip("prone"), s.ground())
    assert s.desk.campaign is before


def test_what_the_open_question_cannot_stand_is_refused_before_the_release(s):
    s.desk.submit(c.Move(who=s.valeria, waypoints=((2, 3), (0, 3))))
    assert s.desk.table.question.topic == "opportunity"
    before = s.desk.campaign
    assert "open question" in s.drag(s.chip("stunned"), s.row(s.valeria))
    assert s.desk.campaign is before


def test_an_effect_from_another_window_is_turned_away(s):
    (effect,) = s.desk.campaign.creatures[s.ogre].effects
    stranger = effect_mime(Held(who=s.ogre, effects=(effect.but(what="prone"),)))
    viewport, point = s.ground()
    assert not hover(viewport, stranger, point)
    assert "No creature of this campaign" in preview_text()
    assert not drop(viewport, stranger, point)
    assert s.held() == [[], ["blinded"], []]


def test_a_side_takes_a_chip_and_the_preview_names_who_is_spared(s):
    seen = s.drag(s.chip("frightened"), s.side("foes"))
    assert all(words in seen for words in ("Foes (2)", "Ogre:", "Troll is immune"))
    assert s.held() == [[], ["blinded", "frightened"], []]


def test_a_side_takes_a_copy(s):
    s.drag(s.badge(s.ogre), s.side("party"))
    assert s.held() == [["blinded"], ["blinded"], []]


def test_a_template_stays_where_it_was_laid_and_takes_a_drop(s):
    s.desk.select([])
    s.grid.use("area")
    s.gm.click(*s.ground(6, 2.9))  # 20 feet around it hold the two foes
    assert "Inside the template (2)" in s.drag(s.chip("prone"), s.ground(6.5, 2.5))
    assert s.held() == [[], ["blinded", "prone"], ["prone"]]
    s.desk.select([s.valeria])
    assert "Drop it on a creature" in s.drag(s.chip("prone"), s.ground(6.5, 2.5))


def test_a_template_in_hand_follows_the_drag(s):
    s.grid.use("area")
    assert "Nobody is there" in s.drag(s.chip("prone"), s.ground(-7, -7))
    s.drag(s.chip("prone"), s.ground(6, 2.9))
    assert s.held() == [[], ["blinded", "prone"], ["prone"]]


def test_a_spells_zone_takes_a_drop_for_those_inside(s):
    fog = from_an_item("fog_cloud")
    s.desk.submit(c.UsePower(who=s.valeria, power=fog, aim=c.Aim(point=(6, 3)), force=True))
    s.gm.finish()
    assert "Inside Fog" in s.drag(s.chip("prone"), s.ground(6.5, 2.5))
    assert s.held() == [[], ["blinded", "prone"], ["prone"]]


def test_everyone_who_will_change_is_outlined_on_the_grid(s):
    s.desk.select([s.ogre, s.troll])
    viewport, point = s.token(s.troll)
    hover(viewport, effect_mime(EffectSpec(what="prone")), point)
    assert s.grid.drops.conditions.targets == (s.ogre, s.troll)
    leave(viewport)
    assert s.grid.drops.conditions.targets == ()


# Without the mouse


def test_a_tokens_menu_adds_ends_copies_and_moves(s):
    def menu(*lines):
        QApplication.processEvents()  # the last menu hands the focus back
        s.grid.setFocus()
        s.gm.press(Key.Key_Menu)
        s.gm.choose(*lines)

    menu("Add a condition", "Dazzled")
    menu("Copy a condition", "Blinded", "Troll")
    menu("Move a condition", "Dazzled", "Party (1)")
    assert s.held() == [["dazzled"], ["blinded"], ["blinded"]]
    s.desk.select([s.ogre, s.troll])
    menu("End a condition", "Blinded\t3 rounds")
    assert s.held() == [["dazzled"], [], []]


def test_a_rows_menu_does_too(s):
    s.gm.row_menu(s.troll, "Add a condition", "Blinded")
    s.gm.row_menu(s.ogre, "End a condition", "Blinded")
    assert s.held() == [[], [], ["blinded"]]


@pytest.mark.parametrize(("key", "kept"), [(Key.Key_C, ["blinded"]), (Key.Key_X, [])])
def test_the_inspector_copies_and_moves_by_key(s, key, kept):
    view = s.screen.inspector.creature.effects.view
    view.setFocus()
    view.setCurrentIndex(view.effects.index(0))
    s.gm.press(key, CTRL)
    s.gm.press(Key.Key_Return)
    assert s.held() == [["blinded"], kept, []]


def test_the_palette_gives_to_a_side_by_key(s):
    s.gm.press(Key.Key_C)
    s.gm.qtbot.keyClicks(s.palette.search, "prone")
    s.gm.press(Key.Key_Return, SHIFT)
    s.gm.choose("Foes (2)")
    assert s.held() == [[], ["blinded", "prone"], ["prone"]]


# Hovering


def test_pointing_at_a_token_tells_each_condition_and_at_a_badge_only_that(s):
    def told(widget, point):
        move(widget, point)
        s.grid.grab()
        return " ".join(line.text for line in s.grid.conditions)

    s.add(s.ogre, "prone")
    assert all(
        w in told(*s.token(s.ogre)) for w in ("Blinded · 3 rounds", "miss outright", "Prone · no time limit")
    )
    assert "Prone" not in (seen := told(*s.badge(s.ogre)))
    assert "Blinded · 3 rounds" in seen


def test_a_rows_icon_tells_its_effect_and_time_left(s):
    s.add(s.ogre, "prone")
    viewport, point = s.icon(s.ogre)
    QApplication.sendEvent(viewport, QHelpEvent(QEvent.Type.ToolTip, point, viewport.mapToGlobal(point)))
    assert [words in QToolTip.text() for words in ("3 rounds", "miss outright", "Prone")] == [
        True,
        True,
        False,
    ]
    QToolTip.hideText()


# The palette


@pytest.mark.parametrize("language", ["en", "pt_BR"])
@pytest.mark.parametrize("size", [(1366, 768), (1280, 720)])
def test_the_whole_palette_shows_and_holds_still(sit, monkeypatch, language, size):
    with using_language(language):
        s = Scene(sit, monkeypatch)
        s.screen.resize(size[0], size[1] - 110)  # less the window's bar, its frame and a task bar
        chips = s.palette.chips

        def places():
            QApplication.processEvents()
            boxes = [chips.visualRect(chips.catalogue.index(row)) for row in range(32)]
            assert all(map(chips.viewport().rect().contains, boxes))
            assert s.screen.height() == size[1] - 110
            return [chips.viewport().mapTo(s.screen, box.topLeft()) for box in boxes]

        before = places()
        for what in ("shaken", "bleeding", "fascinated", "fatigued", "grappled"):
            s.drag(s.chip(what), s.token(s.ogre))
            assert places() == before
        s.desk.select([])
        assert places() == before
        assert len(s.held()[1]) == 6
