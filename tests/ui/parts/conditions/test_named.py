from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from form_gestures import Typist
from limiar.model.base import Bilingual
from limiar.model.breakdown import Modifier
from limiar.model.commands import AddEffect, EditSheet, SaveEffects
from limiar.model.payloads import EffectSpec
from limiar.ui.parts.conditions.named import NamedEffectPopover

Key = Qt.Key
BLESS = EffectSpec(
    what="custom", name="<b>Zé & Cia</b>", rounds=3, modifiers=(Modifier(stat="ac", value=2, type="luck"),)
)


def details(panel):
    return [row.detail for row in panel.effects.view.effects.rows]


def test_an_effect_is_created_found_applied_and_deleted(panel, qtbot):
    palette = panel.conditions
    palette.new.click()
    popover = QApplication.activePopupWidget()
    editor = popover.editor
    popover.go.click()
    assert editor.name.error()
    editor.name.setText(BLESS.name)
    form = Typist(qtbot, editor)
    form.type("Duration", "3")
    form.click("Add a modifier")
    form.choose("Number changed", "AC")
    form.choose("Bonus type", "Luck")
    form.type("Bonus or penalty", "+2\n")
    assert panel.desk.campaign.saved_effects == (BLESS,)

    qtbot.keyClicks(palette.search, "ze & c")
    qtbot.keyClick(palette.search, Key.Key_Return)
    assert panel.desk.numbers(panel.valeria).ac.total == 20
    assert "+2" in details(panel)[0]

    qtbot.keyClicks(palette.search, "ze & c")
    qtbot.keyClick(palette.search, Key.Key_F2)
    QApplication.activePopupWidget().delete.click()
    assert (panel.desk.campaign.saved_effects, palette.chips.catalogue.rows) == ((), [])


def test_two_effects_cannot_share_a_name(panel):
    panel.desk.submit(SaveEffects(effects=(EffectSpec(what="custom", name="Fome"),)))
    panel.conditions.new.click()
    popover = QApplication.activePopupWidget()
    popover.editor.name.setText("FOME")
    popover.go.click()
    assert popover.editor.name.error()
    popover.close()


def test_editing_a_spec_keeps_what_was_not_touched_and_refuses_bad_input(panel, qtbot):
    spec = BLESS.but(name=Bilingual(en="Bless", pt_BR="Bênção"), item="sword")
    panel.desk.submit(SaveEffects(effects=(spec,)))
    (popover := NamedEffectPopover(panel, panel.desk, spec, new=False)).popup()
    form = Typist(qtbot, popover)
    assert form.type("Duration", "x\n").error()
    form.type("Steps", "2\n")
    assert (popover.isVisible(), form.field("Duration").hasFocus()) == (True, True)
    form.type("Duration", "3\n")
    assert panel.desk.campaign.saved_effects == (spec.but(steps=2),)


def test_a_new_save_ends_fascination(panel):
    panel.desk.submit(AddEffect(targets=(panel.valeria,), spec=EffectSpec(what="fascinated", dc=15)))
    assert panel.effects.new_save.isVisible()
    panel.effects.new_save.click()
    QApplication.activePopupWidget().go.click()
    panel.desk.answer(19)
    assert panel.held(panel.valeria) == []
    assert not panel.effects.new_save.isVisible()


def test_a_grapple_says_who_is_in_control(panel):
    spec = EffectSpec(what="grappled", partner=panel.ogre)
    panel.desk.submit(AddEffect(targets=(panel.valeria,), spec=spec))
    assert details(panel) == ["Ogre is in control"]
    panel.desk.select([panel.ogre])
    assert details(panel) == ["in control of Valéria"]


def test_an_item_at_half_its_hit_points_is_listed_and_repaired(panel, qtbot):
    sheet, view = panel.desk.numbers(panel.valeria).sheet, panel.effects.view
    panel.desk.submit(
        EditSheet(who=panel.valeria, sheet=sheet.with_item(sheet.item("shield").but(damage=10)))
    )
    assert details(panel) == ["Heavy shield · 5/15 hp"]
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.button_rect(0, "repair").center())
    assert details(panel) == []


def test_f1_opens_a_conditions_rule_from_the_palette_and_the_list(panel, qtbot):
    shown, view = [], panel.effects.view
    panel.show_rule = shown.append
    qtbot.keyClicks(panel.conditions.search, "prone")
    qtbot.keyClick(panel.conditions.search, Key.Key_F1)
    panel.desk.submit(AddEffect(targets=(panel.valeria,), spec=EffectSpec(what="blinded")))
    view.setCurrentIndex(view.effects.index(0))
    qtbot.keyClick(view, Key.Key_F1)
    assert shown == ["prone", "blinded"]
