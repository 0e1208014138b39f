"""Rolling, casting and spending from the sheet, out of a fight."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel, QLineEdit

from cast import OGRE, TROLL, VALERIA
from limiar.content.catalogue import templates
from limiar.content.spells import spell
from limiar.model.commands import EditCreature
from limiar.model.events import CheckRolled, DiceRolled
from limiar.model.payloads import Hurt
from limiar.model.powers import Feature
from limiar.model.sheet import Sheet
from limiar.ui.kit.popover import Popover
from limiar.ui.parts.conditions.palette import ConditionPalette
from limiar.ui.workspaces.sheets.targets import TargetPicker

LEFT = Qt.MouseButton.LeftButton
WIZARD = VALERIA.but(abilities={"int": 18}, caster_level=5, spell_slots=(0, 0, 0, 2))


def aim(gm, name):
    picker = gm.space.findChildren(TargetPicker)[-1]
    gm.qtbot.keyClicks(picker.search, name)
    gm.qtbot.keyClick(picker.search, Qt.Key.Key_Return)
    return picker


@pytest.mark.parametrize(("name", "check", "total"), [("Fortitude", "fort", 18), ("Str", "str", 14)])
def test_a_click_rolls_a_tile_and_shows_the_result(gm, name, check, total):
    gm.add(VALERIA)
    gm.qtbot.mouseClick(gm.tile(name), LEFT)
    gm.desk.answer(10)
    while gm.desk.table.question:
        gm.desk.take_default()
    (rolled,) = [event for event in gm.desk.table.log if isinstance(event, CheckRolled)]
    assert (rolled.check, rolled.roll.total) == (check, total)
    assert gm.every("Log")


def test_the_chevron_and_down_open_the_terms_and_roll_nothing(gm):
    gm.add(VALERIA)
    tile, before = gm.tile("Will"), gm.desk.table.undoes
    gm.qtbot.mouseClick(tile, LEFT, pos=QPoint(tile.width() - 6, 10))
    gm.space.findChild(Popover).close()
    gm.qtbot.keyClick(gm.tile("Reflex"), Qt.Key.Key_Down)
    assert [popover.accessibleName() for popover in gm.space.findChildren(Popover)] == [
        "Will",
        "Reflex",
    ]
    assert gm.desk.table.undoes is before


def test_n_takes_an_adjustment(gm):
    gm.add(VALERIA)
    gm.tile("Power attack").click()
    gm.qtbot.keyClicks(field := gm.space.findChild(Popover).findChild(QLineEdit), "1")
    gm.qtbot.keyClick(field, Qt.Key.Key_Return)
    assert (gm.tile("Power attack").value(), gm.column("Power attack")[0]) == ("4", "−4 / +8")


def test_an_attack_asks_for_its_target(gm, qtmodeltester):
    _, ogre = gm.add(VALERIA, OGRE)
    gm.click_cell("Attack")
    qtmodeltester.check(gm.space.findChild(TargetPicker).model)
    aim(gm, "ogr")
    assert (gm.desk.table.question.target.id, gm.desk.table.question.bonus.total) == (ogre, 12)


def test_an_attack_with_no_target_rolls_its_dice(gm):
    gm.add(VALERIA)
    gm.click_cell("Full attack")
    aim(gm, "")
    rolled = [event.dice for event in gm.desk.table.log if isinstance(event, DiceRolled)]
    assert rolled == ["1d20+12", "2d8+4", "1d20+7", "2d8+4"]


def test_a_spell_is_cast_on_two(gm):
    blast = spell("fireball").but(outcomes=(Hurt(dice="10", type="fire"),))
    _, ogre, troll = gm.add(WIZARD.but(powers=(blast,)), OGRE, TROLL)
    gm.pick_power()
    assert gm.every("Save DC")[0].text() == "DC 17"
    gm.click("Use")
    aim(gm, "ogre")
    gm.qtbot.keyClick(aim(gm, "troll").search, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    saves = {ogre: 2, troll: 19}
    while question := gm.desk.table.question:
        gm.desk.answer(saves[question.who.id]) if question.check == "ref" else gm.desk.take_default(
            only_this=True
        )
    assert (gm.desk.numbers(ogre).hp, gm.desk.numbers(troll).hp) == (20, 58)
    assert gm.every("Spend a use")[0].text() == "Level 3: 1/2"


def test_spells_are_listed_by_level(gm):
    gm.add(WIZARD.but(powers=(*map(spell, ("fireball", "blur", "bless")), templates().powers[-1])))
    listed = [gm.powers.model().index(row).data() for row in range(8)]
    assert listed == [
        "Abilities",
        "Other ability",
        "Level 1",
        "Bless",
        "Level 2",
        "Blur",
        "Level 3",
        "Fireball",
    ]


def test_slots_and_daily_uses_are_spent_with_a_click(gm):
    gm.add(VALERIA.but(features=(Feature(name="Rage", daily_uses=2),)))
    gm.pick_feature()
    for _ in range(3):
        gm.click("Spend a use")
    gm.click("Give a use back")
    assert gm.numbers.creature.spent == {"rage": 1}
    gm.click("Caster level, casting ability and slots")
    gm.type("Level 1", "3\n")
    assert gm.sheet.spell_slots == (0, 3)


def test_surges_and_hero_points_work_out_of_a_fight(gm):
    (who,) = gm.add(VALERIA)
    gm.desk.submit(EditCreature(who=who, hp=50))
    gm.pick("Use a surge", "Second wind")
    gm.pick("Hero point", "Earn one")
    assert (gm.numbers.hp, gm.numbers.surges_left, gm.numbers.hero_points) == (60, 9, 2)


def test_hands_repair_coins_load_and_ammunition(gm):
    gm.add(VALERIA)
    gm.pick_item(2)
    gm.type("Hit points left", "5\n")
    gm.click("Repair")
    assert (gm.tile("AC").value(), gm.every("Repair")) == ("18", [])
    gm.type("Add to the sheet", "longbow\nshortbow\n")
    gm.type("Gold", "100\n")
    texts = [each.text() for each in gm.space.findChildren(QLabel)]
    assert "Main hand: Longsword · Off hand: Heavy shield" in texts
    assert sum(line[5].endswith("Arrows ×20") for line in gm.lines("Gear")) == 2
    assert "5 kg of 150 kg" in texts  # bows of 3 and 2 lb, 3 lb of arrows and 2 lb of coins


def test_a_companion_has_an_owner_and_the_roster_says_so(gm):
    (owner,) = gm.add(VALERIA)
    gm.click("Companion")
    gm.choose("Companion of", "Val")
    assert gm.numbers.creature.owner == owner
    assert gm.space.roster.model.rows[-1].detail.startswith("With Valéria")


def test_the_party_is_shown_side_by_side(gm, qtbot, qtmodeltester):
    valeria, _, _ = gm.add(VALERIA, OGRE, TROLL.but(role="companion"))
    gm.click("Party overview")
    model, view = gm.space.party.model, gm.space.party.view
    qtmodeltester.check(model)
    titles = [line.title for line in model.lines]

    def line(title):
        return [model.index(titles.index(title), column).data() for column in range(model.columnCount())]

    with qtbot.assertNotEmitted(model.modelReset), qtbot.waitSignal(model.dataChanged):
        gm.desk.submit(EditCreature(who=valeria, hp=50))
    assert (line("AC"), line("Hit points"), line("Sense Motive")) == (
        ["18", "16"],
        ["50/72", "63/63"],
        ["13", "10"],
    )
    view.clicked.emit(model.index(titles.index("AC"), 0))
    assert "Heavy shield" in gm.space.findChild(Popover).findChild(QLabel).text()


def test_a_first_level_fighter_takes_under_a_hundred_keys(gm):
    """At one key a second, that is under two minutes."""
    typing = "Brom\nDwarf\nFighter\n16\n12\n16\n\n12\n8\n2\n\n\n\n"
    gear = "waraxe\nscale\nheavy wo\nlight cr\npercep\n"
    gm.click("New character")
    gm.keys(typing)
    gm.type("Add to the sheet", gear)
    assert len(typing + gear) + 2 < 100
    assert [gm.tile(name).value() for name in ("AC", "DR", "Fortitude", "Surges")] == ["16", "2", "+5", "4"]
    assert gm.sheet.item(gm.sheet.weapons[1].ammunition).quantity == 10


def test_an_attack_offers_opponents_before_allies(gm):
    gm.add(VALERIA, VALERIA.but(name="Ana"), TROLL)
    gm.click_cell("Attack")
    assert [target.name for target in gm.space.findChild(TargetPicker).model.rows[1:]] == ["Troll", "Ana"]


def test_the_rails_palette_stays_together_on_a_tall_screen(gm, qtbot):
    gm.add(Sheet(name="Ana"))
    gm.space.resize(1920, 1030)
    gm.look_all_over()
    palette = gm.space.findChild(ConditionPalette)
    qtbot.waitUntil(lambda: palette.chips.y() - palette.search.geometry().bottom() < 20)
    assert palette.y() + palette.search.y() < 60
    assert not palette.chips.verticalScrollBar().isVisible()
