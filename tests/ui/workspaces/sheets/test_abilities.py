"""Building and changing abilities in the sheet's form."""

import re
from itertools import cycle

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QToolButton

from cast import OGRE, TROLL
from limiar.content.catalogue import templates
from limiar.content.spells import listings, spell
from limiar.model.amounts import Duration, Scale
from limiar.model.breakdown import Modifier
from limiar.model.commands import EditSheet, UsePower
from limiar.model.payloads import AbilityLoss, Course, EffectSpec, End, Hurt, SavingThrow, Trigger
from limiar.model.powers import Area, Feature, Power
from limiar.text.language import say

BARE = OGRE.but(items=())
BOLT = Power(name="Bolt", outcomes=(Hurt(dice="1d6"),))


def opened(gm, sheet):
    (who,) = gm.add(sheet)
    if sheet.powers and not sheet.features:
        gm.pick_power()
    if sheet.features:
        gm.pick_feature()
    gm.click("Details", -1)
    return who


def test_a_poison_is_built_from_nothing(gm):
    gm.add(TROLL.but(features=()))
    gm.take("Venom", "Feat or ability")
    gm.click("Details", -1)
    gm.click("Add a trigger")
    gm.choose("When", "On a wound")
    bite = TROLL.weapons[0]
    gm.pick("With", say(bite.name))
    gm.click("Add a save")
    gm.type("Fixed DC", "17\n")
    gm.pick("Add an outcome", "Ability damage")
    gm.keys("1d4\n")
    gm.choose("Ability score", "Constitution")
    gm.pick("More", "Poison or disease")
    gm.type("Saves in a row to cure", "2\n")
    poison = Trigger(
        on="wound",
        weapons=(bite.id,),
        save=SavingThrow(save="fort", dc=17),
        outcomes=(AbilityLoss(dice="1d4", ability="con"),),
        course=Course(times="6", cure=2),
    )
    assert gm.sheet.features == (Feature(name="Venom", triggers=(poison,)),)


def test_a_breath_is_built_used_and_recharged(gm):
    who = opened(gm, BARE.but(powers=(Power(name="Breath"),)))
    gm.pick("More", "Area")
    gm.choose("Area", "Cone")
    gm.type("Size of the area", "9\n")
    gm.click("Add a save")
    gm.choose("Saving throw", "Reflex")
    gm.choose("Or a DC based on", "Constitution")
    gm.pick("More", "Rounds to recharge")
    gm.keys("3\n")
    area, save = Area(shape="cone", feet=30), SavingThrow(save="ref", dc="con")
    assert gm.sheet.powers == (Power(name="Breath", recharge="3", area=area, save=save),)
    gm.desk.submit(UsePower(who=who, power="breath", targets=(who,)))
    while gm.desk.table.question:
        gm.desk.take_default()
    assert gm.every("Recharge it now")[0].text() == "3 rounds"
    gm.click("Recharge it now")
    assert (gm.numbers.creature.recharging, gm.every("Recharge it now")) == ({}, [])


def test_a_number_grows_with_the_level_and_goes_back(gm):
    opened(gm, BARE.but(caster_level=7, powers=(BOLT,)))
    gm.pick("More", "Times rolled, by level")
    gm.type("At most", "5\n")
    assert gm.sheet.powers[0].outcomes[0].count == Scale(of="caster_level", most=5)
    assert "5d6" in gm.said
    gm.click("Remove: Times rolled")
    assert gm.sheet.powers == (BOLT,)


def test_a_duration_is_typed_or_grows_with_the_level(gm):
    opened(gm, BARE.but(caster_level=4, powers=(Power(name="Daze", outcomes=(EffectSpec(what="dazed"),)),)))
    gm.type("Duration", "1d4 min\n")
    assert gm.sheet.powers[0].outcomes[0].rounds == Duration(dice="1d4", unit="minutes")
    gm.pick("More", "Duration, by level")
    assert ("Duration: 4 rounds" in gm.said, gm.every("Duration", QLineEdit)) == (True, [])


def test_a_rare_field_shows_once_it_is_set(gm):
    who = opened(gm, BARE.but(powers=(BOLT,)))
    assert not gm.every("Most Hit Dice")
    gm.desk.submit(EditSheet(who=who, sheet=BARE.but(powers=(BOLT.but(most_hit_dice=4),))))
    assert gm.field("Most Hit Dice").text() == "4"
    assert "Most Hit Dice" not in [action.text() for action in gm.entries("More")]


def test_what_no_longer_fits_is_unset_in_the_same_step(gm):
    boon = EffectSpec(what="custom", name="Boon", rounds=3, modifiers=(Modifier(stat="ac", value=1),))
    opened(gm, sheet := BARE.but(powers=(Power(name="Bless", outcomes=(boon,)),)))
    gm.choose("Effect", "Stunned")
    assert gm.sheet.powers[0].outcomes == (EffectSpec(what="stunned", rounds=3),)
    gm.desk.undo()
    assert gm.sheet == sheet


@pytest.mark.parametrize(("name", "text"), [("Dice", "1d"), ("Spell level", "10"), ("Uses a day", "x")])
def test_a_bad_value_is_refused_at_its_field(gm, name, text):
    opened(gm, sheet := BARE.but(powers=(BOLT,)))
    assert gm.type(name, text + "\n").error()
    assert gm.sheet == sheet


def test_typing_in_a_part_that_is_undone_harms_nothing(gm):
    opened(gm, sheet := BARE.but(powers=(Power(name="Roar"),)))
    gm.pick("Add an outcome", "Condition")
    gm.type("Duration", "7")
    gm.desk.undo()
    gm.space.finish_typing()
    assert (gm.sheet, gm.every("Duration")) == (sheet, [])


def test_a_weapon_that_is_gone_can_be_unticked(gm):
    opened(gm, BARE.but(features=(Feature(name="Grab", triggers=(Trigger(weapons=("lost",)),)),)))
    gm.pick("With", "A weapon that is gone")
    assert gm.sheet.features[0].triggers == (Trigger(),)


def test_each_ability_says_how_much_is_played_and_opens_to_its_text(gm):
    lore = Feature(name="Lore", text="<b>Knows</b> things.")
    opened(gm, BARE.but(powers=(BOLT, Power(name="Wish")), features=(lore,)))
    for place, gist in enumerate(("Played · 1d6", "Partly played")):
        gm.pick_power(place)
        assert gist in gm.said
    assert "Not played · <b>Knows" in gm.said
    assert [box.toPlainText() for box in gm.every("Description", QPlainTextEdit)] == [lore.text]


def test_no_form_is_built_until_it_is_opened(gm):
    gm.add(BARE.but(powers=(BOLT,) * 3))
    assert "Dice" not in [each.accessibleName() for each in gm.space.findChildren(QLineEdit)]


def test_opening_every_template_and_tabbing_through_changes_none(gm):
    (who,) = gm.add(BARE)
    for power, feature in zip(cycle(templates().powers), templates().features * 2):
        gm.desk.submit(EditSheet(who=who, sheet=(sheet := BARE.but(powers=(power,), features=(feature,)))))
        gm.pick_power()
        gm.pick_feature()
        for fold in gm.space.findChildren(QToolButton):
            if fold.accessibleName() == "Details" and not gm.every("Description", QPlainTextEdit)[1:]:
                fold.click()
        gm.field("Name of the spell or ability").setFocus()
        gm.keys("\t" * 12)
        QApplication.processEvents()
        assert gm.sheet == sheet


def test_opening_the_form_of_any_spell_changes_none(gm):
    spells = tuple(map(spell, list(listings())[::9]))
    opened(gm, sheet := BARE.but(caster_level=9, powers=spells))
    for place in range(len(spells)):
        gm.pick_power(place)
    gm.space.finish_typing()
    assert (gm.sheet, gm.field("Name of the spell or ability").text()) == (sheet, say(spells[-1].name))


def test_a_part_of_a_spell_shows_the_spells_own_dc(gm):
    opened(gm, BARE.but(level=12, abilities={"int": 18}, caster_level=12, powers=(spell("web"),)))
    assert set(re.findall(r"Reflex DC (\d+)", gm.said)) == {"16"}


def test_kinds_are_ticked_by_name_and_a_foreign_subtype_is_kept(gm):
    opened(gm, BARE.but(powers=(BOLT.but(only=("kami",)),)))
    gm.pick("Affects only", "Magical beast")
    gm.pick("Affects only", "Evil")
    assert gm.sheet.powers[0].only == ("kami", "magical_beast", "evil")


def test_other_spells_are_typed_by_name_in_either_language(gm):
    opened(gm, BARE.but(powers=(Power(name="Undo", outcomes=(End(sources=("hold_person_mass",)),)),)))
    field = gm.field("Spells and abilities that it ends")
    gm.type(field.accessibleName(), f"{field.text()}, bola de fogo, Hag's eye\n")
    assert gm.sheet.powers[0].outcomes[0].sources == ("hold_person_mass", "fireball", "hags_eye")


def test_a_modifier_grows_with_the_level_and_waits_for_its_moment(gm):
    opened(gm, BARE.but(features=(Feature(name="Zeal", modifiers=(Modifier(stat="attack", value=1),)),)))
    gm.pick("More", "Bonus or penalty, by level")
    gm.pick("More", "Only when")
    gm.pick("Only when", "In a charge")
    gm.choose("Number changed", "Speed")
    assert gm.sheet.features[0].modifiers == (Modifier(stat="speed", value=Scale(), when=("charge",)),)
