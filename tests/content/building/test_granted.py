"""Domains, schools, bloodlines, rage powers and rogue talents, on built characters."""

import random
import re

import pytest

from cast import OGRE, afflict, conditions, hurt, place, play, refusal, seat, until_turn_of
from limiar import Sheet, build_sheet
from limiar.content import spellbook
from limiar.content.building.choices import all_choices, choices_of
from limiar.content.building.editing import with_choice
from limiar.content.building.granted import granted
from limiar.content.building.leveling import level_up, to_choose
from limiar.content.granted import SHELVES, key_named, shelf_of
from limiar.content.spells import listings, spell
from limiar.forecast.suggestion import suggest
from limiar.model import commands as c
from limiar.model.breakdown import Modifier
from limiar.model.builds import Build
from limiar.model.campaign import Campaign
from limiar.model.events import FeatureSwitched, PowerUsed
from limiar.model.options import Options
from limiar.model.payloads import Reduction
from limiar.model.powers import Feature, Power
from limiar.rules.stats.numbers import Numbers
from limiar.text.events import event_text
from limiar.text.language import say, using_language
from limiar.text.summaries import ability_summary
from playthrough import PREY, check_stored, questions

DUMMY = Sheet(name="Dummy", max_hp=200, abilities={"con": 40})
ENTRIES = [(shelf, key) for shelf in SHELVES for key in shelf_of(shelf).files]


def hero(key, level, choice, *picks, items=(), **scores):
    return with_choice(build_sheet("Hero", "", {key: level}, scores, (), items), choice, *picks)


def own(sheet, key):
    return next(one for one in sheet.features_and_powers if one.key == key)


def finish(table, command, die=None):
    """Every d20 shows 15, and every other die `die` or its most."""
    table.throw = lambda dice: (
        15 if dice.highest == 20 else dice.highest if die is None else dice.flat + die * dice.groups[0][0]
    )
    table.submit(command)
    while table.question:
        table.take_default()


def wounds(table, who):
    return table.campaign.creatures[who].wounds


def test_every_option_names_entries_and_spells_that_exist_and_every_entry_is_given():
    given = set()
    for choice in all_choices().values():
        for option in choice.options.values():
            given.update((choice.shelf, key) for key in option.gives)
            assert len(option.spells) in (0, 9)
            assert set(option.spells) <= listings().keys()
    assert given == set(ENTRIES)
    assert len(all_choices()["domain"].options) == 33 + 1  # and "another"


@pytest.mark.parametrize(("shelf", "key"), ENTRIES)
def test_an_entry_has_its_words_and_plays(qapp, shelf, key):
    for level in (1, 20):
        ability = granted(shelf, key, level, "wis", Build(scores={"wis": 16}))
    assert key_named(shelf, ability.name.en) == key_named(shelf, ability.name.pt_BR) == key
    assert ability.text.en != ability.text.pt_BR
    user = build_sheet("Hero", "", {"barbarian": 9}, {"wis": 16}, (), ("club",))
    kind = "powers" if isinstance(ability, Power) else "features"
    user = user.edited(**{kind: (*getattr(user, kind), ability)}, sneak_dice=1)
    table, who, prey = seat(user, PREY.but(role="monster"), campaign=Campaign(options=Options(cards=False)))
    place(table, {who: (0, 0), prey: (1, 0)})
    powers = [ability] if isinstance(ability, Power) else ability.powers
    switch = "rage" if powers and isinstance(ability, Feature) else ability.key
    commands = [c.Switch(who=who, feature=switch)] * (getattr(own(user, switch), "use", "") == "switch")
    for power in powers:
        aim = c.Aim(point=(1.5, 0.5)) if power.area and not power.area.centered else None
        targets = () if power.area else (who if power.helps or power.range == 0 else prey,)
        commands.append(c.UsePower(who=who, power=power.key, targets=targets, aim=aim))
    rng = random.Random(key)
    for command in (*commands, c.NextTurn(), c.NextTurn()) if commands else ():
        list(questions(table, command, rng))
    check_stored(table)
    done = [event.name for event in table.log if isinstance(event, PowerUsed | FeatureSwitched)]
    assert (ability.name in done) == bool(commands)
    for language in ("en", "pt_BR"):
        with using_language(language):
            said = [
                say(ability.text),
                ability_summary(ability, table.numbers(who)),
                *map(event_text, table.log),
            ]
        assert not re.search(r"[{}$]|%n|None", " ".join(said))


def test_a_domain_gives_its_powers_as_the_levels_come():
    cleric = hero("cleric", 5, "domain", "fire", "travel", wis=16)
    assert (own(cleric, "fire_bolt").daily_uses, Numbers.fresh(cleric).speed().total) == (6, 40)
    assert "fire" not in Numbers.fresh(cleric).profile.resistances
    cleric = level_up(cleric, "cleric").sheet
    assert Numbers.fresh(cleric).profile.resistances["fire"] == 10
    table, her, foe = seat(cleric, DUMMY)
    finish(table, c.UsePower(who=her, power="fire_bolt", targets=(foe,)))
    assert wounds(table, foe) == 6 + 3
    changed = with_choice(cleric, "domain", "water", "travel")
    assert {one.key for one in changed.powers} & {"fire_bolt", "icicle"} == {"icicle"}


def test_a_domains_spells_are_on_offer_for_its_slots():
    offered = spellbook.on_offer(hero("cleric", 5, "domain", "fire", "another", wis=16))
    in_slots = {one.key: one.spell_level for one in offered if one.casting == "domain"}
    assert in_slots == {"burning_hands": 1, "produce_flame": 2, "fireball": 3}


def test_a_druid_chooses_a_domain_only_if_that_is_its_bond():
    druid = hero("druid", 3, "nature_bond", "domain", wis=14)
    assert own(with_choice(druid, "druid_domain", "weather"), "storm_burst").daily_uses == 5
    tamer = with_choice(with_choice(druid, "druid_domain", "weather"), "nature_bond", "companion")
    assert [one.key for one in choices_of(tamer.build)] == ["nature_bond"]
    assert "storm_burst" not in [one.key for one in tamer.powers]


def test_a_destructive_smite_adds_to_one_blow():
    table, her, foe = seat(hero("cleric", 6, "domain", "destruction", items=("club",)), DUMMY)
    play(table, c.UsePower(who=her, power="destructive_smite", targets=(her,)))
    for total in (6 + 3, 6 + 3 + 6):
        finish(table, c.Attack(who=her, target=foe, force=True))
        assert wounds(table, foe) == total


def test_the_suns_blessing_adds_the_level_to_a_channel_and_passes_channel_resistance():
    resistance = Feature(name="Resistance", modifiers=(Modifier(stat="saves", value=4, only="channel"),))
    ghoul = DUMMY.but(type="undead", features=(resistance,))
    table, her, it = seat(hero("cleric", 7, "domain", "sun", cha=16), ghoul)
    finish(table, c.UsePower(who=her, power="channel_to_harm", targets=(it,)))
    assert wounds(table, it) == 4 * 6 + 7  # 15 fails against DC 16


@pytest.mark.parametrize(("level", "healed"), [(5, 8 + 5), (6, (8 + 5) * 3 // 2)])
def test_the_healers_blessing_empowers_a_cure_but_not_its_harm(level, healed):
    cleric = hero("cleric", level, "domain", "healing", wis=12)
    cleric = cleric.but(powers=(spell("cure_light_wounds").but(daily_uses=2),))
    table, her, friend, ghoul = seat(cleric, DUMMY.but(role="pc", bab=1), DUMMY.but(type="undead"))
    play(table, hurt(friend, 30))
    for target in (friend, ghoul):
        finish(table, c.UsePower(who=her, power="cure_light_wounds", targets=(target,), force=True))
    assert (30 - wounds(table, friend), wounds(table, ghoul)) == (healed, (8 + 5) // 2)


def test_a_holy_lance_wounds_only_the_evil_more():
    cleric = hero("cleric", 8, "domain", "good", items=("club",))
    table, her, *foes = seat(cleric, DUMMY.but(alignment=("evil",)), DUMMY)
    finish(table, c.UsePower(who=her, power="holy_lance", targets=(her,)))
    for foe in foes:
        finish(table, c.Attack(who=her, target=foe, force=True))
    assert wounds(table, foes[0]) - wounds(table, foes[1]) == 12


def test_a_dragons_blood_gives_claws_breath_spells_and_hotter_dice():
    sorcerer = hero("sorcerer", 9, "bloodline", "red", cha=18)
    assert [one.key for one in sorcerer.powers if one.spell_level] == [
        "mage_armor",
        "resist_energy",
        "fly",
        "fear",
    ]
    blank = with_choice(sorcerer, "bloodline")
    known = [[one for one in to_choose(each) if one.what == "spells_known"] for each in (sorcerer, blank)]
    assert known[0] == known[1]
    breath = Numbers.fresh(sorcerer).fixed(own(sorcerer, "dragon_breath"))
    assert (breath.area.shape, breath.save.dc, breath.damage[0].count) == ("cone", 10 + 4 + 4, 9)
    tough = DUMMY.but(reductions=(Reduction(amount=10, bypass=("magic",)),))
    table, her, foe = seat(sorcerer.but(powers=(spell("scorching_ray"), spell("shocking_grasp"))), tough)
    finish(table, c.UsePower(who=her, power="scorching_ray", targets=(foe, foe)), die=1)
    assert wounds(table, foe) == 2 * (4 + 4)
    finish(table, c.UsePower(who=her, power="shocking_grasp", targets=(foe,), force=True), die=1)
    assert wounds(table, foe) == 16 + 5
    play(table, c.Switch(who=her, feature="claws", on=True))
    finish(table, c.Attack(who=her, target=foe, weapon="claw", full=True, force=True))
    assert (wounds(table, foe), table.numbers(her).uses_left(own(sorcerer, "claws"))) == (21 + 2 * 6, 7 - 1)


def test_a_small_sorcerers_claws_are_smaller():
    table, her = seat(hero("sorcerer", 1, "bloodline", "abyssal").but(size="small"))
    play(table, c.Switch(who=her, feature="claws", on=True))
    assert str(table.numbers(her).attack("claw").dice) == "1d3"


def test_rage_powers_hold_only_in_a_rage_and_come_back_with_the_next():
    picks = ("swift_foot", "swift_foot", "powerful_blow", "renewed_vigor")
    table, her, _ = seat(hero("barbarian", 17, "rage_power", *picks), DUMMY)
    rage, blow = c.Switch(who=her, feature="rage", on=True), c.UsePower(who=her, power="powerful_blow")
    assert (table.numbers(her).speed().total, refusal(table, blow)) == (40, "no_such_power")
    play(table, rage)
    before = table.numbers(her).attack("fists").flat.total
    for power in ("powerful_blow", "renewed_vigor"):
        finish(table, c.UsePower(who=her, power=power, targets=(her,)))
    assert (table.numbers(her).speed().total, table.numbers(her).attack("fists").flat.total) == (
        50,
        before + 5,
    )
    assert [table.numbers(her).uses_left(one) for one in table.numbers(her).powers] == [0, 0]
    play(table, rage.but(on=False))
    play(table, rage)
    assert [table.numbers(her).uses_left(one) for one in table.numbers(her).powers] == [1, 0]


def test_a_raging_bite_joins_a_full_attack_and_a_guard_holds_in_melee():
    sheet = hero("barbarian", 4, "rage_power", "animal_fury", "guarded_stance", items=("greataxe",))
    table, her, foe = seat(sheet, DUMMY)
    play(table, c.Switch(who=her, feature="rage", on=True))
    finish(table, c.Attack(who=her, target=foe, full=True))
    assert wounds(table, foe) == (12 + 3) + (4 + 1)
    before = table.numbers(her).ac.total
    finish(table, c.UsePower(who=her, power="guarded_stance", targets=(her,), force=True))
    assert table.numbers(her).ac.total == before + 1
    assert table.campaign.creatures[her].effects[-1].rounds == 2  # its Constitution in a rage


@pytest.mark.parametrize(
    ("foe", "open_to_it", "bleeds"),
    [(DUMMY, True, ["3"]), (DUMMY, False, []), (DUMMY.but(immunities=("precision",)), True, [])],
)
def test_a_sneak_attack_bleeds_by_its_dice(foe, open_to_it, bleeds):
    table, her, it = seat(hero("rogue", 5, "rogue_talent", "bleeding_attack", items=("shortbow",)), foe)
    if open_to_it:
        afflict(table, it, "stunned")
    finish(table, c.Attack(who=her, target=it))
    assert wounds(table, it)
    assert [effect.bleed for effect in table.campaign.creatures[it].records("bleeding")] == bleeds


def test_only_one_talent_rides_on_a_sneak_attack():
    rogue = hero("rogue", 10, "rogue_talent", "crippling_strike", "bleeding_attack", items=("dagger",))
    table, her, it = seat(rogue, DUMMY)
    afflict(table, it, "stunned")
    finish(table, c.Attack(who=her, target=it))
    assert (table.campaign.creatures[it].ability_damage, "bleeding" in conditions(table, it)) == (
        {"str": 2},
        False,
    )


def test_a_talent_that_is_a_feat_leaves_one_more_to_choose():
    rogues = [hero("rogue", 2, "rogue_talent", pick) for pick in ("stand_up", "combat_trick")]
    assert [next(one.many for one in to_choose(each) if one.what == "feat") for each in rogues] == [1, 2]


def test_a_rogue_stands_up_for_free():
    table, her, _ = seat(hero("rogue", 2, "rogue_talent", "stand_up"), DUMMY)
    afflict(table, her, "prone")
    finish(table, c.UsePower(who=her, power="stand_up", targets=(her,)))
    assert conditions(table, her) == []


def test_an_aura_lasts_while_its_rounds_do():
    table, her, foe = seat(hero("wizard", 8, "arcane_school", "enchantment"), DUMMY)
    place(table, {her: (0, 0), foe: (6, 0)})
    play(table, c.Switch(who=her, feature="aura_of_despair", on=True))
    for _ in range(8):
        assert table.numbers(foe).save("will").total == -2
        until_turn_of(table, her)
    assert table.numbers(foe).save("will").total == 0


def test_the_hand_of_the_apprentice_flings_the_weapon_in_hand():
    wizard = hero("wizard", 4, "arcane_school", "universal", items=("+1 quarterstaff",), int=18)
    table, her, foe, empty_handed = seat(wizard.but(speeds={"land": 10}), DUMMY, wizard.but(items=()))
    place(table, {her: (0, 0), foe: (6, 0)})
    fling = c.UsePower(who=her, power="hand_of_the_apprentice", targets=(foe,))
    assert [one.power.key for one in suggest(table.campaign) if isinstance(one, c.UsePower)] == [fling.power]
    table.submit(fling)
    assert table.question.bonus.total == 2 + 4 + 1
    table.answer(15)
    table.answer(6 + 1)
    assert (wounds(table, foe), len(table.numbers(her).in_hand)) == (7, 1)
    assert refusal(table, fling.but(who=empty_handed, force=True)) == "no_weapon"


@pytest.mark.parametrize(("far", "starts"), [(5, ["aura_of_despair"]), (30, [])])
def test_the_tactics_start_an_aura_that_reaches_foes(far, starts):
    wizard = hero("wizard", 8, "arcane_school", "enchantment").but(powers=())
    table, her, *foes = seat(wizard, OGRE, OGRE, OGRE)
    place(table, {her: (0, 0), **{foe: (far, 2 * n) for n, foe in enumerate(foes)}})
    assert [one.feature for one in suggest(table.campaign) if isinstance(one, c.Switch)] == starts


def test_a_list_of_picks_is_left_to_the_gm_only_if_one_is_unknown():
    clerics = (hero("cleric", 1, "domain", "fire", second) for second in ("war", "another"))
    assert [own(one, "domains").play for one in clerics] == ["rules", "text"]


def test_the_tactics_use_a_domains_power():
    table, her, foe = seat(hero("cleric", 4, "domain", "fire", wis=16), DUMMY)
    place(table, {her: (0, 0), foe: (5, 0)})
    used = [one.power.key for one in suggest(table.campaign) if isinstance(one, c.UsePower)]
    assert used == ["fire_bolt"]


@pytest.mark.parametrize(("level", "taken"), [(3, 0), (4, 8)])
def test_a_monks_fists_are_magic_from_level_four(level, taken):
    tough = DUMMY.but(reductions=(Reduction(amount=10, bypass=("magic",)),))
    table, her, foe = seat(build_sheet("Hero", "", {"monk": level}, {}, (), ()), tough)
    finish(table, c.Attack(who=her, target=foe))
    assert wounds(table, foe) == taken
