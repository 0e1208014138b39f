import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QPlainTextEdit, QToolButton

from cast import OGRE, TROLL, VALERIA
from limiar.model.base import Bilingual
from limiar.model.breakdown import Modifier
from limiar.model.commands import DeleteCreatures, EditCreature, EditSheet
from limiar.model.items import Armor, DamageDice, Gear, Shield, Weapon
from limiar.model.payloads import EffectSpec, Reduction
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import ABILITIES
from limiar.ui.kit.forms.form import Form
from limiar.ui.kit.layouts import settle_layouts
from limiar.ui.kit.mime import effect_mime
from limiar.ui.kit.popover import Popover
from limiar.ui.parts.explain.tile import NumberTile
from limiar.ui.workspaces.sheets.forms.derived import Figure
from limiar.ui.workspaces.sheets.forms.looks import SheetTile

TILES = ("AC", "Touch", "Surprised", "DR", "Maneuver", "Discipline", "Threshold", "Surges", "Surge value")


def tiles(gm):
    return " ".join(gm.tile(caption).value() for caption in (*TILES, "Power attack"))


def test_valeria_typed_in_by_keyboard_has_her_numbers(gm):
    gm.click("New character")
    gm.keys("Valéria\nHumana\nGuerreira 8\n18\n14\n14\n\n12\n8\n6\n2\n2\n\n")
    gm.type("Base hp", "72\n")
    gm.type("Add to the sheet", "longsword\npeitoral\nescudo pesado de madeira\n")
    gm.listed("Skills").mark("sense_motive")
    gm.type("Base", "2\n")

    assert (gm.sheet.name, gm.sheet.role, gm.tile("Hit points").value()) == ("Valéria", "pc", "72/72")
    assert tiles(gm) == "18 12 16 3 +12 24 14 10 10 3"
    assert [gm.tile(save).value() for save in ("Fortitude", "Reflex", "Will")] == ["+8", "+4", "+3"]
    assert (gm.tile("Total").value(), gm.tile("Passive").value()) == ("+3", "13")
    sword = [gm.column(name)[0] for name in ("Attack", "Damage", "Full attack", "Critical", "Power attack")]
    assert sword == ["+12", "1d8+4", "+12/+7 · 2d8+4", "19–20/×2", "−3 / +6"]
    assert (gm.column("Parry")[:2], gm.column("Item hp")[:2]) == (["22", "26"], ["5", "15"])


def test_switching_creature_shows_its_numbers(gm):
    _, ogre, troll = gm.add(VALERIA, OGRE, TROLL)
    gm.space.show_creature(ogre)
    assert tiles(gm) == "13 8 13 4 +9 18 15 5 6 1"
    gm.space.show_creature(troll)
    assert tiles(gm) == "16 11 14 2 +10 22 23 10 12 2"
    assert (gm.column("Damage")[0], gm.column("Full attack")[1]) == ("1d8+7", "+8/+8 · 1d6+5")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("Level or HD", "0", "from 1 to 99"),
        ("Strength", "100", "from 0 to 99"),
        ("BAB", "1,5", "from 0 to 99"),
        ("Current hp", "73", "to 72"),
        ("Hit points left", "6", "from 0 to 5"),
        ("Speed", "far", "3000 m"),
        ("Speed", "-3", "from 0 m"),
        ("Base dice", "1d", "2d6+3"),
    ],
)
def test_a_bad_value_is_refused_at_the_field(gm, name, text, message):
    gm.add(VALERIA)
    gm.pick_item()
    gm.click("Details")
    before = gm.desk.campaign
    field = gm.type(name, text + "\n")
    assert message in field.error()
    assert (field.text(), field.hasFocus(), gm.desk.campaign) == (text, True, before)


@pytest.mark.parametrize("text", ["1,5", "1.5", "1,5 m", "5 ft"])
def test_distances_take_either_decimal_mark(gm, text):
    gm.add(VALERIA)
    assert gm.type("Speed", text + "\n").text() == "1.5 m"
    assert gm.sheet.speeds == {"land": 5}


def test_one_field_is_one_undo_even_while_it_has_the_focus(gm, qtbot):
    gm.add(VALERIA)
    QShortcut(QKeySequence.StandardKey.Undo, gm.space, gm.desk.undo)
    gm.type("Dexterity", "16\n")
    assert gm.tile("AC").value() == "19"
    qtbot.keySequence(QApplication.focusWidget(), QKeySequence.StandardKey.Undo)
    assert (gm.sheet, gm.field("Dexterity").text(), gm.tile("AC").value()) == (VALERIA, "14", "18")


def test_a_refresh_leaves_typing_alone(gm):
    (who,) = gm.add(VALERIA)
    field = gm.type("Classes", "Guer")
    gm.desk.submit(EditSheet(who=who, sheet=VALERIA.but(classes="Other", bab=9)))
    gm.keys("rilheira\n")
    assert (field.text(), gm.sheet.classes, gm.sheet.bab) == ("Guerrilheira", "Guerrilheira", 9)


def test_half_typed_text_goes_to_its_own_creature(gm, qtbot):
    valeria, ogre = gm.add(VALERIA, OGRE)
    gm.type("Name", "<b>Zé & Cia</b> {0} %1")
    gm.desk.select([ogre])
    assert (gm.field("Name").text(), gm.sheet) == ("Ogre", OGRE)
    qtbot.keyClicks(gm.every("Notes", QPlainTextEdit)[0], "Hungry")
    gm.type("BAB", "wrong")
    gm.desk.select([valeria])
    assert (gm.sheet.name, gm.field("BAB").text(), gm.sheet.notes) == ("<b>Zé & Cia</b> {0} %1", "8", "")
    assert gm.desk.campaign.creatures[ogre].sheet == OGRE.but(notes="Hungry")


def test_typing_in_what_vanishes_harms_nothing(gm):
    valeria, ogre = gm.add(VALERIA, OGRE)
    gm.pick_item(2)
    gm.type("Name of the item", "Gone")
    gm.desk.submit(EditSheet(who=valeria, sheet=VALERIA.but(items=VALERIA.items[:2])))
    gm.type("Name", "Gone")
    gm.desk.submit(DeleteCreatures(targets=(valeria,)))
    gm.desk.select([ogre])
    assert (gm.sheet, gm.field("Name").text()) == (OGRE, "Ogre")


def test_untouched_text_stays_bilingual(gm):
    both = Bilingual(en="Ogre", pt_BR="Ogro")
    gm.add(OGRE.but(name=both, notes=both))
    gm.field("Name").setFocus()
    gm.keys("\t" * 150)
    gm.type("BAB", "4\n")
    assert gm.sheet == OGRE.but(name=both, notes=both, bab=4)


def test_tab_follows_reading_order_through_a_form_made_later(gm):
    gm.add(VALERIA)
    gm.type("Add to the sheet", "adaga\n")
    gm.listed("Gear").setFocus()
    seen = []
    for _ in range(7):
        gm.keys("\t")
        if isinstance(widget := QApplication.focusWidget(), QLineEdit):
            seen.append(widget.accessibleName())
    assert seen == ["Name of the item", "Hit points left", "Platinum"]
    assert [line[0] for line in gm.lines("Gear")] == ["Longsword", "Breastplate", "Heavy shield", "Dagger"]


def test_scores_and_saves_are_typed_in_a_run_with_tab(gm):
    gm.add(Sheet(name=""))
    gm.type("Strength", "18\t17\t16\t15\t14\t13\t")
    assert [gm.sheet.abilities[each] for each in ABILITIES] == [18, 17, 16, 15, 14, 13]
    gm.type("Fortitude, base", "5\t4\t3\t2\t")
    assert (gm.sheet.saves, gm.sheet.natural_armor) == ({"fort": 5, "ref": 4, "will": 3}, 2)


def test_tab_reaches_every_number_and_never_runs_field_roll_field(gm):
    gm.add(VALERIA)
    gm.field("Name").setFocus()
    stops = []
    for _ in range(200):
        gm.keys("\t")
        stops.append(QApplication.focusWidget())
    rolls = [each for each in gm.space.findChildren(SheetTile) if each.isVisible() and each.rolls]
    assert set(rolls) <= set(stops)
    kinds = (
        "f" if isinstance(each, QLineEdit) else "n" if isinstance(each, NumberTile | Figure) else " "
        for each in stops
    )
    assert not re.search("fn{1,2}f", "".join(kinds))


def test_a_number_opens_into_its_terms_and_takes_an_adjustment(gm, qtbot):
    gm.add(VALERIA)
    gm.tile("AC").click()
    popover = gm.space.findChild(Popover)
    assert "Heavy shield" in popover.findChild(QLabel).text()
    qtbot.keyClicks(field := popover.findChild(QLineEdit), "+2")
    qtbot.keyClick(field, Qt.Key.Key_Return)
    assert gm.sheet.adjustments == (Modifier(stat="ac", value=2, type="adjustment"),)
    assert (gm.tile("AC").value(), gm.tile("Touch").value()) == ("20", "12")


def test_gear_is_readied_damaged_and_removed(gm):
    gm.add(VALERIA)
    gm.pick_item(2)
    gm.type("Hit points left", "5\n")
    assert (gm.tile("AC").value(), gm.column("Parry")[1]) == ("17", "25")
    gm.type("Add to the sheet", "ESPADA grande\n")
    assert gm.sheet.items[3].place == "stowed"
    gm.qtbot.keyClick(gm.every("Where it is")[0], Qt.Key.Key_Up)
    assert [weapon.place for weapon in gm.sheet.weapons] == ["stowed", "ready"]
    gm.pick_item(1)
    gm.click("Remove this item")
    assert (gm.tile("DR").value(), len(gm.lines("Gear"))) == ("0", 3)


def test_a_feature_counts_while_it_is_switched_on(gm):
    gm.add(VALERIA.but(items=()))
    gm.take("Frenzy", "Feat or ability")
    gm.click("Details")
    gm.click("Add a modifier")
    gm.choose("Number changed", "Strength")
    gm.type("Bonus or penalty", "4\n")
    assert (gm.sheet.features[0].name, gm.tile("Maneuver").value()) == ("Frenzy", "+14")
    gm.choose("It holds", "While switched on")
    assert gm.tile("Maneuver").value() == "+12"
    gm.click("Switched on")
    assert (gm.numbers.creature.switched_on, gm.tile("Maneuver").value()) == (("frenzy",), "+14")


def test_every_field_of_the_model_has_an_editor(gm, monkeypatch):
    bound = set()

    def spy(method):
        def noted(form, field, *rest):
            bound.add((form.model, field))
            return method(form, field, *rest)

        return noted

    monkeypatch.setattr(Form, "bind", spy(Form.bind))
    monkeypatch.setattr(Form, "rows", spy(Form.rows))
    items = (
        Weapon(id="w", name="", extra=(DamageDice(dice="1"),)),
        *VALERIA.items[1:],
        Gear(id="g", name=""),
    )
    gm.add(VALERIA.but(items=items, reductions=(Reduction(amount=5),)))
    folds = ("Details", "Role,", "Resistances", "Range,", "Caster level,", "All adj")
    opened = set()
    gm.listed("Skills").mark("bluff")
    for place in range(len(items)):
        gm.pick_item(place)
        while (
            closed := {b for b in gm.space.findChildren(QToolButton) if b.accessibleName().startswith(folds)}
            - opened
        ):
            for fold in closed:
                fold.click()
            opened |= closed
    gm.click("Choose a portrait, or drop an image here")
    gm.click("Picture 1")
    models = (Sheet, Weapon, Armor, Shield, Gear, DamageDice)
    missing = {(model, name) for model in models for name in model.model_fields if name not in ("id", "kind")}
    by_other_means = {
        (Sheet, "icon"),
        (Sheet, "portrait"),
        (Sheet, "build"),
        (Sheet, "other_slots"),
        (Sheet, "items"),
        (Sheet, "powers"),
        (Sheet, "features"),
        (Sheet, "talents"),
        (Sheet, "source"),
        *((model, "flung") for model in (Weapon, Armor, Shield, Gear)),  # by a disarm
    }
    assert missing - bound == by_other_means
    assert gm.sheet.icon == "archer"


def test_state_is_edited_on_the_sheet(gm):
    gm.add(VALERIA)
    gm.type("Current hp", "58\n5\n3\n9\n2\n")
    n = gm.numbers
    assert (n.hp, n.creature.temporary_hp, n.creature.nonlethal, n.surges_left, n.hero_points) == (
        58,
        5,
        3,
        9,
        2,
    )


def test_conditions_drop_on_the_sheet_and_on_a_row(gm):
    _, ogre = gm.add(VALERIA, OGRE)

    def drop(widget, point):
        mime = effect_mime(EffectSpec(what="prone"))
        rest = (Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(widget, QDragEnterEvent(point.toPointF(), *rest))
        QApplication.sendEvent(widget, QDropEvent(point.toPointF(), *rest))

    drop(gm.space.sheet, QPoint(40, 40))
    assert gm.tile("AC").value() == "14"
    view, model = gm.space.roster.view, gm.space.roster.model
    drop(view.viewport(), view.visualRect(model.index(model.row_of(ogre))).center())
    assert gm.desk.numbers(ogre).ac.total == 9


def test_a_hidden_sheet_waits_until_it_is_shown(gm):
    (who,) = gm.add(VALERIA)
    gm.space.hide()
    gm.desk.submit(EditCreature(who=who, hp=10))
    assert gm.tile("Hit points").value() == "72/72"
    gm.space.show()
    assert gm.tile("Hit points").value() == "10/72"


def test_print_includes_what_was_being_typed(gm, qtbot):
    (who,) = gm.add(VALERIA)
    gm.type("Name", "Val")
    with qtbot.waitSignal(gm.desk.navigation.print_wanted) as signal:
        gm.click("Print")
    assert (signal.args, gm.sheet.name) == ([[who]], "Val")


def test_typing_is_committed_before_the_window_handles_its_closing(gm):
    gm.add(VALERIA)
    gm.type("Name", "Val")
    QApplication.sendEvent(gm.space, QCloseEvent())
    assert (gm.space.isVisible(), gm.sheet.name) == (True, "Val")


def test_closing_over_a_bad_value_changes_nothing(gm):
    gm.add(VALERIA)
    gm.type("BAB", "x")
    assert (gm.space.close(), gm.sheet) == (True, VALERIA)


def test_what_is_out_of_sight_follows_a_switch_soon_or_on_scrolling(gm, qtbot):
    valeria, ogre = gm.add(VALERIA.but(notes="Hers"), OGRE.but(notes="His"))
    qtbot.waitUntil(lambda: gm.space.sheet.page.verticalScrollBar().maximum() > 0)
    notes = gm.every("Notes", QPlainTextEdit)[0]
    gm.desk.select([ogre])
    qtbot.waitUntil(lambda: notes.toPlainText() == "His")
    gm.desk.select([valeria])
    gm.space.sheet.page.verticalScrollBar().setValue(50)
    assert notes.toPlainText() == "Hers"


def test_the_page_takes_the_height_of_each_sheet_in_turn(gm):
    laden = VALERIA.but(items=tuple(Weapon(id=str(n), name="Sword") for n in range(6)))
    long, short = gm.add(laden, Sheet(name="Grom"))
    gm.space.resize(1366, 2400)  # with every section in sight
    for who in (short, long, short, long):
        gm.space.show_creature(who)
        settle_layouts(10)
        page = gm.space.sheet.page.widget()
        drawn = [part.geometry() for part in page.children() if part.isWidgetType()]
        page.layout().invalidate()
        page.layout().activate()
        settle_layouts(10)
        assert drawn == [part.geometry() for part in page.children() if part.isWidgetType()]
