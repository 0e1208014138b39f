"""One search for everything, by keyboard."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from cast import OGRE, VALERIA, seat
from limiar.content.spells import spell
from limiar.model import commands as c
from limiar.model.campaign import Campaign
from limiar.text.language import say


@pytest.fixture
def look_for(qtbot):
    def typed(window, text):
        with qtbot.waitActive(window):
            window.activateWindow()
        qtbot.keyClick(window.focusWidget() or window, Qt.Key.Key_K, Qt.KeyboardModifier.ControlModifier)
        search = QApplication.activePopupWidget()
        search.search.setText(text)
        return search

    return typed


@pytest.fixture
def take(look_for, qtbot):
    return lambda window, text: qtbot.keyClick(look_for(window, text).search, Qt.Key.Key_Return)


@pytest.fixture(params=["en", "pt_BR"])
def fight(open_window, request):
    mage = VALERIA.but(powers=(spell("magic_missile").but(daily_uses=2, caster_level=1),))
    table, her, ogre = seat(mage, OGRE)
    window = open_window(table, request.param)
    return window, her, ogre


def test_menus_workspaces_and_tools_are_found_in_either_language(fight, take):
    window, *_ = fight
    tools = window.stack.built["combat"].grid.tools
    for bestiary, ruler in (("bestiario", "measure a dist"), ("BESTIARY", "medir")):
        take(window, bestiary)
        assert window.workspace == "bestiary"
        take(window, ruler)
        assert (window.workspace, tools.modes["ruler"].isChecked()) == ("combat", True)
        tools.use()
    for stance in ("power attack", "ataque poderoso"):
        box = window.stack.built["combat"].bar.stances["power_attack"]
        before = box.isChecked()
        take(window, stance)
        assert box.isChecked() != before
    for zoom in ("zoom in", "aproximar"):
        before = window.stack.built["combat"].grid.cell
        take(window, zoom)
        assert window.stack.built["combat"].grid.cell > before
    take(window, "tema claro")
    assert window.preferences.settings.theme == "light"


@pytest.mark.parametrize(
    ("typed", "kind"),
    [("longsword", c.Attack), ("trip", c.TryManeuver), ("derrubar", c.TryManeuver), ("misseis", c.UsePower)],
)
def test_whoever_has_the_turn_acts(fight, take, qtbot, typed, kind):
    window, her, ogre = fight
    window.desk.select([ogre])
    take(window, typed)
    if window.desk.aim:
        window.desk.aim(ogre)
    assert (type(window.desk.table.undoes), window.desk.table.undoes.who) == (kind, her)
    assert not getattr(window.desk.table.undoes, "charge", False)


def test_a_condition_goes_on_the_selection_but_elsewhere_it_is_read(fight, take):
    window, _, ogre = fight
    window.desk.select([ogre])
    window.show_workspace("sheets")
    take(window, "caido")
    assert (window.workspace, window.stack.built["rules"].entry_id) == ("rules", "prone")
    assert "prone" not in window.desk.numbers(ogre).conditions
    window.show_workspace("combat")
    take(window, "prone")
    assert "prone" in window.desk.numbers(ogre).conditions


def test_a_spell_that_nobody_has_is_read(fight, take):
    window, *_ = fight
    for typed in ("bola de fogo", "fireball", "bola de f"):
        take(window, typed)
        assert window.stack.built["rules"].entry_id == "spell:fireball"


def test_a_creature_is_selected_shown_or_added(fight, take):
    window, her, _ = fight
    take(window, "valeria")
    assert (window.workspace, window.desk.selection) == ("combat", (her,))
    take(window, "aguia")
    assert (window.workspace, window.stack.built["bestiary"].finder.view.current.en) == ("bestiary", "Eagle")
    take(window, "3 wolves")
    assert (window.workspace, len(window.desk.campaign.fight.combatants)) == ("combat", 5)


def test_the_guide_opens_at_a_section(window, take):
    take(window, "onde ficam os arq")
    assert window.menus.guidance.guide.reader.section_in_view().title == "Where files are kept"


@pytest.mark.parametrize("typed", ["zzzz", "(", "9999 goblin", "0 goblin", "<b>qq"])
def test_nonsense_changes_nothing(window, look_for, qtbot, typed):
    before, search = window.desk.campaign, look_for(window, typed)
    assert search.lines.rows == []
    qtbot.keyClick(search.search, Qt.Key.Key_Return)
    qtbot.keyClick(search.search, Qt.Key.Key_Escape)
    assert (window.desk.campaign is before, QApplication.activePopupWidget()) == (True, None)


def test_it_opens_on_an_empty_campaign_and_offers_nothing_that_is_off(open_window, qtbot):
    window = open_window(Campaign())
    qtbot.mouseClick(window.top_bar.search, Qt.MouseButton.LeftButton)
    search = QApplication.activePopupWidget()
    names = [say(line.name) for line in search.lines.rows]
    assert ("Make the party" in names, "Undo" in names, "End the fight" in names) == (True, False, False)
    search.close()


def test_it_opens_while_a_question_waits_and_for_the_fallen(fight, look_for):
    window, her, ogre = fight
    window.desk.submit(c.Attack(who=her, target=ogre))
    question = window.desk.table.question
    look_for(window, "a").close()
    assert window.desk.table.question == question
    window.desk.cancel()
    window.desk.submit(c.SetStep(who=her, step=5))
    search = look_for(window, "longsword")
    assert search.lines.rows == []
    search.close()


def test_a_new_character_is_made_from_the_search(fight, take):
    window, *_ = fight
    take(window, "novo personagem")
    *_, made = window.desk.campaign.creatures.values()
    assert (window.workspace, len(window.desk.campaign.creatures), made.sheet.role) == ("sheets", 3, "pc")


@pytest.mark.parametrize("typed", ["extended rest", "descanso prolongado"])
def test_a_command_comes_before_the_rule_of_its_name(fight, take, typed):
    window, *_ = fight
    window.desk.submit(c.EndFight())
    take(window, typed)
    assert isinstance(window.desk.table.undoes, c.Rest)
