import random

import pytest

from limiar import Sheet, build_sheet
from limiar.content import spellbook
from limiar.content.building import editing
from limiar.content.building.ancestries import ancestries, ancestry_named
from limiar.content.building.applying import build_of
from limiar.content.building.classes import stock_classes
from limiar.content.building.leveling import level_down, level_up, to_choose
from limiar.content.building.terms import terms_of
from limiar.content.spells import spell
from limiar.model.base import Bilingual
from limiar.model.builds import OwnClass, Spellcasting
from limiar.model.powers import Feature
from limiar.rules.stats.numbers import Numbers

BLANK = Sheet(name="", role="pc")
TYPED = Sheet(
    name="",
    ancestry="Anão",
    classes="Guerreiro 5",
    level=5,
    bab=5,
    max_hp=51,
    saves={"fort": 4, "ref": 1, "will": 1},
    abilities={"con": 14},
    speeds={"land": 20},
    skills={"climb": 8},
)


def typed(sheet, **changes):
    return editing.followed(sheet, sheet.edited(**changes))


def numbers(sheet):
    return (
        sheet.level,
        sheet.bab,
        sheet.max_hp,
        *(sheet.saves.get(save, 0) for save in ("fort", "ref", "will")),
    )


def keys(abilities):
    return {one.key for one in abilities}


def test_a_dwarven_cleric_in_portuguese_with_the_scores_typed_last():
    sheet = typed(typed(typed(BLANK, ancestry="Anã"), classes="Clériga 5"), abilities={"con": 14, "wis": 18})
    assert numbers(sheet) == (5, 3, 8 + 4 * 5 + 10, 4, 1, 4)
    assert (sheet.size, sheet.speeds, sheet.senses.pt_BR) == ("medium", {"land": 20}, "visão no escuro 18 m")
    assert (sheet.spell_slots, sheet.domain_slots) == ((4, 4, 3, 2), True)
    assert (sheet.caster_level, sheet.casting_ability, sheet.icon) == (5, "wis", "cleric")
    assert keys(sheet.features_and_powers) >= {"hardy", "channel_to_heal", "channel_to_harm"}
    assert (sheet.ancestry, sheet.classes) == ("Anã", "Clériga 5")
    assert Sheet.model_validate_json(sheet.model_dump_json()) == sheet


@pytest.mark.parametrize(
    "text",
    ["Fighter 4 / Wizard 3", "guerreira 4, maga 3", "Fighter (archer) 4 wizard 3", "Guerreiro 4/Evocador 3"],
)
def test_each_class_has_its_term(text):
    sheet = typed(BLANK, classes=text)
    terms = terms_of(sheet.build)
    assert numbers(sheet) == (7, 5, 10 + 3 * 6 + 3 * 4, 5, 2, 4)
    assert [(term.name.en, term.value) for term in terms.bab.terms] == [("Fighter", 4), ("Wizard", 1)]
    assert (terms.skill_points.total, terms.feats.total, sheet.caster_level) == (14, 4 + 3, 3)
    assert sheet.domain_slots == ("Evocador" in text)


def test_ancestries():
    assert [
        getattr(ancestry_named(name), "key", None)
        for name in ("MEIO-ELFA", "half orc", "Elf (wild)", "Tengu")
    ] == ["half_elf", "half_orc", "elf", None]
    assert ancestries()["dwarf"].scores == {"con": 2, "wis": 2, "cha": -2}
    halfling = typed(typed(BLANK, ancestry="Dwarf"), ancestry="Halfling")
    assert (halfling.size, halfling.speeds["land"], halfling.senses) == ("small", 20, "")
    assert (halfling.subtypes, Numbers.fresh(halfling).save("ref").total) == (("halfling",), 1)
    assert typed(halfling, ancestry="Tengu").but(build=None, icon="") == BLANK.but(ancestry="Tengu")


def test_what_the_gm_typed_or_changed_stays():
    sheet = typed(BLANK, classes="Barbarian 4")
    rage, _, *rest = sheet.features
    sheet = typed(
        sheet, max_hp=sheet.max_hp + 4, features=(rage.but(text="Grr"), *rest, Feature(name="Mine"))
    )
    assert typed(sheet, abilities={"str": 18}).features == sheet.features
    raised = typed(sheet, classes="Barbarian 5")
    assert raised.max_hp == 12 + 4 * 7 + 4
    assert raised.features[0].daily_uses == 4 + 2 * 4
    assert keys(raised.features) - keys(sheet.features) == {"improved_uncanny_dodge"}
    assert "fast_movement" in keys(editing.with_features(raised, "fast_movement").features)


def test_a_slip_in_the_name_costs_nothing():
    sheet = typed(typed(BLANK, classes="Rogue 5"), max_hp=40)
    assert typed(typed(sheet, classes="Roge 5"), classes="Rogue 5") == sheet
    assert numbers(typed(typed(typed(BLANK, classes="Rogue 5"), classes=""), classes="Wizard 2")) == (
        2,
        1,
        10,
        0,
        0,
        3,
    )


def test_numbers_typed_before_the_class_are_not_counted_twice():
    assert numbers(typed(TYPED.but(classes=""), classes="Fighter 5")) == numbers(TYPED)


def test_hit_points_typed_before_constitution_already_hold_it():
    sheet = typed(typed(typed(BLANK, classes="Fighter 5"), max_hp=51), abilities={"con": 14})
    assert (sheet.max_hp, typed(sheet, abilities={"con": 16}).max_hp) == (51, 56)


def test_an_old_sheet_keeps_its_numbers_and_rises_by_the_difference():
    assert typed(TYPED, name="Borin", abilities={"con": 16}).but(name="", abilities={"con": 14}) == TYPED
    assert numbers(typed(TYPED, classes="")) == numbers(TYPED)
    step = level_up(TYPED, "fighter")
    assert numbers(step.sheet) == (6, 6, 59, 5, 2, 2) == numbers(typed(TYPED, classes="Guerreiro 6"))
    assert (step.sheet.classes, step.sheet.speeds, step.sheet.features) == ("Guerreiro 6", {"land": 20}, ())
    assert keys(step.unlisted) == {"bravery"}
    assert editing.with_ranks(step.sheet, "climb", 6).skills == {"climb": 9}
    assert keys(editing.with_choice(TYPED, "weapon_group", "axes_group").features) == {"weapon_training"}


def test_an_old_sheet_with_only_its_classes_typed_gets_its_numbers():
    bare = Sheet(name="", classes="Cleric 5", level=5, caster_level=5, casting_ability="wis")
    assert level_up(bare, "cleric").sheet.but(icon="cleric") == typed(Sheet(name=""), classes="Cleric 6")


def test_an_unknown_class_is_text_until_the_gm_defines_it():
    sheet = typed(BLANK, classes="Runista 4 / Psion 2")
    assert numbers(sheet) == (6, 0, 8, 0, 0, 0)
    casting = Spellcasting(ability="cha", table="bard")
    sheet = editing.with_own_class(
        sheet, OwnClass(name="Runista", hit_die=10, bab="full", good_saves=("ref",), casting=casting)
    )
    assert numbers(sheet) == (6, 4, 28, 1, 4, 1)
    assert (sheet.spell_slots, sheet.caster_level, sheet.casting_ability) == ((0, 3, 1), 4, "cha")
    assert level_up(sheet, "Runista").sheet.classes == "Runista 5 / Psion 2"


def test_the_gms_class_may_hold_the_name_of_another():
    own = OwnClass(name="Mago de Guerra", hit_die=10, bab="full")
    sheet = editing.with_own_class(typed(BLANK, classes="Mago de Guerra 2"), own)
    assert (numbers(sheet), sheet.spell_slots, sheet.features) == ((2, 2, 16, 0, 0, 0), (), ())
    assert editing.without_own_class(sheet, own).bab == 1


def test_rolls_and_ranks():
    sheet = level_up(build_sheet("", "Human", {"wizard": 1}, {"con": 6, "int": 16}), "wizard", roll=1).sheet
    assert sheet.max_hp == 4 + 1
    sheet = editing.with_ranks(editing.with_ranks(sheet, "spellcraft", 2), "stealth", 1)
    assert sheet.skills == {"spellcraft": 5, "stealth": 1}
    assert {one.what: one.many for one in to_choose(sheet) if not one.choice} == {
        "feat": 2,
        "skill_points": 12 - 3,
        "spellbook": 3 + 3 + 2,
    }
    assert level_up(sheet, "rogue").sheet.skills["stealth"] == 4
    for bad in (lambda: level_up(sheet, "wizard", roll=0), lambda: editing.with_ranks(sheet, "luck", 1)):
        with pytest.raises(ValueError, match="validation"):
            bad()


def test_a_step_tells_what_changes_and_what_is_left():
    step = level_up(build_sheet("", "Elf", {"sorcerer": 3}, {"cha": 16}), "sorcerer", roll=2)
    assert [(one.what, one.old, one.new, one.spell_level) for one in step.changes] == [
        ("level", 3, 4, None),
        ("max_hp", 14, 16, None),
        ("bab", 1, 2, None),
        ("will", 3, 4, None),
        ("caster_level", 3, 4, None),
        ("slots", 6, 7, 1),
        ("slots", 0, 4, 2),
    ]
    assert {(one.what, one.many, one.spell_level) for one in step.pending} == {
        ("skill_points", 2, None),
        ("ability_increase", 1, None),
        ("spells_known", 1, 0),
        ("spells_known", 1, 2),
    }


def test_prerequisites_are_advice():
    sheet = build_sheet("", "Human", {"fighter": 5}, {}, ["Vital Strike", "Juggling"])
    assert keys(sheet.features) >= {"vital_strike", "juggling"}
    step = level_up(sheet, "Guerreira")
    assert ("vital_strike" in keys(step.opened), step.unmet) == (True, [])
    assert [(one.what, one.many) for one in step.pending] == [("bonus_feat", 1), ("skill_points", 3)]
    assert [(feat.key, need.kind) for feat, (need,) in level_down(step.sheet).unmet] == [
        ("vital_strike", "bab")
    ]


@pytest.mark.parametrize(
    ("text", "name", "raised"),
    [
        ("Clérigo de 6º nível", "cleric", "Clérigo de 7º nível"),
        ("Druid (2nd circle) 3 (Guide 98)", "druid", "Druid (2nd circle) 4 (Guide 98)"),
        ("Clériga 5", "Maga", "Clériga 5 / Maga 1"),
        ("Monk", "monk", "Monk 2"),
        (
            Bilingual(en="Cleric 5", pt_BR="Clérigo 5"),
            "rogue",
            Bilingual(en="Cleric 5 / Rogue 1", pt_BR="Clérigo 5 / Ladino 1"),
        ),
    ],
)
def test_the_gms_words_are_kept(text, name, raised):
    assert level_up(typed(BLANK, classes=text), name).sheet.classes == raised


def test_a_monster_adds_class_levels_to_its_hit_dice():
    ogre = Sheet(name="", level=4, bab=3, max_hp=30, saves={"fort": 4}, abilities={"con": 15})
    raised = level_up(ogre, "barbarian").sheet
    assert numbers(raised) == (5, 4, 39, 6, 0, 0)
    assert numbers(level_up(raised, "barbarian").sheet) == (6, 5, 48, 7, 0, 0)
    assert numbers(level_down(raised).sheet) == numbers(ogre)


def test_two_casters_keep_their_own_slots_and_levels():
    sheet = build_sheet("", "", {"cleric": 2, "wizard": 2}, {"wis": 14, "int": 10})
    sheet = typed(sheet, powers=(*sheet.powers, spell("bless", "cleric")), spell_slots=(4, 4))
    sheet = level_up(sheet, "wizard").sheet
    assert (sheet.caster_level, sheet.casting_ability, sheet.spell_slots) == (3, "int", (4, 2, 1))
    assert (sheet.other_slots["cleric"].daily, sheet.other_slots["cleric"].domain) == ((4, 4), True)
    bless = sheet.powers[-1]
    assert (bless.caster_level, bless.ability) == (2, "wis")
    assert Numbers.fresh(sheet).allowance(bless) == ("slot:1:cleric", 4)
    sheet = level_down(sheet).sheet
    assert (sheet.powers[-1].caster_level, sheet.spell_slots, list(sheet.other_slots)) == (
        None,
        (4, 4),
        ["wizard"],
    )


@pytest.mark.parametrize("seed", range(3))
def test_level_by_level_is_the_same_as_all_at_once_and_can_be_walked_back(seed):
    dice = random.Random(seed)
    names = dice.sample([key for key, each in stock_classes().items() if each.progression], 3)
    scores = {ability: dice.randint(5, 20) for ability in ("con", "int", "wis", "cha")}
    sheets = [build_sheet("", dice.choice(list(ancestries())), {names[0]: 1}, scores)]
    for _ in range(9):
        sheets.append(level_up(sheets[-1], dice.choice(names)).sheet)

    def gist(sheet):
        slots = sheet.spell_slots, sheet.other_slots, sheet.caster_level, sheet.domain_slots
        return numbers(sheet), slots, sheet.classes, {one.key: one for one in sheet.features_and_powers}

    sheet = sheets[-1]
    assert gist(sheet) == gist(build_sheet("", sheet.ancestry, build_of(sheet).classes, scores))
    for earlier in reversed(sheets[:-1]):
        sheet = level_down(sheet).sheet
        assert gist(sheet) == gist(earlier)


def test_items_are_what_a_gm_would_type():
    gear = ["+1 longsword", "Cota de malha", "heavy steel shield", "Rope", "ring"]
    sheet = build_sheet("", "Halfling", {"fighter": 1}, {"str": 14}, items=gear)
    assert [(item.kind, item.place) for item in sheet.items] == [
        (kind, "ready") for kind in ("weapon", "armor", "shield", "gear", "gear")
    ]
    line = Numbers.fresh(sheet).attack(sheet.items[0].id)
    assert (line.bonus.total, str(line.damage())) == (1 + 2 + 1 + 1, "1d6+3")


@pytest.mark.parametrize("classes", [{"fighter": 0}, {"fighter": 60, "rogue": 60}, {"fighter": "4"}])
def test_bad_levels_are_refused(classes):
    with pytest.raises(ValueError, match="level"):
        build_sheet("", "", classes, {})


def test_each_class_prepares_in_its_own_slots():
    sheet = build_sheet("", "", {"wizard": 5, "cleric": 1}, {"wis": 12})
    for key in ("bless", "magic_missile"):
        sheet = spellbook.added(sheet, spellbook.learned(sheet, key))
    assert {one.spell_level for one in spellbook.on_offer(sheet) if one.caster == "cleric"} == {0, 1}
    (cure,) = [one for one in sheet.powers if one.casting == "converted"]
    assert [one.key for one in Numbers.fresh(sheet).convertible(cure)] == ["bless"]
    raised = typed(sheet, classes="Wizard 5 / Cleric 3")
    assert [(one.key, one.caster_level) for one in raised.powers if one.casting == "converted"] == [
        ("cure_light_wounds", 3),
        ("cure_moderate_wounds", 3),
    ]


def test_a_class_gives_the_alignment_that_it_requires_unless_one_was_typed():
    paladin = typed(BLANK, classes="Paladin 7")
    assert set(paladin.alignment) == {"lawful", "good"}
    assert typed(paladin, classes="Fighter 7").alignment == ()
    assert typed(BLANK, classes="Monk 2").alignment == ("lawful",)
    fallen = typed(paladin, alignment=("evil",))
    assert typed(fallen, classes="Paladin 8").alignment == ("evil",)
