import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt

from cast import OGRE
from drag_gestures import drop, hover, leave
from limiar.model.commands import AddCopies, AddEffect, EndFight, SetStep
from limiar.model.payloads import EffectSpec
from limiar.text.language import using_language
from limiar.ui.kit.mime import EFFECT, effect_in, effect_mime
from limiar.ui.parts.conditions.catalogue import Catalogue
from limiar.ui.parts.conditions.drop import carries_condition
from limiar.ui.parts.conditions.preview import preview_html

FRIGHTENED = EffectSpec(what="frightened")


@pytest.mark.parametrize("language", ["en", "pt_BR"])
def test_search_is_blind_to_accents_case_and_language(qtmodeltester, qapp, language):
    with using_language(language):
        catalogue = Catalogue()
    assert catalogue.rowCount() == 34
    qtmodeltester.check(catalogue)
    for text, what in {
        "caido": "prone",
        "CAÍDO": "prone",
        " prone ": "prone",
        "enredado": "entangled",
        "flat-footed": "surprised",
        "Flat footed": "surprised",
    }.items():
        catalogue.search(text)
        assert [effect_in(catalogue.mimeData([catalogue.index(0)])).what, catalogue.rowCount()] == [what, 1]


def test_accents_do_not_disturb_the_order(qapp):
    with using_language("pt_BR"):
        names = [entry.name for entry in Catalogue().rows]
    assert [name for name in names if name.startswith("Pa") or "â" in name] == [
        "Pânico",
        "Paralisado",
        "Pasmo",
    ]


def test_typing_arrows_and_enter_apply_to_the_selection(qtbot, panel):
    search = panel.conditions.search
    panel.conditions.focus_search()
    qtbot.keyClicks(search, "daz")
    qtbot.keyClick(search, Qt.Key.Key_Right)
    qtbot.keyClick(search, Qt.Key.Key_Return)
    assert (panel.held(panel.valeria), search.text()) == (["dazzled"], "")


def test_with_nobody_selected_enter_applies_to_the_active_creature(qtbot, panel):
    desk = panel.desk
    desk.select([])
    qtbot.keyClicks(panel.conditions.search, "prone\r")
    prone = [c.id for c in desk.campaign.creatures.values() if any(e.what == "prone" for e in c.effects)]
    assert prone == [desk.campaign.fight.active]


def test_nothing_found_or_nobody_selected_gets_a_message(qtbot, panel):
    search = panel.conditions.search
    qtbot.keyClicks(search, "zzz\r")
    assert "No condition" in search.error()
    panel.desk.submit(EndFight())
    before = panel.desk.campaign
    panel.desk.select([])
    search.setText("prone")
    qtbot.keyClick(search, Qt.Key.Key_Return)
    assert "Select a creature" in search.error()
    assert panel.desk.campaign is before


def test_a_drop_on_the_selection_reaches_all_of_it_with_one_undo(panel):
    panel.desk.select([panel.valeria, panel.ogre])
    panel.under = panel.valeria
    assert drop(panel, effect_mime(FRIGHTENED))
    assert panel.held(panel.valeria) == panel.held(panel.ogre) == ["frightened"]
    panel.desk.undo()
    assert panel.held(panel.valeria) == panel.held(panel.ogre) == []


def test_a_drop_outside_the_selection_reaches_only_its_target(panel):
    panel.under = panel.ogre
    drop(panel, effect_mime(FRIGHTENED))
    assert (panel.held(panel.valeria), panel.desk.selection) == ([], (panel.ogre,))


def test_the_preview_gives_each_targets_change_or_refusal(panel):
    panel.desk.submit(SetStep(who=panel.ogre, step=1))
    html = preview_html(panel.desk.table, AddEffect(targets=(panel.ogre, panel.troll), spec=FRIGHTENED))
    for words in ("1 → 3", "−1 → −5", "instant", "immune"):
        assert words in html.replace("&nbsp;", " ")
    assert panel.held(panel.ogre) == ["steps"]


def test_the_preview_is_worked_out_once_for_each_target(panel, monkeypatch):
    asked, preview = [], panel.desk.table.preview
    monkeypatch.setattr(panel.desk.table, "preview", lambda c: asked.append(c.targets) or preview(c))
    for x, who in enumerate((panel.ogre, panel.ogre, panel.troll, panel.troll)):
        panel.under = who
        assert hover(panel, effect_mime(FRIGHTENED), QPoint(x, 0), entering=not x)
    leave(panel)
    assert asked == [(panel.ogre,), (panel.troll,)]


def test_foreign_drag_data_is_no_condition(qapp):
    mime = QMimeData()
    mime.setData(EFFECT, b'{"what": "soggy"}')
    assert not carries_condition(mime)


def test_the_preview_names_a_partner_who_changes_too(panel):
    spec = EffectSpec(what="grappled", partner=panel.troll)
    html = preview_html(panel.desk.table, AddEffect(targets=(panel.ogre,), spec=spec))
    assert [name in html for name in ("Ogre", "Troll", "Valéria")] == [True, True, False]


def test_the_preview_names_all_of_a_crowd(panel):
    panel.desk.submit(AddCopies(sheet=OGRE, count=9))
    crowd = tuple(panel.desk.campaign.creatures)[-9:]
    html = preview_html(panel.desk.table, AddEffect(targets=crowd, spec=FRIGHTENED))
    assert all(f"Ogre {number}" in html for number in range(1, 10))
