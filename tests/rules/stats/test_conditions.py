"""What conditions do besides moving numbers, and damage from outside an attack."""

import pytest

from cast import (
    OGRE,
    TROLL,
    VALERIA,
    afflict,
    conditions,
    hurt,
    only,
    play,
    refusal,
    seat,
    until_turn_of,
)
from limiar.model import commands as c
from limiar.model.breakdown import Modifier
from limiar.model.events import Attacked, Damaged, SpellLost
from limiar.model.items import DamageDice, Gear
from limiar.model.payloads import Hurt, Reduction, SavingThrow
from limiar.model.powers import Feature, Power
from limiar.model.sheet import Sheet

VETERAN = VALERIA.but(role="npc")
COMMONER = Sheet(name="Commoner", max_hp=40, abilities={"con": 12})
SPELL = Power(name="Spell", spell_level=3)


def test_21_a_fireball_on_five():
    sheets = [
        COMMONER,
        COMMONER,
        COMMONER.but(talents=("evasion",)),
        COMMONER.but(resistances={"fire": 20}),
        COMMONER,
    ]
    table, *ids = seat(*sheets)
    play(table, c.GrantTemporaryHp(targets=(ids[4],), dice="15"))
    fireball = c.Damage(
        targets=ids, parts=(DamageDice(dice="24", type="fire"),), save=SavingThrow(save="ref", dc=14)
    )
    play(table, fireball, 13, 14, 14, 13, 13)
    assert [(40 - table.numbers(i).hp, table.numbers(i).track.step) for i in ids] == [
        (24, 1),
        (12, 1),
        (0, 0),
        (4, 0),
        (9, 0),
    ]


def test_one_undo_reverses_a_whole_fireball():
    table, *ids = seat(*[COMMONER] * 5)
    before = table.record
    table.submit(
        c.Damage(
            targets=ids, parts=(DamageDice(dice="8d6", type="fire"),), save=SavingThrow(save="ref", dc=14)
        )
    )
    table.take_default()
    assert all(table.numbers(who).hp < 40 for who in ids)
    table.undo()
    assert table.record == before


@pytest.mark.parametrize(("counts_as", "taken"), [((), 20 - 4 - 10), (("silver",), 20 - 4 - 5)])
def test_armor_adds_to_the_best_other_dr_not_bypassed(counts_as, taken):
    table, ogre = seat(OGRE.but(reductions=(Reduction(amount=10, bypass=("silver",)), Reduction(amount=5))))
    assert only(play(table, hurt(ogre, 20, counts_as=counts_as)), Damaged).amount.total == taken


def test_vulnerability_comes_before_resistance_and_types_add_up_for_the_threshold():
    table, ogre = seat(OGRE.but(vulnerabilities=("fire",), resistances={"fire": 5}))
    play(table, c.Damage(targets=(ogre,), parts=(DamageDice(dice="10", type="fire"), DamageDice(dice="9"))))
    assert (table.numbers(ogre).hp, table.numbers(ogre).track.step) == (30 - 10 - 5, 1)


def test_nonlethal_damage_drops_a_step_and_knocks_out():
    table, ogre = seat(OGRE)
    play(table, hurt(ogre, 10))
    play(table, hurt(ogre, 29, nonlethal=True))
    n = table.numbers(ogre)
    assert (n.hp, n.creature.nonlethal, n.track.step, n.life) == (24, 25, 1, "unconscious")


def test_of_two_pools_of_temporary_hit_points_the_larger_is_kept():
    table, ogre = seat(OGRE)
    for amount in ("8", "5"):
        play(table, c.GrantTemporaryHp(targets=(ogre,), dice=amount))
    assert table.campaign.creatures[ogre].temporary_hp == 8


@pytest.mark.parametrize(
    ("sheet", "hp", "life"), [(OGRE, -14, "dying"), (OGRE, -15, "dead"), (OGRE.but(type="undead"), 0, "dead")]
)
def test_where_death_comes(sheet, hp, life):
    table, ogre = seat(sheet)
    play(table, hurt(ogre, 30 - hp, "untyped"))
    assert table.numbers(ogre).life == life


def test_regeneration_keeps_it_alive_until_fire_stops_it():
    table, _, troll = seat(OGRE, TROLL.but(regeneration=5, regeneration_stopped_by=("fire",)))
    play(table, hurt(troll, 102))
    play(table, c.NextTurn())
    n = table.numbers(troll)
    assert (n.hp, n.life, n.track.step, n.surges_left) == (-32, "stable", 1, 10)
    play(table, hurt(troll, 1, "fire"))
    assert table.numbers(troll).life == "dead"


def test_only_the_worst_bleed_counts_and_it_ignores_dr():
    table, _, ogre = seat(OGRE, OGRE)
    for amount in ("2", "3"):
        afflict(table, ogre, "bleeding", bleed=amount)
    play(table, c.NextTurn())
    assert table.numbers(ogre).hp == 27


def test_rage_moves_the_surge_value_and_hit_points_but_not_surges_or_the_threshold():
    rage = Feature(name="Rage", use="switch", modifiers=(Modifier(stat="con", value=4, type="morale"),))
    table, her = seat(VALERIA.but(features=(rage,)))
    table.submit(c.Switch(who=her, feature="rage"))
    n = table.numbers(her)
    assert (n.surge_value.total, n.max_hp.total, n.surges.total, n.threshold.total) == (12, 88, 10, 14)


def test_bonuses_of_a_type_do_not_stack_and_granted_armor_splits():
    table, troll = seat(TROLL)
    for name, value, kind in (
        ("Shield of faith", 2, "deflection"),
        ("Ring", 1, "deflection"),
        ("Mage armor", 6, "armor"),
    ):
        afflict(table, troll, "custom", name=name, modifiers=(Modifier(stat="ac", value=value, type=kind),))
    n = table.numbers(troll)
    assert (n.ac.total, n.touch_ac.total, n.armor_dr.total, n.discipline().total) == (19, 13, 5, 24)


@pytest.mark.parametrize(("what", "dc"), [("grappled", 22), ("entangled", 18)])
def test_17_concentration(what, dc):
    table, her, ogre = seat(VETERAN, OGRE)
    afflict(table, her, what, partner=ogre)
    table.submit(c.UsePower(who=her, power=SPELL))
    assert (table.question.check, table.question.against.total) == ("concentration", dc)
    table.answer(17)
    assert only(table.log, SpellLost).name == "Spell"


def test_pinned_casts_only_with_its_voice():
    table, her, ogre = seat(VETERAN, OGRE)
    afflict(table, her, "pinned", partner=ogre)
    assert refusal(table, c.UsePower(who=her, power=SPELL)) == "pinned_components"
    table.submit(c.UsePower(who=her, power=SPELL.but(components=("verbal",))))
    assert table.question.check == "concentration"


@pytest.mark.parametrize(("d100", "lost"), [(20, True), (21, False)])
def test_deafened(d100, lost):
    table, her = seat(VETERAN)
    afflict(table, her, "deafened")
    n = table.numbers(her)
    assert (n.initiative.total, n.skill("perception").total, n.passive("perception").total) == (-2, 1, 7)
    events = play(table, c.UsePower(who=her, power=SPELL), d100)
    assert any(isinstance(event, SpellLost) for event in events) == lost


@pytest.mark.parametrize(("face", "hp"), [(6, 30), (7, 20)])
def test_spell_resistance_and_slots(face, hp):
    caster = VETERAN.but(caster_level=5, spell_slots=(0, 1))
    missile = Power(name="Missile", spell_level=1, resistible=True, outcomes=(Hurt(dice="10", type="force"),))
    table, her, ogre = seat(caster, OGRE.but(spell_resistance=12))
    play(table, c.UsePower(who=her, power=missile, targets=(ogre,)), face)
    until_turn_of(table, her)
    assert (table.numbers(ogre).hp, refusal(table, c.UsePower(who=her, power=missile))) == (
        hp,
        "no_uses_left",
    )


def test_a_melee_touch_is_parried_at_ten_less():
    grasp = Power(name="Grasp", touch="melee", outcomes=(Hurt(dice="3d6", type="electricity"),))
    table, man, her = seat(COMMONER, VALERIA)
    table.submit(c.UsePower(who=man, power=grasp, targets=(her,)))
    assert (table.question.against.total, table.question.options[0].value) == (12, 16)
    for answer in ("parry:shield", 14, 18):
        table.answer(answer)
    assert table.numbers(her).sheet.item("shield").damage == 18 // 2 - 5


@pytest.mark.parametrize(
    ("answers", "hp", "can_act"), [((1,), 30, True), ((2,), 30, False), ((3, 10), 24, False)]
)
def test_confusions_d4(answers, hp, can_act):
    table, _, ogre = seat(VETERAN, OGRE)
    afflict(table, ogre, "confused")
    play(table, c.NextTurn(), *answers)
    assert (table.numbers(ogre).hp, table.campaign.fight.combatants[ogre].standard) == (hp, can_act)


@pytest.mark.parametrize("attacked", [False, True])
def test_confusion_picks_the_nearest_or_its_attacker(attacked):
    table, her, ogre, troll = seat(VETERAN, OGRE, TROLL)
    table.submit(c.Place(squares={her: (9, 0), ogre: (0, 0), troll: (2, 0)}))
    afflict(table, ogre, "confused")
    if attacked:
        play(table, c.Attack(who=her, target=ogre, force=True), 9, 5)
    play(table, c.NextTurn(), *(() if attacked else (4,)))
    victim, other = (her, troll) if attacked else (troll, her)
    assert refusal(table, c.Attack(who=ogre, target=other)) == "confused"
    play(table, c.Attack(who=ogre, target=victim, circumstances=c.Circumstances(distance=5)), 2)


@pytest.mark.parametrize("how", ["attack", "ally", "save"])
def test_what_ends_fascination(how):
    table, troll, her = seat(TROLL, VETERAN)
    effect = afflict(table, her, "fascinated", dc=15)
    if how == "attack":
        play(table, c.Attack(who=troll, target=her), 2)
    elif how == "ally":
        play(table, c.TakeAction(who=troll, action="rouse", target=her))
    else:
        play(table, c.SaveAgain(who=her, effect=effect, save=SavingThrow(save="will")), 12)
    assert conditions(table, her) == []


def test_panic_drops_everything_and_cowers_when_cornered():
    table, ogre, her = seat(OGRE, VETERAN)
    afflict(table, her, "panicked")
    assert [item.id for item in table.numbers(her).sheet.items if item.place == "dropped"] == [
        "sword",
        "shield",
    ]
    play(table, c.NextTurn(), "flee")
    assert refusal(table, c.Attack(who=her, target=ogre)) == "panicked"
    table.submit(c.NextTurn())
    play(table, c.NextTurn(), "cornered")
    assert conditions(table, her) == ["panicked", "cowering"]


@pytest.mark.parametrize(("d100", "outcome"), [(50, "concealed"), (51, "hit")])
@pytest.mark.parametrize(("on_attacker", "what"), [(True, "blinded"), (False, "invisible")])
def test_total_concealment(on_attacker, what, d100, outcome):
    table, troll, her = seat(TROLL, VETERAN)
    afflict(table, troll if on_attacker else her, what)
    table.submit(c.Attack(who=troll, target=her))
    table.answer(15)
    table.answer(d100)
    assert only(table.log, Attacked).outcome == outcome


def test_an_invisible_attacker_denies_dexterity():
    table, troll, her = seat(TROLL, VALERIA)
    afflict(table, troll, "invisible")
    table.submit(c.Attack(who=troll, target=her))
    assert (table.question.against.total, table.question.options) == (16, ())


def test_entangled_and_the_track_each_halve_speed():
    table, her, ogre = seat(VETERAN.but(speeds={"land": 40}), OGRE)
    afflict(table, her, "entangled")
    assert (table.numbers(her).attack("sword").bonus.total, table.numbers(her).ac.total) == (10, 16)
    assert refusal(table, c.Attack(who=her, target=ogre, charge=True)) == "cannot_rush"
    table.submit(c.SetStep(who=her, step=4))
    assert table.numbers(her).speed().total == 10


def test_broken_tools_and_vehicles():
    gear = (Gear(id="kit", name="Kit", skill="heal"), Gear(id="cart", name="Cart", vehicle=True))
    table, man = seat(COMMONER.but(items=gear))
    afflict(table, man, "broken", item="kit")
    assert (table.numbers(man).skill("heal").total, table.numbers(man).ac.total) == (-2, 10)
    afflict(table, man, "broken", item="cart")
    assert (table.numbers(man).skill("ride").total, table.numbers(man).ac.total) == (-2, 8)


def test_an_immunity_refuses():
    table, ogre = seat(OGRE.but(immunities=("shaken",)))
    assert refusal(table, c.AddEffect(targets=(ogre,), spec={"what": "shaken"})) == "immune"


def test_passing_time_ends_what_runs_out():
    table, ogre = seat(OGRE.but(fast_healing=2), start=False)
    afflict(table, ogre, "dazed", rounds=10)
    afflict(table, ogre, "blinded", rounds=11)
    table.submit(c.EditCreature(who=ogre, hp=5))
    play(table, c.PassTime(rounds=10))
    assert (conditions(table, ogre), table.numbers(ogre).hp) == (["blinded"], 25)


def test_a_swarm_takes_half_again_from_an_area_and_disperses_at_zero():
    table, swarm = seat(OGRE.but(subtypes=("swarm",), max_hp=40))
    table.submit(hurt(swarm, 10, "fire"))
    assert table.numbers(swarm).hp == 30
    table.submit(hurt(swarm, 20, "fire", origin=(0, 0)))
    assert (table.numbers(swarm).hp, table.numbers(swarm).life) == (0, "dead")
