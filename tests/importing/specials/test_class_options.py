"""Domain, school and bloodline powers, rage powers and rogue talents, as blocks print them."""

import pytest

from blocks import caster, imported
from cast import afflict, play, seat
from limiar.model import commands as c
from limiar.model.payloads import Reduction
from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers

DUMMY = Sheet(name="Dummy", max_hp=200, abilities={"con": 40})
RAGER = """Fen Reaver CR 7
Human barbarian 8
CE Medium humanoid (human)
Init +1; Senses Perception +11
AC 15, touch 9, flat-footed 14 (+6 armor, +1 Dex, -2 rage)
hp 97 (8d12+40)
Fort +10, Ref +3, Will +4
Defensive Abilities improved uncanny dodge, trap sense +2; DR 2/-
Speed 35 ft.
Melee greataxe +14/+9 (1d12+9/x3)
Special Attacks rage (20 rounds/day), rage powers (increased damage reduction +1, powerful blow +4, \
swift foot, fen totem [lesser])
Str 22, Dex 12, Con 18, Int 8, Wis 10, Cha 10
Base Atk +8; CMB +14; CMD 23
"""


def sheet_of(classes, lines):
    """Its special qualities come last, as in print."""
    above, label, qualities = lines.partition("SQ ")
    return imported(f"{caster(above.strip(), classes=classes)}\n{label}{qualities}").sheet


def own(sheet, key):
    return next(one for one in sheet.features_and_powers if one.key == key)


def strike(table, who, foe, **fields):
    table.throw = lambda dice: 15 if dice.highest == 20 else dice.highest
    table.submit(c.Attack(who=who, target=foe, **fields))
    while table.question:
        table.take_default()
    return table.campaign.creatures[foe]


def test_a_barbarian_printed_in_its_rage_keeps_those_totals_until_the_rage_ends():
    table, it = seat(imported(RAGER).sheet)

    def totals():
        n = table.numbers(it)
        line = n.attack("attack-1")
        saves = (n.save("fort").total, n.save("will").total)
        return (
            n.modifier("str").total,
            n.max_hp.total,
            *saves,
            n.touch_ac.total,
            line.bonus.total,
            line.flat.total,
        )

    assert (*totals(), table.numbers(it).speed().total) == (6, 97, 10, 4, 9, 14, 9, 35)
    assert [(one.key, one.daily_uses) for one in table.numbers(it).powers] == [("powerful_blow", 1)]
    play(table, c.UsePower(who=it, power="powerful_blow", targets=(it,)))
    assert totals()[-1] == 9 + 4
    play(table, c.EndEffects(effects=tuple(one.id for one in table.campaign.creatures[it].effects)))
    play(table, c.Switch(who=it, feature="rage", on=False))  # The fatigue is -1 on every d20.
    assert (*totals(), table.numbers(it).speed().total) == (4, 97 - 16, 7, 1, 11, 11, 6, 30)
    assert table.numbers(it).powers == ()


def test_what_a_list_names_is_played_counted_or_left_as_text():
    sheet = imported(RAGER).sheet
    assert own(sheet, "rage").daily_uses == 20
    assert own(sheet, "increased_damage_reduction").modifiers == ()
    assert own(sheet, "fen_totem").play == "text"
    assert "flanking" in Numbers.fresh(sheet).immunities


def test_a_barbarian_printed_at_rest_can_rage():
    table, it = seat(sheet_of("Human barbarian 9", "Special Attacks greater rage (22 rounds/day)"))
    assert table.numbers(it).modifier("str").total == 2
    play(table, c.Switch(who=it, feature="rage", on=True))
    assert table.numbers(it).modifier("str").total == 4


@pytest.mark.parametrize(
    ("line", "bleed"),
    [
        ("SQ rogue talents (bleeding attack +3, fast stealth)", "3"),
        ("SQ rogue talents (bleeding attack)", "5"),
        ("SQ talentos de ladino (ataque sangrento +2)", "2"),
    ],
)
def test_a_rogues_talent_has_its_printed_number_or_else_its_levels(line, bleed):
    table, it, foe = seat(sheet_of("Human rogue 9", f"Special Attacks sneak attack +5d6\n{line}"), DUMMY)
    afflict(table, foe, "stunned")
    assert [effect.bleed for effect in strike(table, it, foe).records("bleeding")] == [bleed]


def test_printed_dice_uses_rounds_and_dcs_win_over_the_levels():
    lines = """Special Attacks scythe of evil (7 rounds, 3/day), aura of madness (DC 25, 11 rounds/day)
Domain Spell-Like Abilities (CL 9th; concentration +12)
At will-lightning lord (12 bolts/day)
5/day-storm burst (1d6+7 nonlethal), elemental ray (1d6+2 cold), touch of evil (2 rounds)"""
    sheet = sheet_of("Human cleric 9", lines)
    scythe, aura, burst, ray, touch, lord = (
        own(sheet, key)
        for key in (
            "scythe_of_evil",
            "aura_of_madness",
            "storm_burst",
            "elemental_ray",
            "touch_of_evil",
            "lightning_lord",
        )
    )
    assert (scythe.duration.dice, scythe.daily_uses, touch.duration.dice) == ("7", 3, "2")
    assert (aura.triggers[0].save.dc, aura.daily_uses, lord.daily_uses, burst.daily_uses) == (25, 11, 12, 5)
    assert [(one.dice, one.plus, one.type) for one in (*burst.damage, *ray.damage)] == [
        ("1d6+7", 0, "untyped"),
        ("1d6+2", 0, "cold"),
    ]


def test_a_ray_of_no_stated_energy_leaves_the_choice():
    ray = own(sheet_of("", "Spell-Like Abilities (CL 4th)\n5/day-elemental ray"), "elemental_ray")
    assert [one.damage[0].type for one in ray.choices] == ["acid", "cold", "electricity", "fire"]


def test_a_sorcerer_grows_claws_and_another_class_does_not():
    line = "Special Attacks claws (2, 1d6+2 plus 1d6 acid, magic, 6 rounds/day)"
    table, it, foe = seat(sheet_of("Human sorcerer 7/dragon disciple 4", line), DUMMY)
    play(table, c.Switch(who=it, feature="claws", on=True))
    assert strike(table, it, foe, weapon="claw", force=True).wounds == 6 + 3 + 6  # a lone claw, as two hands
    assert own(sheet_of("Human fighter 9", line), "claws").play == "text"


@pytest.mark.parametrize(
    ("says", "played"), [("fire spells deal +1 damage per die", "rules"), ("+1 DC", "text")]
)
def test_only_a_dragons_arcana_adds_to_dice(says, played):
    features = sheet_of("Human sorcerer 9", f"SQ bloodline arcana ({says})").features
    assert [one.play for one in features if one.key.endswith("arcana")] == [played]


def test_what_is_in_the_totals_is_not_counted_again():
    plain, told = (sheet_of("Human diviner 9", line) for line in ("", "SQ forewarned"))
    assert Numbers.fresh(told).initiative.total == Numbers.fresh(plain).initiative.total == 2
    assert own(told, "forewarned").counted


@pytest.mark.parametrize(("line", "taken"), [("SQ ki pool (7 points, magic)", 10), ("", 0)])
def test_a_monks_ki_makes_its_fists_magic(line, taken):
    text = (
        caster("", classes="Human monk 9").replace("club +6 (1d6+2)", "unarmed strike +6 (1d8+2)")
        + f"\n{line}"
    )
    table, it, foe = seat(
        imported(text).sheet, DUMMY.but(reductions=(Reduction(amount=10, bypass=("magic",)),))
    )
    assert strike(table, it, foe).wounds == taken
