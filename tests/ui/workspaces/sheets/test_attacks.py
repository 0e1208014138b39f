from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from cast import VALERIA
from limiar.model.events import DiceRolled
from limiar.model.items import Weapon
from limiar.model.powers import Feature, Form, NaturalAttack
from limiar.ui.kit.popover import Popover


def test_the_keyboard_rolls_a_cell_and_adjusts_it(gm, qtbot, qtmodeltester):
    gm.add(VALERIA)
    qtmodeltester.check(gm.attacks.lines)
    gm.attacks.setCurrentIndex(gm.cell("Attack"))
    qtbot.keyClick(gm.attacks, Qt.Key.Key_Right)
    qtbot.keyClick(gm.attacks, Qt.Key.Key_Return)
    assert [event.dice for event in gm.desk.table.log if isinstance(event, DiceRolled)] == ["1d8+4"]
    qtbot.keyClick(gm.attacks, Qt.Key.Key_Down, Qt.KeyboardModifier.AltModifier)
    qtbot.keyClicks(field := gm.space.findChild(Popover).findChild(QLineEdit), "2")
    qtbot.keyClick(field, Qt.Key.Key_Return)
    assert (gm.column("Attack")[0], gm.column("Damage")[0]) == ("+12", "1d8+6")


def test_the_chevron_opens_the_terms_and_rolls_nothing(gm, qtbot):
    gm.add(VALERIA)
    table, cell = gm.attacks, gm.cell("Damage")
    chevron = table.corner(table.visualRect(cell), table.lines.reading(cell)).center()
    qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=chevron)
    assert gm.space.findChild(Popover).accessibleName() == "Added to 1d8"
    assert not any(isinstance(event, DiceRolled) for event in gm.desk.table.log)


def test_many_weapons_make_no_widgets(gm):
    knives = tuple(Weapon(id=f"knife{n}", name="Knife", place="stowed") for n in range(30))
    _, collector = gm.add(VALERIA, VALERIA.but(items=knives))
    before = len(gm.space.findChildren(QWidget))
    gm.space.show_creature(collector)
    gm.space.sheet.sections.catch_up()
    assert (gm.column("Weapon").count("Knife"), len(gm.space.findChildren(QWidget))) == (30, before)


def test_another_form_lists_its_own_attacks(gm):
    wolf = Form(attacks=(NaturalAttack(name="Bite"),))
    gm.add(VALERIA.but(features=(Feature(name="Wolf", form=wolf),)))
    assert gm.column("Weapon") == ["Bite"]
