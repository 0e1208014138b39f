import json

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication, QLineEdit

from cast import OGRE, VALERIA, conditions, hurt, seat
from limiar.content.creatures import creatures
from limiar.model import commands as c
from limiar.model.encounters import Band, Encounter
from limiar.rules.field.positions import feet_between
from limiar.ui.parts.library.listing import describe
from limiar.ui.printing.dialog import PrintDialog
from limiar.ui.workspaces.combat.add_field import AddField
from limiar.ui.workspaces.encounters.bands import CHALLENGE, COUNT, HIDDEN, SIDE

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton


def tab(window):
    window.show_workspace("encounters")
    QApplication.processEvents()
    return window.stack.built["encounters"]


def enter(qtbot, field, text):
    qtbot.keyClicks(field, text)
    qtbot.keyClick(field, Key.Key_Return)


def drag(qtbot, board, who, square):
    to = board.mapFromScene(QPointF(*square) + QPointF(0.5, 0.5))
    qtbot.mousePress(board.viewport(), LEFT, pos=board.token_center(who))
    qtbot.mouseMove(board.viewport(), to)
    qtbot.mouseRelease(board.viewport(), LEFT, pos=to)


@pytest.fixture
def page(window):
    """On the example's ambush: the party, two goblins at the door, and seven hidden foes."""
    return tab(window)


def test_from_an_empty_list_to_a_fight(qtbot, open_window, qtmodeltester):
    window = open_window(seat(VALERIA, OGRE, start=False)[0])
    page, fight = tab(window), window.desk.campaign.fight
    assert not page.board.isVisible()
    qtbot.mouseClick(page.shelf.new, LEFT)
    enter(qtbot, window.focusWidget(), "<b>Ze & Cia</b> {0}")
    enter(qtbot, window.focusWidget(), "3 ogre")
    ((key, encounter),) = window.desk.campaign.encounters.items()
    assert (page.current, encounter.name, encounter.bands[0].count) == (key, "<b>Ze & Cia</b> {0}", 3)
    assert window.desk.campaign.fight is fight
    qtmodeltester.check(page.shelf.model)
    qtmodeltester.check(page.details.table.bands)
    qtbot.mouseClick(page.header.start, LEFT)
    fight = window.desk.campaign.fight
    assert (fight.round, len(fight.combatants), window.stack.built["combat"].isVisible()) == (1, 4, True)


def test_a_drag_is_one_undo_and_the_table_gets_what_the_board_showed(qtbot, window, page):
    before, goblin = window.desk.campaign, page.board.rehearsal.bands[0][0]
    drag(qtbot, page.board, goblin, (3, 6))  # Dagna's
    assert window.desk.campaign is before
    drag(qtbot, page.board, goblin, (5, 8))
    assert page.draft.encounter.bands[0].squares == ((5, 8), (8, 6))
    window.desk.undo()
    assert (window.desk.campaign, page.board.board.tokens[goblin].square) == (before, (8, 4))
    drag(qtbot, page.board, "1", (6, 6))
    qtbot.keyClick(page.board, Key.Key_Up)
    shown = sorted(token.square for token in page.board.board.tokens.values())
    qtbot.mouseClick(page.header.set_up, LEFT)
    fight = window.desk.campaign.fight
    assert sorted(at.square for at in fight.combatants.values()) == shown
    assert (fight.combatants["1"].square, fight.started) == ((6, 5), False)


def test_bands_are_edited_in_place(qtbot, page):
    table = page.details.table
    assert page.details.worth.text() == "CR 9 · 7,200 XP"  # 5 x 400, 1,200, 2 x 1,600 and 800

    def click(row, column):
        cell = table.visualRect(table.model().index(row, column))
        qtbot.mouseClick(table.viewport(), LEFT, pos=cell.center())
        return table.indexWidget(table.currentIndex())

    enter(qtbot, click(0, COUNT), "6")
    qtbot.waitUntil(lambda: page.details.worth.text().endswith(" 8,800 XP"))
    click(1, HIDDEN)
    qtbot.keyClick(table, Key.Key_Space)
    sides = click(2, SIDE)
    qtbot.keyClick(sides.view(), Key.Key_Down)
    qtbot.keyClick(sides.view(), Key.Key_Return)
    bands = page.draft.encounter.bands
    assert (bands[1].hidden, bands[2].side, len(page.board.board.tokens)) == (False, "neutral", 17)
    qtbot.keyClick(table, Key.Key_Delete)
    assert page.draft.encounter.bands == bands[:2] + bands[3:]


def test_half_typed_notes_stay_with_their_encounter(qtbot, window, page):
    first = page.current
    page.details.notes.box.selectAll()
    qtbot.keyClicks(page.details.notes.box, "They flee")
    qtbot.keyClick(page.shelf.list, Key.Key_Down)
    second = page.current
    assert [e.notes == "They flee" for e in window.desk.campaign.encounters.values()] == [True, False]
    window.prefer(language="pt_BR")
    assert tab(window).current == second != first


def test_duplicate_delete_and_undo(qtbot, window, page):
    original = page.draft.encounter
    qtbot.mouseClick(page.shelf.duplicate, LEFT)
    copy = page.current
    assert page.draft.encounter == original.but(name="Ambush at the tollhouse (copy)")
    qtbot.mouseClick(page.shelf.delete, LEFT)
    assert len(page.shelf.model.rows) == 2
    window.desk.undo()
    assert page.current == copy


def test_a_fight_under_way_is_replaced_only_when_forced(qtbot, window, page):
    window.desk.submit(c.StartFight())
    qtbot.mouseClick(page.header.start, LEFT)
    assert (window.desk.campaign.map.columns, page.isVisible()) == (17, True)
    qtbot.keyClick(window, Key.Key_F4)
    assert (window.desk.campaign.map.columns, page.isVisible()) == (18, False)


def test_the_board_shows_none_of_todays_wounds_and_conditions(open_window):
    table, valeria, _ = seat(VALERIA, OGRE, start=False)
    table.submit(hurt(valeria, 40))
    window = open_window(table)
    page = tab(window)
    page.shelf.add_blank()
    drawn = page.board.board.tokens[valeria].look
    assert window.desk.numbers(valeria).track.step
    assert (drawn.health, drawn.steps, drawn.badges) == (None, (), ())


def test_the_present_table_is_kept(qtbot, window, page):
    squares = sorted(at.square for at in window.desk.campaign.fight.combatants.values())
    qtbot.mouseClick(page.shelf.capture, LEFT)
    assert [band.count for band in page.draft.encounter.bands] == [1, 1, 1, 3, 1, 1]
    assert sorted(token.square for token in page.board.board.tokens.values()) == squares


def test_a_map_loaded_here_leaves_the_fight_alone(qtbot, window, page, tmp_path):
    from limiar.ui.shell.map_notice import MapNotice

    size = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 9, "y": 7}, "pixels_per_grid": 50}
    path, fight = tmp_path / "crypt.dd2vtt", window.desk.campaign.fight
    path.write_text(json.dumps({"format": 0.3, "resolution": size, "line_of_sight": []}))
    window.findChild(MapNotice).load(path)
    qtbot.waitUntil(lambda: page.board.desk.campaign.map.columns == 9)
    assert (window.desk.campaign.fight is fight, page.isVisible()) == (True, True)
    assert all(0 <= t.square[0] < 9 and 0 <= t.square[1] < 7 for t in page.board.board.tokens.values())


def test_foes_added_to_a_map_come_into_view(qtbot, page):
    board = page.board
    board.zoom(8)
    enter(qtbot, page.details.picker.findChild(QLineEdit), "troll")
    assert board.viewport().rect().contains(board.token_center(board.rehearsal.bands[-1][0]))


def test_printing_opens_on_the_foes_stat_blocks(qtbot, window, page, tmp_path):
    qtbot.mouseClick(page.header.print, LEFT)
    dialog = window.findChild(PrintDialog)
    assert (dialog.what.currentData(), len(dialog.who.currentData())) == ("statblocks", 9)
    assert "Ambush at the tollhouse" in printed_text(dialog, tmp_path)
    dialog.what.setCurrentIndex(dialog.what.findData("sheets"))
    dialog.who.setCurrentText("The party")
    sheets = printed_text(dialog, tmp_path)
    assert ("The Broken Bridge" in sheets, "Ambush" in sheets) == (True, False)
    dialog.reject()


def printed_text(dialog, folder):
    dialog.save_as(folder / "a.pdf")
    return PdfReader(folder / "a.pdf").pages[0].extract_text()


def test_light_is_chosen_with_the_encounter_and_is_there_when_it_is_set_up(qtbot, window, page):
    light = page.header.light
    light.setCurrentText("Unlit")
    light.activated.emit(light.currentIndex())
    qtbot.mouseClick(page.header.set_up, LEFT)
    assert window.desk.campaign.map.light == "dark"


def test_an_open_field_can_be_sunlit_and_keeps_its_distances(qtbot, window, page):
    desk, light, hero = window.desk, page.header.light, next(iter(window.desk.campaign.creatures))
    orc = next(sheet for sheet in creatures() if sheet.name.en == "Orc")
    bands = (Band(sheet=orc, count=1, squares=((9, 2),)),)
    page.draft.save(field := Encounter(name="Road", bands=bands, party={hero: (-3, 2)}))
    QApplication.processEvents()
    assert light.isVisible()
    light.setCurrentText("Sunlit")
    light.activated.emit(light.currentIndex())
    desk.undo()
    assert page.draft.encounter == field
    desk.redo()
    qtbot.mouseClick(page.header.set_up, LEFT)
    foe = list(desk.campaign.fight.combatants)[-1]
    assert (feet_between(desk.campaign, hero, foe), conditions(desk.table, foe)) == (60, ["dazzled"])


def test_fog_is_chosen_with_the_encounter_and_is_there_when_it_is_set_up(qtbot, window, page):
    fog = page.header.fog
    assert fog.currentData() == window.desk.campaign.maps[page.draft.encounter.map].fog
    for mode in ("none", "brush"):
        fog.setCurrentIndex(fog.findData(mode))
        fog.activated.emit(fog.currentIndex())
        assert window.desk.campaign.maps[page.draft.encounter.map].fog == mode
    qtbot.mouseClick(page.header.set_up, LEFT)
    assert window.desk.campaign.map.fog == "brush"
    tab(window).header.use_map(None)
    assert not fog.isVisible()


def test_a_foe_without_a_rating_is_flagged_until_it_is_given_one(page):
    details = page.details
    details.picker.picked.emit(OGRE.but(challenge="", xp_award=0), 2)
    assert details.uncounted.text().startswith("Not in the total: Ogre.")
    details.table.bands.setData(details.table.bands.index(5, CHALLENGE), "3")
    assert (details.worth.text().endswith(" 8,800 XP"), details.uncounted.isVisible()) == (True, False)


def test_a_built_in_creature_says_so(page):
    page.details.picker.field.setText("troll")
    assert describe(page.details.picker.view.current).endswith("built in")


@pytest.mark.parametrize("typed", ["6 boar", "6 javali"])
def test_reinforcements_come_from_the_library(qtbot, window, typed):
    window.desk.submit(c.StartFight())
    field = window.findChild(AddField)
    qtbot.mouseClick(field, LEFT)
    enter(qtbot, field, typed)
    added = list(window.desk.campaign.creatures.values())[10:]
    assert [one.number for one in added if "boar" in one.sheet.name.en.lower()] == [1, 2, 3, 4, 5, 6]
    assert all(window.desk.campaign.fight.slot_of(one.id).initiative is not None for one in added)


def test_a_long_name_wraps_instead_of_being_cut(qtbot, window, page):
    encounter, table = page.draft.encounter, page.details.table
    band = encounter.bands[0]
    long = band.but(sheet=band.sheet.but(name="Dragon, Primal, Magma, Young Adult, Advanced"))
    table.bands.edited.emit(0, long)
    qtbot.waitUntil(lambda: table.rowHeight(0) > table.rowHeight(1))
