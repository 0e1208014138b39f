from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from limiar.content.items.typed import with_typed_item
from limiar.content.items.vessels import filled
from limiar.model.items import Bane, DamageDice, Gear, StoredSpell, Weapon
from limiar.model.sheet import Sheet
from limiar.text.language import say

SWORD = Weapon(id="sword", name="Heirloom", dice="1d8")


def opened(gm, item):
    gm.add(Sheet(name="Ana", role="pc", items=(item,)))
    gm.look_all_over()
    gm.space.sheet.page.ensureWidgetVisible(gm.listed("Gear"), 0, 250)
    gm.pick_item()
    gm.click("Details")


def test_a_typed_item_grants_a_bonus_and_a_resistance_until_they_are_removed(gm):
    opened(gm, Gear(id="charm", name="Charm"))
    gm.click("What it grants while in use")
    gm.click("Add a modifier")
    gm.choose("Number changed", "AC")
    gm.type("Bonus or penalty", "2\n")
    gm.click("Resistance to each kind of damage")
    gm.type("Fire", "10\n")
    assert gm.type("Fortification (%)", "101\n").error()
    assert (gm.numbers.ac.total, gm.sheet.items[0].gifts.resistances) == (12, (("fire", 10),))
    gm.click("Remove: What it grants while in use")
    assert (gm.numbers.ac.total, gm.sheet.items[0].gifts) == (10, None)


def test_a_weapon_gets_a_bane_and_counts_as_a_kind_by_name(gm):
    opened(gm, SWORD.but(kinds=("war_fan",)))
    gm.click("Range, qualities and extra dice")
    gm.click("Add dice against a kind of foe")
    gm.choose("Against", "Dragon")
    gm.type("Dice", "3d6\n")
    assert gm.sheet.items[0].banes == (Bane(scope="foe:dragon", extra=DamageDice(dice="3d6"), bonus=2),)
    gm.choose("Against", "Evil")
    gm.pick("For feats, counts as", "Longsword")
    assert (gm.sheet.items[0].banes[0].scope, gm.sheet.items[0].kinds) == ("evil", ("war_fan", "longsword"))


def test_a_wands_name_charges_and_level_follow_its_spell(gm):
    opened(gm, filled("wand", "magic_missile", charges=7))
    gm.choose("Spell held", "Fireball")
    wand = gm.sheet.items[0]
    assert (say(wand.name), wand.charges, wand.spell.caster_level) == ("Wand of fireball", 7, 5)
    gm.type("Name of the item", "Old Smoky\n")
    gm.type("Caster level", "9\n")
    gm.choose("Kind of item", "Scroll")
    scroll = gm.sheet.items[0]
    assert (scroll.name, scroll.charges) == ("Old Smoky", None)
    assert scroll.spell == StoredSpell(vessel="scroll", key="fireball", caster_level=9)


def test_ammunition_gets_dice_of_its_own(gm):
    opened(gm, Gear(id="arrows", name="Arrows"))
    gm.click("As ammunition")
    gm.click("Add extra dice")
    gm.type("Dice", "1d4\n")
    assert gm.sheet.items[0].missile.extra == (DamageDice(dice="1d4", type="fire"),)


def test_the_form_of_an_item_leaves_no_widget_behind(gm):
    def widgets():
        gm.look_all_over()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return len(gm.space.findChildren(QWidget))

    [plain] = gm.add(Sheet(name="Bia", role="pc"))
    before = widgets()
    opened(gm, SWORD.but(extra=(DamageDice(dice="1d6"),) * 5))
    gm.click("Range, qualities and extra dice")
    assert widgets() > before + 50
    gm.space.show_creature(plain)
    assert widgets() == before


def test_a_potion_is_drunk_from_its_row_and_a_wand_asks_for_targets(gm, qtbot):
    items = filled("potion", "mage_armor").but(quantity=2), filled("wand", "shield", charges=7)
    gm.add(Sheet(name="Ana", role="pc", caster_level=1, items=items))
    gm.pick_item(0)
    qtbot.keyClick(gm.listed("Gear"), Qt.Key.Key_Return)
    assert (gm.sheet.items[0].quantity, len(gm.numbers.creature.effects)) == (1, 1)
    gm.pick_item(1)
    qtbot.keyClick(gm.listed("Gear"), Qt.Key.Key_Return)
    qtbot.keyClick(gm.field("Search for a target"), Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert (gm.sheet.items[1].charges, len(gm.numbers.creature.effects)) == (6, 2)


def test_the_click_that_opens_a_long_menu_ticks_nothing(gm, qtbot):
    opened(gm, SWORD)
    gm.click("Range, qualities and extra dice")
    menu = gm.every("For feats, counts as", QPushButton)[0].menu()
    menu.popup(QPoint())
    dagger = menu.actionGeometry(next(one for one in menu.actions() if one.text() == "Dagger")).center()
    qtbot.mouseRelease(menu, Qt.MouseButton.LeftButton, pos=dagger)
    assert gm.sheet.items[0].kinds == ()
    qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=dagger)
    assert gm.sheet.items[0].kinds == ("dagger",)
    menu.close()


def test_boots_are_used_from_their_row_and_a_flask_asks_for_its_target(gm, qtbot):
    gm.add(with_typed_item(with_typed_item(Sheet(name="Ana", role="pc"), "boots of speed"), "acid"))
    for place in (0, 1):
        gm.pick_item(place)
        qtbot.keyClick(gm.listed("Gear"), Qt.Key.Key_Return)
    assert (gm.sheet.items[0].charges, gm.numbers.speed().total) == (9, 60)
    assert gm.field("Search for a target").isVisible()
