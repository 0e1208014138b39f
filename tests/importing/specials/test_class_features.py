"""Class features as blocks print them: with their picks, their numbers, and nothing counted twice."""

import pytest

from blocks import caster, imported
from cast import afflict, conditions, hurt, place, play, seat, until_turn_of
from limiar.content import named
from limiar.content.building.features import entries_of
from limiar.model import commands as c
from limiar.model.dice import D20
from limiar.model.sheet import Sheet
from limiar.rules.stats.checks import saving_throw
from limiar.rules.stats.numbers import Numbers

DUMMY = Sheet(name="Dummy", max_hp=200, abilities={"con": 40})
CLUB = 6 + 2  # at its most


def sheet_of(classes, lines, **fields):
    """Its special qualities come last, as in print."""
    above, label, qualities = lines.partition("SQ ")
    return imported(f"{caster(above.strip(), classes=classes, **fields)}\n{label}{qualities}").sheet


def own(sheet, key):
    return next(one for one in sheet.features_and_powers if one.key == key)


def run(table, command, d20=15):
    table.throw = lambda dice: d20 if dice == D20 else dice.highest
    before = len(table.log)
    table.submit(command)
    while table.question:
        table.take_default()
    return table.log[before:]


def blow(table, who, foe):
    """Its bonus to hit, and the damage that it adds to the club's."""
    before = table.campaign.creatures[foe].wounds
    events = run(table, c.Attack(who=who, target=foe, force=True))
    roll = next(event.roll for event in events if type(event).__name__ == "Attacked")
    return roll.total - 15, table.campaign.creatures[foe].wounds - before - CLUB


@pytest.mark.parametrize(
    ("printed", "foe", "bonus"),
    [
        ("favored enemy (elves +4, undead +2)", {"subtypes": ("elf",)}, 4),
        ("favored enemy (elves +4, undead +2)", {"subtypes": ("dwarf",)}, 0),
        ("favored enemy (elves +4, humans +2)", {"subtypes": ("elf", "human")}, 4),
        ("favored enemies (humanoid [dwarf] +6)", {"subtypes": ("dwarf",)}, 6),
        ("favored enemy (elves and dwarves) +4", {"subtypes": ("dwarf",)}, 4),
        ("favored enemy (catfolk +2)", {"subtypes": ("catfolk",)}, 2),
        ("favored enemy (evil outsiders +2)", {"type": "outsider", "subtypes": ("evil",)}, 2),
        ("favored enemy (evil outsiders +2)", {"type": "outsider", "subtypes": ("good",)}, 0),
        ("favored enemy (monstrous humanoids +2)", {"type": "monstrous_humanoid"}, 2),
        ("inimigo predileto (anões +4, dragões +2)", {"subtypes": ("dwarf",)}, 4),
    ],
)
@pytest.mark.parametrize("classes", ["Human ranger 9", ""])
def test_a_favored_enemy_is_hit_better_and_harder(classes, printed, foe, bonus):
    table, it, target = seat(sheet_of(classes, f"Special Attacks {printed}"), DUMMY.but(**foe))
    assert blow(table, it, target) == (6 + bonus, bonus)


def test_a_ranger_names_its_quarry_and_lends_half_its_bonus():
    lines = "Special Attacks favored enemy (elves +6)\nSQ hunter's bond (companions), quarry"
    elf = DUMMY.but(subtypes=("elf",))
    table, it, ally, foe, other = seat(sheet_of("Human ranger 11", lines), sheet_of("", ""), elf, elf)
    run(table, c.UsePower(who=it, power="quarry", targets=(foe,)))
    run(table, c.UsePower(who=it, power="hunters_bond_allies", targets=(it, ally)))
    assert [blow(table, *pair) for pair in ((it, foe), (it, other), (ally, foe))] == [
        (14, 6),
        (12, 6),
        (9, 3),
    ]
    alone = sheet_of("Human ranger 11", lines.replace("companions", "animal companion"))
    assert [one.key for one in alone.powers] == ["quarry"]


@pytest.mark.parametrize(
    ("classes", "printed", "after", "guarded"),
    [
        ("Human paladin 9", "smite evil 3/day (+5 attack and AC, +11 damage)", (11, 11), True),
        ("Human paladin 7", "smite evil", (8, 7), True),
        ("", "smite evil 1/day", (8, 9), False),  # a celestial creature's, by its Hit Dice
        ("Human antipaladin 7", "smite good", (8, 7), True),
        ("Human cavalier 7", "challenge 3/day (+7, +2 on attacks)", (6, 7), True),
    ],
)
def test_a_smite_has_its_printed_numbers_or_else_its_levels(classes, printed, after, guarded):
    sheet = sheet_of(classes, f"Special Attacks {printed}")
    table, it, foe = seat(sheet, DUMMY.but(alignment=("good" if "good" in printed else "evil",)))
    assert blow(table, it, foe) == (6, 0)
    run(table, c.UsePower(who=it, power=sheet.powers[0].key, targets=(foe,)))
    assert blow(table, it, foe) == after
    assert any(one.stat == "ac" for one in table.campaign.creatures[it].effects[0].modifiers) == guarded


def test_laying_on_hands_has_its_printed_dice_and_mercies():
    sheet = sheet_of("Human paladin 6", "SQ lay on hands (4d6, 9/day), mercies (dazed, sickened)")
    table, it, ally = seat(sheet, DUMMY)
    play(table, hurt(ally, 50))
    afflict(table, ally, "sickened")
    afflict(table, ally, "shaken")
    run(table, c.UsePower(who=it, power="lay_on_hands", targets=(ally,)))
    assert {"sickened", "shaken"} & set(conditions(table, ally)) == {"shaken"}
    assert table.numbers(it).uses_left(own(sheet, "lay_on_hands")) == 8
    assert own(sheet, "lay_on_hands").outcomes[0].dice == "4d6"


def test_a_monster_lays_on_hands_at_the_level_that_it_states():
    sheet = sheet_of("", "SQ lay on hands (as a 4th-level paladin)")
    power = own(sheet, "lay_on_hands")
    assert (power.outcomes[0].count, power.daily_uses) == (2, 2 + 2)


def test_a_paladins_auras_go_by_one_word():
    text = caster("", classes="Human paladin 9").replace(
        "\nAC ", "\nAura courage (10 ft.), resolve (10 ft.)\nAC "
    )
    sheet = imported(text).sheet
    assert "fear" in Numbers.fresh(sheet).immunities
    assert [own(sheet, key).play for key in ("aura_of_courage", "aura_of_resolve")] == ["rules"] * 2


@pytest.mark.parametrize("note", ["", "; +2 vs. fear"])
def test_bravery_counts_once_whether_or_not_the_saves_repeat_it(note):
    text = caster("", classes="Human fighter 9", saves=f"{note}\nDefensive Abilities bravery +2")
    assert saving_throw(Numbers.fresh(imported(text).sheet).profile, "will", ("fear",)).total == 9 + 2


def test_a_bard_has_the_performances_that_it_lists_with_their_bonuses():
    line = "Special Attacks bardic music 30 rounds/day (countersong, inspire courage +4, inspire greatness)"
    sheet = sheet_of("Human bard 9", line)
    table, it, ally, foe = seat(sheet, sheet_of("", ""), DUMMY)
    assert {one.key: one.daily_uses for one in sheet.features_and_powers if one.pool} == dict.fromkeys(
        ("inspire_courage", "other_performance", "inspire_greatness"), 30
    )
    place(table, {it: (0, 0), ally: (1, 0), foe: (2, 0)})
    run(table, c.Switch(who=it, feature="inspire_courage"))
    assert blow(table, ally, foe) == (6 + 4, 4)
    run(table, c.Switch(who=it, feature="inspire_greatness", force=True))
    run(table, c.UsePower(who=it, power="inspire_greatness", targets=(ally,)))
    until_turn_of(table, it)
    assert (blow(table, ally, foe), table.campaign.creatures[ally].temporary_hp) == ((6 + 2, 0), 20)
    run(table, c.Switch(who=it, feature="inspire_greatness", on=False))
    assert (blow(table, ally, foe), table.campaign.creatures[ally].temporary_hp) == ((6, 0), 0)


def test_a_witchs_hexes_have_her_dc_and_level():
    sheet = sheet_of("Human witch 9", "Special Attacks hexes (evil eye, slumber [DC 21], swamp hag)")
    table, it, foe = seat(sheet, DUMMY)
    assert own(sheet, "slumber").save.dc == 21
    assert own(sheet, "swamp_hag").play == "text"
    run(table, c.UsePower(who=it, power="evil_eye", targets=(foe,), choice=1), d20=20)
    (effect,) = table.campaign.creatures[foe].effects
    assert (effect.rounds, table.numbers(foe).touch_ac.total) == (1, Numbers.fresh(DUMMY).touch_ac.total - 4)
    run(table, c.UsePower(who=it, power="slumber", targets=(foe,), force=True), d20=2)
    assert [one.rounds for one in table.campaign.creatures[foe].records("asleep")] == [9]


@pytest.mark.parametrize(("numbers", "splash", "uses"), [("", 5 + 4, 9 + 4), ("7/day (3d6+2 fire)", 5, 7)])
def test_a_bomb_splashes_its_least(numbers, splash, uses):
    bomb = own(sheet_of("Human alchemist 9", f"Special Attacks bomb {numbers}"), "bomb")
    assert (bomb.splash, bomb.daily_uses) == (splash, uses)


def test_elven_magic_is_in_no_total():
    assert [one.value for one in own(sheet_of("", "SQ elven magic"), "elven_magic").modifiers] == [2]


def test_what_is_only_named_gets_a_summary_and_a_paragraph_is_kept():
    shape = own(sheet_of("", "SQ change shape (heron)"), "change_shape")
    assert shape.name.pt_BR == "Mudar de forma"
    assert all(text.endswith(f"\n{getattr(shape.name, language)} (heron)") for language, text in shape.text)
    told = own(sheet_of("", "SQ freeze\nSPECIAL ABILITIES\nFreeze (Ex) It looks like a reed."), "freeze")
    assert told.text == "It looks like a reed."


@pytest.mark.parametrize("key", named.shelf().files)
def test_every_name_leads_to_a_summary_or_to_its_class(key):
    entry = named.shelf().entry(key)
    for name in (*entry.get("name", ()), *entry.get("aka", ())):
        assert named.entry_named(name)["key"] == key
    for of in entry.get("of", ()):
        assert entry["aka"][0].capitalize() in [one.get("name", [""])[0] for one, _ in entries_of(of)]
    assert "of" in entry or "ancestry" in entry or len(set(entry["text"])) == 2
