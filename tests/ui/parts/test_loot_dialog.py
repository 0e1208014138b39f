"""Handing out the loot by mouse and by keyboard."""

import pytest
from PySide6.QtCore import Qt

from blocks import caster, imported
from cast import OGRE, VALERIA, hurt, play, seat
from limiar.model.commands import EndFight
from limiar.model.items import Gear
from limiar.ui.desk.desk import Desk
from limiar.ui.parts.loot.dialog import LootDialog
from limiar.ui.parts.loot.lists import loot_rows


@pytest.fixture
def won(qtbot):
    ogre = OGRE.but(items=(Gear(id="gem", name="<b>Gem", quantity=2),), coins={"gold": 9})
    table, ana, bia, it = seat(VALERIA.but(items=()), VALERIA.but(name="Bia", items=()), ogre)
    play(table, hurt(it, 999))
    play(table, EndFight())
    dialog = LootDialog(Desk(table))
    with qtbot.waitActive(dialog):
        dialog.show()
        dialog.activateWindow()
    yield dialog, lambda: [table.numbers(who).sheet for who in (ana, bia)]
    dialog.close()


def test_a_digit_gives_the_selection_and_undo_takes_it_back(won, qtbot):
    dialog, sheets = won
    for key in (Qt.Key.Key_Down, Qt.Key.Key_2):
        qtbot.keyClick(dialog.loot_view, key)
    assert [[item.quantity for item in sheet.items] for sheet in sheets()] == [[], [2]]
    qtbot.keyClick(dialog.loot_view, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert dialog.loot.rows[1].text.startswith("<b>Gem ×2")


def test_a_drop_gives_to_the_character_under_it(won):
    dialog, sheets = won
    dragged = dialog.loot.mimeData([dialog.loot_view.currentIndex()])
    dialog.takers.dropMimeData(dragged, Qt.DropAction.CopyAction, -1, -1, dialog.takers.index(1))
    assert [sheet.coins for sheet in sheets()] == [{}, {"gold": 9}]


def test_the_coins_are_split_and_a_stack_is_shared(won):
    dialog, sheets = won
    assert dialog.loot.rows[0].text == "Coins: 9 gp"
    dialog.split.click()
    dialog.give_one.click()
    assert [(sheet.coins["gold"], len(sheet.items)) for sheet in sheets()] == [(5, 1), (4, 0)]
    assert not dialog.split.isEnabled()


def test_a_pasted_foes_magic_armor_is_listed_with_its_bonus():
    text = caster("", ac="19, touch 12, flat-footed 17 (+7 armor, +2 Dex)") + "\nGear +1 chainmail"
    table, _, it = seat(VALERIA, imported(text).sheet)
    play(table, hurt(it, 999))
    play(table, EndFight())
    assert "+1 chainmail · fen seer" in [row.text.lower() for row in loot_rows(table.campaign)]
