"""What some kinds of monster are by nature, pasted and then played."""

import pytest

from blocks import block, imported
from cast import hurt, only, place, play, seat
from limiar.content.creatures import creatures
from limiar.model import commands as c
from limiar.model.events import CheckRolled, Damaged, Triggered
from monsters import BEAST, HERO


def test_a_superheated_bite_has_its_fire_once_and_leaves_nothing_to_look_up():
    text = block("bite +9 (1d8+4 plus 3 fire), 2 claws +9 (1d6+4)") + "\nSQ superheated"
    sheet = imported(text).sheet
    assert [[(one.dice, one.type) for one in weapon.extra] for weapon in sheet.weapons] == [
        [("3", "fire")],
        [],
    ]
    assert [one.play for one in sheet.features if one.key == "superheated"] == ["rules"]


@pytest.mark.parametrize(
    ("aura", "squares", "bonus"), [("protective aura", 4, 4), ("magic circle against evil", 2, 2)]
)
def test_a_holy_aura_guards_whoever_is_near_its_living_owner(aura, squares, bonus):
    angel = imported(block(aura=aura, kind="Medium outsider (good)")).sheet
    table, fiend, it, her = seat(BEAST.but(alignment=("evil",)), angel, HERO)
    table.submit(c.SetReactions(targets=(it, her), reactions="brief"))

    def armor_class_at(column):
        place(table, {it: (0, 0), her: (column, 0), fiend: (column, 1)})
        table.submit(c.Attack(who=fiend, target=her))
        against = table.question.against.total
        table.undo()
        return against

    assert [armor_class_at(squares), armor_class_at(squares + 1)] == [18 + bonus, 18]
    place(table, {her: (1, 0)})
    play(table, hurt(it, 500))
    assert armor_class_at(1) == 18


def test_whoever_leaves_one_of_two_auras_keeps_the_other():
    angel = imported(block(aura="protective aura", kind="Medium outsider (good)")).sheet
    table, one, other, her = seat(angel, angel, HERO)
    place(table, {one: (0, 0), other: (2, 0), her: (1, 0)})
    place(table, {one: (20, 0)})
    assert table.numbers(her).profile.hedges == {"evil"}
    place(table, {other: (21, 0)})
    assert not table.numbers(her).profile.hedges


@pytest.mark.parametrize(("size", "dc"), [("large", 15), ("huge", 20), ("colossal", 25)])
def test_a_giant_catches_one_rock_a_round(size, dc):
    thrower = next(one for one in creatures() if one.name.en == "Fire giant").but(size=size)
    catcher = imported(block(defenses="Defensive Abilities rock catching")).sheet.but(role="companion")
    table, it, her = seat(thrower, catcher)
    table.submit(c.SetReactions(targets=(her,), reactions="brief"))
    rock = next(weapon.id for weapon in thrower.weapons if weapon.ranged)
    throw = c.Attack(who=it, target=her, weapon=rock, force=True)
    events = play(table, throw, 19, 19)
    assert only(events, CheckRolled).against.total == dc
    assert not any(isinstance(event, Damaged) for event in events)
    table.submit(throw)
    table.answer(19)
    assert table.question.topic == "damage"


PARTS = (
    "Split (Ex) Slashing and piercing weapons do not hurt it. They part it into two, and one with "
    "14 hit points or less stays whole."
)


def ooze(split="split (piercing and slashing, 14 hp)", text=""):
    sheet = imported(block(defenses=f"Defensive Abilities {split}", text=text, kind="Large ooze")).sheet
    table, it, _ = seat(sheet, HERO)
    table.submit(c.SetReactions(targets=(it,), reactions="brief"))
    place(table, {it: (4, 4)})
    return table, it, table.numbers(it).hp


def halves(table):
    return [table.numbers(who).hp for who, one in table.campaign.creatures.items() if one.side == "foes"]


@pytest.mark.parametrize("printed", [{}, {"split": "split", "text": PARTS}])
def test_a_blade_splits_an_ooze_until_it_is_too_small(printed):
    table, it, hp = ooze(**printed)
    play(table, hurt(it, hp - 29, "untyped"))
    play(table, hurt(it, 9, "slashing"))
    assert halves(table) == [14, 14]
    assert len({at.square for at in table.campaign.fight.combatants.values() if at.square}) == 2
    assert [one.sheet.xp_award for one in table.campaign.creatures.values() if one.side == "foes"][1:] == [0]
    play(table, hurt(it, 9, "slashing"))
    assert halves(table) == [14 - (9 - table.numbers(it).armor_dr.total), 14]


def test_healing_cannot_breed_oozes_without_end():
    table, it, _ = ooze()
    for _ in range(40):
        play(table, hurt(it, 1, "piercing"))
        table.submit(c.Heal(targets=(it,), dice="99", force=True))
    assert len(halves(table)) == 32


def test_a_split_that_needs_a_critical_hit_is_left_to_the_gm():
    table, it, _ = ooze("split (critical hit from a bludgeoning attack, 15 hp)")
    play(table, hurt(it, 9, "bludgeoning"))
    assert len(halves(table)) == 1


@pytest.mark.parametrize("defense", ["never surprised or flat-footed", "natural cunning"])
def test_it_is_not_surprised_before_its_first_turn(defense):
    table, her, it = seat(HERO, imported(block(defenses=f"Defensive Abilities {defense}")).sheet)
    assert "surprised" in table.numbers(it).immunities
    assert "surprised" not in table.numbers(it).conditions + table.numbers(her).conditions


@pytest.mark.parametrize(("kind", "squares", "told"), [("animal", 6, 1), ("animal", 9, 0), ("fey", 6, 0)])
def test_an_unnatural_aura_is_named_once_to_an_animal_within_it(kind, squares, told):
    table, it, other = seat(imported(block(aura="unnatural aura (30 ft.)")).sheet, BEAST.but(type=kind))
    place(table, {it: (0, 0), other: (squares, 0)})
    events = [event for _ in range(4) for event in play(table, c.NextTurn())]
    assert sum(isinstance(event, Triggered) for event in events) == told


def test_a_foul_stench_nauseates():
    text = "Foul Stench (Ex) As stench, but those who fail are nauseated rather than sickened."
    sheet = imported(block(aura="foul stench (DC 12, 1 round)", text=text)).sheet
    ((trigger,),) = (one.triggers for one in sheet.features if one.key == "foul_stench")
    assert (trigger.on, trigger.feet, trigger.save.dc) == ("nearby", 30, 12)
    assert [(one.what, one.rounds.dice) for one in trigger.outcomes] == [("nauseated", "1")]


def test_a_deep_gnome_has_its_bonus_against_dwarves_and_reptilians():
    sheet = imported(block(attacks="+1 to attack vs. dwarven and reptilian humanoids")).sheet
    bonuses = [(one.foe, one.value) for feature in sheet.features for one in feature.modifiers if one.foe]
    assert bonuses == [("dwarf", 1), ("reptilian", 1)]


def test_seeing_in_darkness_is_a_sense_and_leaves_nothing_to_play():
    sheet = imported(block(text="See in Darkness (Su) No darkness hides anything from it.")).sheet
    assert [one.play for one in sheet.features if one.key == "see_in_darkness"] == ["rules"]


def test_a_breath_from_a_table_is_its_first_row_and_the_gm_is_asked():
    lore = (
        "Lurkers doze in the fen for weeks on end, "
        + "and nobody has seen one wake, " * 4
        + "or so they say."
    )
    text = (
        "Breath Weapon (Su) It deals 4d8 points of damage (DC 16 Reflex half). Roll for its kind.\n"
        f"d6 Hide Breath\n1–3 Grey 30-foot cone of cold\n4–6 Brown 50-foot line of acid\n{lore}"
    )
    creature = imported(block(attacks="breath weapon (usable every 1d4 rounds)", text=text))
    (breath,) = creature.sheet.powers
    assert (breath.area.shape, breath.area.feet, breath.damage[0].type) == ("cone", 30, "cold")
    assert (breath.play, [warning.kind for warning in creature.warnings]) == ("rules", ["proposed"])
    assert getattr(breath.text, "en", breath.text).endswith("line of acid")


def test_vermin_traits_leave_nothing_to_play_and_a_wasp_has_its_icon():
    sheet = imported(block(kind="Large vermin").replace("Lurker", "Wasp") + "\nSQ vermin traits").sheet
    assert [one.play for one in sheet.features if one.key == "vermin_traits"] == ["rules"]
    assert sheet.icon == "wasp"


def test_a_wand_on_the_attack_line_is_its_gear_and_no_natural_weapon():
    melee = "club +9 (1d8+4) or wand of shocking grasp +9 touch (1d6 electricity)"
    sheet = imported(block(melee) + "\nCombat Gear wand of shocking grasp (12 charges)").sheet
    assert [weapon.natural for weapon in sheet.weapons] == [None]
    assert [item.spell.key for item in sheet.items if item.kind == "gear"] == ["shocking_grasp"]
