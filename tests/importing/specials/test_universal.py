"""Universal abilities, from a block's words to what happens at the table."""

import pytest

from blocks import GHOUL, block, imported
from cast import VALERIA, conditions, place, play, refusal, seat
from limiar.importing.specials.universal import catalogue
from limiar.model.amounts import ROUNDS_A_DAY, Duration
from limiar.model.commands import Attack, NextTurn, Switch, UsePower
from limiar.model.payloads import AbilityLoss, Course, EffectSpec, Hurt, SavingThrow
from limiar.model.powers import Area, Stomach
from limiar.rules.stats.numbers import Numbers

BITE, CLAWS = "attack-1", "attack-2"


def ability(text, key):
    return next(one for one in imported(text).sheet.features_and_powers if one.key == key)


def run(table, command):
    table.submit(command)
    while table.question:
        table.take_default()


def test_riders_go_on_the_attacks_that_print_them():
    (paralysis,), (disease,) = (ability(GHOUL, key).triggers for key in ("paralysis", "disease"))
    assert (paralysis.on, paralysis.weapons, paralysis.spares) == ("wound", (BITE, CLAWS), ("elf",))
    assert paralysis.save == SavingThrow(save="fort", dc=13, half=False)
    assert paralysis.outcomes == (EffectSpec(what="paralyzed", rounds=Duration(dice="1d4+1")),)
    assert (disease.weapons, disease.descriptors, disease.save.dc) == ((BITE,), ("disease",), 12)
    assert disease.outcomes == (
        AbilityLoss(dice="1d3", ability="con"),
        AbilityLoss(dice="1d4", ability="dex"),
    )
    assert disease.course == Course(onset=Duration(dice="1d3", unit="days"), every=ROUNDS_A_DAY, cure=2)
    assert ability(GHOUL, "disease").text.startswith("Fen fever: Bite")
    assert not imported(GHOUL).warnings


@pytest.mark.parametrize(
    ("rider", "attacks", "key", "moment", "outcome"),
    [
        ("1d6 Strength damage", "", "strength_damage", "wound", AbilityLoss(dice="1d6")),
        (
            "1d4 Con drain",
            "",
            "constitution_drain",
            "wound",
            AbilityLoss(dice="1d4", ability="con", drain=True),
        ),
        ("bleed", "bleed (2d6)", "bleed", "wound", EffectSpec(what="bleeding", bleed="2d6")),
        (
            "energy drain",
            "energy drain (2 levels, DC 18)",
            "energy_drain",
            "hit",
            EffectSpec(what="drained", steps=2, dc=18),
        ),
        ("1d6 nonlethal", "", "nonlethal_damage", "hit", Hurt(dice="1d6", nonlethal=True)),
        ("grab", "constrict (1d8+6)", "constrict", "hold", Hurt(dice="1d8+6", type="bludgeoning")),
        (
            "attach",
            "blood drain (1d2 Constitution)",
            "blood_drain",
            "holding",
            AbilityLoss(dice="1d2", ability="con"),
        ),
        ("trip", "rend (2 claws, 1d6+7)", "rend", "second_hit", Hurt(dice="1d6+7", type="slashing")),
    ],
)
def test_each_has_its_moment_and_printed_amount(rider, attacks, key, moment, outcome):
    text = block(f"bite +9 (1d8+4 plus {rider}), 2 claws +9 (1d6+4)", attacks)
    (trigger,) = ability(text, key).triggers
    assert (trigger.on, trigger.outcomes, trigger.narrated) == (moment, (outcome,), False)
    assert not imported(text).sheet.weapons[0].nonlethal


def test_a_stomach_has_its_printed_numbers_and_what_rides_on_it():
    text = block(
        attacks="energy drain (1 level, DC 15), swallow whole (2d6+6 acid plus energy drain, AC 13, 6 hp)"
    )
    assert ability(text, "swallow_whole").stomach == Stomach(ac=13, hp=6)
    assert ability(text, "swallow_whole").triggers[0].outcomes == (Hurt(dice="2d6+6", type="acid"),)
    assert [trigger.on for trigger in ability(text, "energy_drain").triggers] == ["swallowed"]


def test_weapons_take_their_abilities_printed_numbers():
    attacks = "pounce, rake (2 claws +8, 1d4+2), powerful charge (bite, 2d8+9), heat (1d6 fire)"
    numbers = Numbers.fresh(imported(block(attacks=attacks, defenses="Defensive Abilities hardness 5")).sheet)
    rake, bite = numbers.full_attack("rake")[0], numbers.attack(BITE)
    assert (rake.bonus.total, str(rake.dice), rake.flat.total, rake.weapon.rake) == (8, "1d4", 2, True)
    assert (bite.weapon.charge_dice, bite.flat.total) == ("2d8+3", 6)
    assert (bite.weapon.extra[0].type, numbers.sheet.hardness, "pounce" in numbers.talents) == (
        "fire",
        5,
        True,
    )


@pytest.mark.parametrize(
    ("numbers", "recharge", "daily"),
    [
        ("30-ft. cone, DC 17, 6d6 fire", "1d4", 0),
        ("30-foot cone, once every 2d4 rounds, 6d6 fire damage, Reflex DC 17 for half", "2d4", 0),
        ("30-ft. cone of fire, 6d6 damage, Reflex half DC 17, 2/day", None, 2),
    ],
)
def test_a_breath_in_any_order(numbers, recharge, daily):
    breath = ability(block(attacks=f"breath weapon ({numbers})"), "breath_weapon")
    assert (breath.area, breath.save) == (Area(shape="cone", feet=30), SavingThrow(save="ref", dc=17))
    assert (breath.outcomes, breath.play) == ((Hurt(dice="6d6", type="fire"),), "rules")
    assert (breath.recharge, breath.daily_uses) == (recharge, daily)


def test_a_dragons_crush_and_sweep_follow_its_size():
    text = block(
        attacks="crush, tail sweep", aura="frightful presence (90 ft., DC 16)", kind="Colossal dragon"
    )
    crush, sweep = ability(text, "crush"), ability(text, "tail_sweep")
    assert (crush.largest, crush.outcomes[0].dice, crush.outcomes[1].what) == ("large", "4d8", "pinned")
    assert (sweep.largest, sweep.whom, sweep.area) == ("medium", "foes", Area(feet=40, centered=True))
    fears = ability(text, "frightful_presence").triggers
    assert [(t.outcomes[0].what, t.least_hit_dice, t.most_hit_dice, t.feet, t.save.dc) for t in fears] == [
        ("panicked", 0, 4, 90, 16),
        ("shaken", 5, 7, 90, 16),
    ]
    assert ability(block(attacks="crush"), "crush").play == "text"


def test_a_channel_heals_or_harms_from_one_pool():
    sheet = imported(block(attacks="channel negative energy 1/day (DC 14, 2d6)")).sheet
    harm, heal = sheet.powers
    assert (harm.outcomes, harm.save.dc) == ((Hurt(dice="2d6", type="negative"),), 14)
    assert (heal.outcomes[0].dice, heal.outcomes[0].energy, heal.save) == ("2d6", "negative", None)
    table, priest, hero = seat(sheet, VALERIA, start=False)
    run(table, UsePower(who=priest, power="channel_negative_energy", targets=(hero,)))
    assert table.numbers(hero).hp < 72
    assert table.numbers(priest).uses_left(heal) == 0


def test_a_pasted_ghoul_paralyzes():
    table, ghoul, hero = seat(imported(GHOUL).sheet, VALERIA.but(items=(), saves={"fort": -20}))
    table.submit(Attack(who=ghoul, target=hero, weapon=CLAWS))
    while table.question:
        table.answer(15) if table.question.topic == "attack" else table.take_default()
    assert "paralyzed" in conditions(table, hero)


def test_what_cannot_be_read_stays_text_and_says_so():
    creature = imported(block("bite +9 (1d8+4 plus poison)", "constrict (9999d6), eerie stare"))
    assert [(s.name, s.play) for s in creature.specials] == [
        ("poison", "text"),
        ("constrict", "text"),
        ("eerie stare", "text"),
        ("Cleave", "rules"),
        ("Weapon Focus", "rules"),
    ]
    assert [caveat[:2] for caveat in creature.warnings] == [
        ("no_numbers", "poison"),
        ("no_numbers", "constrict"),
        ("text_only", "eerie stare"),
    ]


def test_commas_lost_at_a_lines_end_part_only_known_names():
    creature = imported(block(attacks="eerie\nstare, pounce\ntrample (1d8+6,\nDC 18)\nfast\nswallow"))
    assert [s.name for s in creature.specials][:4] == ["eerie stare", "pounce", "trample", "fast swallow"]


def test_defenses():
    lines = "Defensive Abilities amorphous, orc ferocity; Immune fire (60 points), cold"
    numbers = Numbers.fresh(imported(block(defenses=lines)).sheet)
    assert {"critical_hits", "cold"} <= numbers.immunities
    assert "fire" not in numbers.immunities
    assert [(pool.type, pool.amount) for _, _, pool in numbers.profile.pools] == [("fire", 60)]
    assert "ferocity" not in numbers.talents


def test_only_what_never_lands_cannot_be_tripped():
    def immunities(speed):
        return imported(block().replace("Speed 30 ft.", f"Speed {speed}")).sheet.immunities

    assert (immunities("fly 50 ft. (perfect)"), immunities("10 ft., fly 50 ft. (good)")) == (("trip",), ())


def test_a_thrown_spear_is_the_spear_that_stabs():
    sheet = imported(block("spear +9 (1d8+6/x3)\nRanged spear +6 (1d8+4/x3)", kind="Medium humanoid")).sheet
    table, gnoll, hero = seat(sheet, VALERIA.but(items=()))
    place(table, {gnoll: (0, 0), hero: (3, 0)})
    play(table, Attack(who=gnoll, target=hero, weapon="attack-2"), 2)
    assert table.campaign.fight.combatants[gnoll].move  # it was in hand already
    assert table.numbers(gnoll).sheet.item("attack-1").place == "dropped"
    place(table, {hero: (1, 0)})
    table.submit(NextTurn())
    table.submit(NextTurn())
    assert refusal(table, Attack(who=gnoll, target=hero, weapon="attack-1")) == "weapon_unusable"
    assert refusal(table, Attack(who=gnoll, target=hero, weapon="attack-2")) == "out_of_ammunition"


def test_every_entry_that_plays_something_is_explained():
    for entry in catalogue().values():
        assert entry.name.pt_BR
        assert entry.summary or not (entry.grants or entry.powers or entry.changes)


@pytest.mark.parametrize(("size", "feet"), [("Huge", 15), ("Gargantuan", 20), ("Colossal", 30)])
def test_a_crush_covers_the_dragons_own_space(size, feet):
    assert ability(block(attacks="crush", kind=f"{size} dragon"), "crush").area == Area(
        shape="square", feet=feet
    )


@pytest.mark.parametrize("fatal", ["", "The victim dies if this damage equals or exceeds its Strength."])
def test_losing_all_strength_kills_where_the_paragraph_says_so(fatal):
    text = f"Strength Damage (Su) Its touch deals 1d6 points of Strength damage to a living creature. {fatal}"
    lurker = imported(block("touch +30 (1d6 Strength damage)", text=text)).sheet
    table, shade, victim = seat(lurker, VALERIA.but(role="npc", items=(), abilities={"str": 1}))
    play(table, Attack(who=shade, target=victim, weapon=BITE), 10, 1)
    assert table.campaign.creatures[victim].ability_damage
    assert table.campaign.creatures[victim].dead == bool(fatal)


def test_an_ethereal_jaunt_costs_a_move_to_leave_and_nothing_to_return():
    text = "Ethereal Jaunt (Su) It steps out of the ether as a free action, and into it as a move action."
    lurker = imported(block(defenses="Defensive Abilities ethereal jaunt", text=text)).sheet
    table, it, her = seat(lurker, VALERIA)
    play(table, Switch(who=it, feature="ethereal_jaunt", on=True))
    assert refusal(table, Attack(who=it, target=her)) == "cut_off"
    play(table, Switch(who=it, feature="ethereal_jaunt", on=False))
    assert refusal(table, Attack(who=it, target=her, full=True)) == "no_action_left"
    table.submit(Attack(who=it, target=her))
    assert table.question.topic == "attack"


def test_a_known_name_is_translated_though_the_block_has_its_own_paragraph():
    text = block(attacks="create spawn", text="Create Spawn (Su) Its victims get up again at dusk.")
    spawn = ability(text, "create_spawn")
    assert (spawn.name.pt_BR, spawn.text) == ("Criar prole", "Its victims get up again at dusk.")
