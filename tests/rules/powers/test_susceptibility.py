"""Positive and negative energy, and immunities by type and descriptor."""

import pytest

from blocks import block, caster, imported
from cast import OGRE, VALERIA, afflict, conditions, hurt, only, place, play, refusal, seat
from casters import WIZARD, cast
from limiar.model import commands as c
from limiar.model.events import CheckRolled, PowerUsed, Skipped
from limiar.model.items import DamageDice
from limiar.model.maps import Map
from limiar.model.payloads import Cure, EffectSpec, Hurt, SavingThrow
from limiar.model.powers import Area, Power
from limiar.model.sheet import Sheet

HERO = VALERIA.but(role="companion")
SKELETON = Sheet(name="Skeleton", type="undead", max_hp=20, abilities={"con": None})
GOLEM = Sheet(name="Golem", type="construct", max_hp=20, abilities={"con": None, "int": None})
SHAKEN = Power(name="Hex", outcomes=(EffectSpec(what="shaken"),), save=SavingThrow(save="fort"))


def energy(kind, dice="9"):
    return (DamageDice(dice=dice, type=kind),)


def wounded(*sheets):
    table, *ids = seat(*sheets)
    table.submit(c.Damage(targets=tuple(ids), parts=energy("untyped", "10")))
    return table, *ids


@pytest.mark.parametrize(("kind", "lost"), [("positive", [0, 9, 0]), ("negative", [9, 0, 0])])
def test_whom_each_energy_harms(kind, lost):
    table, *ids = seat(HERO, SKELETON, GOLEM)
    play(table, c.Damage(targets=tuple(ids), parts=energy(kind)))
    assert [table.campaign.creatures[who].wounds for who in ids] == lost


def test_example_33_a_channel_heals_or_harms():
    table, her, *dead = wounded(HERO, SKELETON, GOLEM)
    channel = Power(name="Channel", cost="free", area=Area(feet=30))
    play(table, c.UsePower(who=her, power=channel.but(outcomes=(Cure(dice="9"),)), targets=(her, *dead)))
    assert [table.numbers(who).hp for who in (her, *dead)] == [71, 10, 10]
    assert table.numbers(her).surges_left == 9
    harm = channel.but(outcomes=(Hurt(dice="9", type="positive"),), save=SavingThrow(save="will", dc=15))
    events = play(table, c.UsePower(who=her, power=harm, targets=(her, *dead)), 2)
    assert only(events, CheckRolled).who.id == dead[0]
    assert [table.numbers(who).hp for who in (her, *dead)] == [71, 1, 10]


def test_the_gms_healing_of_a_mixed_group_is_positive_energy():
    table, her, skeleton = wounded(HERO, SKELETON.but(bab=2))
    play(table, c.Heal(targets=(her, skeleton), dice="5"))
    assert table.numbers(skeleton).hp == 10
    play(table, c.Heal(targets=(skeleton,), dice="5"))
    assert table.numbers(skeleton).hp == 15


def test_a_cure_harms_the_undead_and_an_infliction_heals_it():
    table, her, skeleton = wounded(HERO, SKELETON.but(bab=2))
    cure = Power(name="Cure", cost="free", spell_level=1, touch="melee", outcomes=(Cure(dice="6"),))
    play(table, c.UsePower(who=her, power=cure, targets=(skeleton,)), 15, 2)
    assert table.numbers(skeleton).hp == 4
    play(
        table,
        c.UsePower(who=her, power=cure.but(outcomes=(Hurt(dice="9", type="negative"),)), targets=(skeleton,)),
    )
    assert table.numbers(skeleton).hp == 13


@pytest.mark.parametrize(
    ("power", "victim", "reason"),
    [
        (SHAKEN.but(outcomes=(EffectSpec(what="petrified"),)), SKELETON, "lifeless"),
        (SHAKEN.but(descriptors=("poison",)), GOLEM, "immune"),
        (SHAKEN.but(descriptors=("poison",)), OGRE.but(type="plant"), "immune"),
        (SHAKEN.but(descriptors=("mind_affecting",)), OGRE.but(abilities={"int": None}), "immune"),
        (SHAKEN.but(spell_level=1), OGRE.but(subtypes=("swarm",)), "swarm"),
        (SHAKEN.but(spares=("elf",)), OGRE.but(subtypes=("elf",)), "unaffected"),
        (SHAKEN.but(living_only=True), GOLEM, "unaffected"),
    ],
)
def test_the_immune_need_no_save(power, victim, reason):
    table, her, foe = seat(HERO, victim)
    events = play(table, c.UsePower(who=her, power=power, targets=(foe,)))
    assert (only(events, Skipped).refusal.reason, conditions(table, foe)) == (reason, [])


@pytest.mark.parametrize("power", [SHAKEN.but(most_hit_dice=3), SHAKEN.but(largest="medium")])
def test_a_power_aimed_only_at_those_that_it_is_not_for_is_refused_unless_forced(power):
    table, her, foe = seat(HERO, OGRE)
    command = c.UsePower(who=her, power=power, targets=(foe,))
    assert refusal(table, command) == "unaffected"
    assert only(play(table, command.but(force=True)), Skipped).refusal.reason == "unaffected"


def test_what_works_on_objects_works_on_a_construct():
    table, her, golem = seat(HERO, GOLEM)
    ray = Power(
        name="Ruin",
        outcomes=(Hurt(dice="9", type="untyped"),),
        save=SavingThrow(save="fort"),
        works_on_objects=True,
    )
    play(table, c.UsePower(who=her, power=ray, targets=(golem,)), 2)
    assert table.numbers(golem).hp == 11


def test_a_coup_de_grace_deals_the_undead_only_its_damage():
    table, her, skeleton = seat(HERO, SKELETON)
    afflict(table, skeleton, "helpless")
    play(table, c.CoupDeGrace(who=her, target=skeleton), 12)
    assert table.numbers(skeleton).hp == 8


def test_undead_feel_damage_to_the_mind_alone():
    table, skeleton = seat(SKELETON)
    sap = c.DamageAbility(targets=(skeleton,), ability="int", dice="4")
    play(table, sap)
    assert table.numbers(skeleton).modifier("int").total == -2
    assert {refusal(table, sap.but(ability="str")), refusal(table, sap.but(drain=True))} == {
        "no_such_ability"
    }


@pytest.mark.parametrize(("kind", "taken"), [("slashing", 4), ("bludgeoning", 9)])
def test_a_tiny_swarm_takes_half_from_blades(kind, taken):
    table, rats = seat(Sheet(name="Rats", size="tiny", subtypes=("swarm",), max_hp=20))
    play(table, hurt(rats, 9, kind))
    assert table.campaign.creatures[rats].wounds == taken


def test_a_targeted_spell_needs_a_target_in_sight():
    table, her, ogre = seat(HERO, OGRE)
    hex_ = Power(
        name="Hex", spell_level=1, outcomes=(EffectSpec(what="shaken"),), save=SavingThrow(save="will")
    )
    cast = c.UsePower(who=her, power=hex_, targets=(ogre,))
    unseen = afflict(table, ogre, "invisible")
    assert refusal(table, cast) == "unseen_target"
    assert table.preview(cast.but(power=hex_.but(area=Area()))).question.check == "will"
    table.submit(c.EndEffects(effects=(unseen,)))
    table.submit(c.AddMap(map=Map(name="Cells", walls=((3, 0, 3, 20),))))
    place(table, {her: (1, 5), ogre: (6, 5)})
    assert refusal(table, cast) == "total_cover"


def channel(outcome):
    save = SavingThrow(save="will", dc=30) if outcome.do == "hurt" else None
    burst = Power(name="Channel", cost="free", area=Area(feet=30), descriptors=("channel",))
    return burst.but(outcomes=(outcome,), save=save)


DHAMPIR = block(defenses="Defensive Abilities negative energy affinity")
PRIEST = caster(
    "Cleric Spells Prepared (CL 9th)\n1st—bless\nD Domain spell; Domains Death, Evil",
    classes="Human cleric 9",
)
PRIEST += "\nSQ death's embrace"


@pytest.mark.parametrize(
    ("text", "outcome", "wounds"),
    [
        (DHAMPIR, Cure(dice="6"), 10),
        (DHAMPIR, Cure(dice="6", energy="negative"), 4),
        (DHAMPIR, Hurt(dice="6", type="positive"), 16),
        (DHAMPIR, Hurt(dice="6", type="negative"), 10),
        (PRIEST, Cure(dice="6"), 4),
        (PRIEST, Cure(dice="6", energy="negative"), 4),
        (PRIEST, Hurt(dice="6", type="positive"), 10),
        (PRIEST, Hurt(dice="6", type="negative"), 4),
    ],
)
def test_channeling_on_the_living_who_are_at_home_with_negative_energy(text, outcome, wounds):
    table, her, it = wounded(HERO, imported(text).sheet)
    table.submit(c.UsePower(who=her, power=channel(outcome), targets=(it,)))
    while table.question:
        table.answer(2)
    assert table.campaign.creatures[it].wounds == wounds


@pytest.mark.parametrize(("text", "answers", "wounds"), [(DHAMPIR, (8,), 2), (PRIEST, (19, 8, 2), 18)])
def test_an_infliction_heals_with_the_affinity_but_not_with_the_embrace(text, answers, wounds):
    table, wizard, it = wounded(WIZARD, imported(text).sheet)
    cast(table, wizard, "inflict_light_wounds", (it,), *answers)
    assert table.campaign.creatures[it].wounds == wounds


def test_a_burst_of_healing_names_only_those_that_it_could_heal():
    table, her, skeleton = wounded(HERO, SKELETON)
    channel = Power(name="Channel", cost="free", area=Area(feet=30), outcomes=(Cure(dice="9"),))
    events = play(table, c.UsePower(who=her, power=channel, targets=(her, skeleton)))
    assert [who.id for who in only(events, PowerUsed).targets] == [her]
