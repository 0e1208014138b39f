import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from cast import OGRE, TROLL, VALERIA
from combat_gestures import Gm
from limiar.model.base import Bilingual
from limiar.model.commands import AddMap, EditCreature, Join, Leave, Place
from limiar.model.maps import Map
from limiar.model.payloads import EffectSpec
from limiar.rules.field.positions import feet_between
from limiar.table import Table
from limiar.ui.kit.mime import creature_mime, effect_mime


def drop(widget, mime, point):
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        held = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(widget, kind(QPointF(point), Qt.DropAction.CopyAction, mime, *held))


def lineup(gm):
    return [row.creature.id for row in gm.screen.turns.order.order.rows]


def test_n_starts_the_fight_and_passes_the_turn_but_not_from_a_field(sit):
    gm, _, troll = sit(OGRE, TROLL, start=False)
    gm.press(Qt.Key.Key_N)
    gm.press(Qt.Key.Key_N)
    gm.click(gm.screen.turns.add)
    gm.press(Qt.Key.Key_N)
    assert gm.desk.campaign.fight.active == troll
    assert gm.screen.turns.round.text() == "Round 1"


def test_initiative_is_typed_in_place(sit):
    gm, ogre, troll = sit(OGRE, TROLL)
    gm.click_initiative(troll)
    gm.enter("25")
    gm.qtbot.waitUntil(lambda: lineup(gm) == [troll, ogre])
    assert gm.desk.campaign.fight.slot_of(troll).initiative == 25


def test_the_selection_is_the_desks(sit):
    gm, ogre, troll, valeria = sit(OGRE, TROLL, VALERIA)
    gm.pick(valeria)
    gm.pick(ogre, Qt.KeyboardModifier.ControlModifier)
    assert gm.desk.selection == (valeria, ogre)
    gm.desk.select([troll])
    assert [index.row() for index in gm.screen.turns.order.selectedIndexes()] == [1]


def test_rows_are_dragged_out_of_the_roster_and_along_the_order(sit, qtmodeltester):
    gm, ogre, troll, valeria = sit(OGRE, TROLL, VALERIA, start=False)
    turns = gm.screen.turns
    drop(turns.order.viewport(), creature_mime([valeria]), QPoint(100, 3))
    assert lineup(gm) == [valeria, ogre, troll]
    gm.desk.submit(Leave(targets=(ogre,)))
    qtmodeltester.check(turns.order.model())
    qtmodeltester.check(turns.roster.view.model())
    roster = turns.roster.view.model()
    drop(turns.order.viewport(), roster.mimeData([roster.index(0)]), QPoint(100, 300))
    assert ogre in lineup(gm)
    assert not turns.roster.isVisible()


def test_a_creature_of_another_campaign_cannot_be_dropped(sit):
    gm, ogre = sit(OGRE)
    drop(gm.screen.turns.order.viewport(), creature_mime(["elsewhere"]), QPoint(100, 300))
    assert lineup(gm) == [ogre]


def test_a_condition_drops_on_a_row_and_on_the_inspector(sit):
    gm, _, troll = sit(OGRE, TROLL)
    drop(gm.screen.turns.order.viewport(), effect_mime(EffectSpec(what="prone")), gm.row(troll).center())
    drop(gm.screen.inspector.creature, effect_mime(EffectSpec(what="shaken")), QPoint(20, 20))
    assert [effect.what for effect in gm.desk.campaign.creatures[troll].effects] == ["prone", "shaken"]


@pytest.mark.parametrize("typed", ["6 ogre", "6 OGROS", "6x ogr"])
def test_six_copies_with_initiative_take_three_gestures(sit, typed):
    gm, *_ = sit(OGRE.but(name=Bilingual(en="Ogre", pt_BR="Ogro")), TROLL.but(name="Ogre Mage"))
    gm.click(gm.screen.turns.add)
    gm.enter(typed)
    rows = gm.screen.turns.order.order.rows
    assert gm.gestures == 3
    assert sum(row.creature.sheet.max_hp == OGRE.max_hp for row in rows) == 7
    assert all(row.initiative is not None for row in rows)


@pytest.mark.parametrize("typed", ["6 teapot", "0 ogre", "201 ogre", "6"])
def test_a_bad_entry_adds_nobody(sit, typed):
    gm, ogre = sit(OGRE)
    gm.click(gm.screen.turns.add)
    gm.enter(typed)
    assert gm.screen.turns.add.error()
    assert lineup(gm) == [ogre]


def test_f2_in_the_open_initiative_keeps_what_was_typed(sit):
    gm, ogre, troll = sit(OGRE, TROLL)
    gm.click_initiative(troll)
    gm.press(Qt.Key.Key_2)
    gm.press(Qt.Key.Key_F2)
    gm.enter("5")
    gm.qtbot.waitUntil(lambda: lineup(gm) == [troll, ogre])
    assert gm.desk.campaign.fight.slot_of(troll).initiative == 25


def test_enter_goes_on_to_the_next_initiative_and_never_deals_damage(sit):
    gm, *everyone = sit(VALERIA, OGRE, VALERIA, start=False)
    gm.desk.submit(Leave(targets=tuple(everyone)))
    gm.desk.submit(Join(targets=tuple(everyone)))
    gm.click_initiative(everyone[0])
    for typed in ("9", "18", "12", "7"):
        gm.enter(typed)
    assert [gm.desk.campaign.fight.slot_of(who).initiative for who in everyone] == [9, 12, 18]
    assert not any(creature.wounds for creature in gm.desk.campaign.creatures.values())


def test_n_starts_the_fight_from_an_open_initiative(sit):
    gm, _, troll = sit(OGRE, TROLL, start=False)
    gm.click_initiative(troll)
    for key in (Qt.Key.Key_2, Qt.Key.Key_5, Qt.Key.Key_N):
        gm.press(key)
    assert (gm.desk.campaign.fight.active, gm.desk.selection) == (troll, ())


def test_n_passes_over_a_dying_foe_and_keeps_only_a_target_selected(sit):
    gm, valeria, ogre, friend, troll = sit(VALERIA, OGRE, VALERIA, TROLL)
    gm.desk.submit(EditCreature(who=ogre, hp=-1))
    gm.desk.select([valeria, ogre, troll])
    gm.press(Qt.Key.Key_N)
    assert (gm.desk.campaign.fight.active, gm.desk.table.question) == (friend, None)
    assert gm.desk.selection == (troll,)


def test_reinforcements_arrive_clear_of_the_melee_and_on_this_side_of_a_wall(sit):
    gm, valeria, ogre = sit(VALERIA, OGRE)
    gm.desk.submit(AddMap(map=Map(name="Hall", columns=30, rows=6, walls=((14, 0, 14, 6),))))
    gm.desk.submit(Place(squares={valeria: (10, 2), ogre: (11, 2)}))
    gm.click(gm.screen.turns.add)
    gm.enter("1 ogre")
    *_, (newcomer, at) = gm.desk.campaign.fight.combatants.items()
    assert feet_between(gm.desk.campaign, valeria, newcomer) >= 20
    assert at.square[0] < 14


def test_those_out_of_the_fight_are_folded_away_once_it_starts(sit):
    gm, ogre, _ = sit(OGRE, VALERIA, start=False)
    gm.desk.submit(Leave(targets=(ogre,)))
    roster = gm.screen.turns.roster
    assert roster.view.isVisible()
    gm.press(Qt.Key.Key_N)
    assert (roster.isVisible(), roster.view.isVisible()) == (True, False)


def test_an_empty_campaign_leads_to_the_sheets(qtbot):
    gm = Gm(qtbot, Table())
    with qtbot.waitSignal(gm.desk.navigation.sheet_wanted):
        gm.click(gm.screen.turns.make_party)
    assert not gm.screen.turns.next.isVisible()


@pytest.mark.parametrize("start", [False, True])
@pytest.mark.parametrize("leave", [Qt.Key.Key_Escape, Qt.Key.Key_Return])
def test_one_name_follows_another_until_the_field_is_left(sit, start, leave):
    gm, *_ = sit(OGRE, TROLL, start=start)
    gm.click(gm.screen.turns.add)
    gm.enter("2 ogre")
    gm.enter("troll")
    assert (len(lineup(gm)), gm.screen.focusWidget()) == (5, gm.screen.turns.add)
    active = gm.desk.campaign.fight.active
    gm.press(leave)
    gm.press(Qt.Key.Key_N)
    assert gm.desk.campaign.fight.active != active
