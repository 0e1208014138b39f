"""Feats that change a spell, a channel or a save, and those that bring a power."""

import pytest

from cast import OGRE, conditions, play, refusal, scores, until_turn_of
from casters import WIZARD, casting
from featured import DUMMY, fight, knowing, wounds
from limiar.content.spells import spell
from limiar.model import commands as c
from limiar.model.items import Armor
from limiar.model.payloads import Cure, Hurt, SavingThrow
from limiar.model.powers import Area, Power
from limiar.rules.powers.spoiling import components
from limiar.rules.stats.numbers import Numbers
from monsters import HERO

MISSILE = spell("magic_missile", "wizard")
BURST = Power(
    name="Channel",
    pool="channel energy",
    descriptors=("channel",),
    daily_uses=3,
    area=Area(feet=30, centered=True),
)
HEAL = BURST.but(outcomes=(Cure(dice="5"),))
HARM = BURST.but(outcomes=(Hurt(dice="8", type="positive"),), save=SavingThrow(save="will", dc=14))
CLERIC = HERO.but(abilities=scores(18, 14, 14, cha=12), powers=(HEAL, HARM.but(name="Harm")))
ZOMBIE = DUMMY.but(type="undead")
ROW = ((0, 0), (1, 0), (2, 0))


@pytest.mark.parametrize(
    ("own", "foes", "bonus", "dc"), [("Combat Casting", "Run", 15, 17), ("Run", "Disruptive", 11, 21)]
)
def test_casting_defensively(own, foes, bonus, dc):
    table, him, foe = fight(knowing(own, sheet=WIZARD), knowing(foes, sheet=DUMMY), at=ROW[:2])
    table.submit(c.UsePower(who=him, power=MISSILE, targets=(foe,), defensively=True))
    assert (table.question.bonus.total, table.question.against.total) == (bonus, dc)


def test_spell_penetration():
    caster = knowing("Spell Penetration", "Greater Spell Penetration", sheet=WIZARD)
    table, him, foe = fight(caster, DUMMY.but(spell_resistance=15))
    table.submit(casting(him, "hold_person", foe))
    assert table.question.bonus.total == 11


def test_armor_training_and_a_stilled_spell():
    mailed = WIZARD.but(items=(Armor(id="mail", name="Mail", value=4, spell_failure=20),))
    table, him, foe = fight(knowing("Arcane Armor Training", "Still Spell", sheet=mailed), DUMMY)
    table.submit(c.UsePower(who=him, power=MISSILE, targets=(foe,)))
    assert (table.question.topic, table.question.chance) == ("spell_failure", 0.9)
    table.cancel()
    table.submit(c.UsePower(who=him, power=MISSILE, targets=(foe,), metamagic=("still",)))
    assert table.question.topic == "damage"
    assert components(MISSILE.but(metamagic=("silent",))) == ("somatic",)


def test_augment_summoning():
    table, him, _ = fight(knowing("Augment Summoning", sheet=WIZARD), DUMMY)
    play(table, casting(him, "summon_monster_i", summoned=c.Summoned(sheet=DUMMY)))
    summoned = Numbers.of(table.campaign, list(table.campaign.creatures)[-1])
    assert (summoned.modifier("str").total, summoned.max_hp.total) == (2, 202)


def test_selective_channeling_leaves_out_as_many_as_charisma_allows():
    hardy = DUMMY.but(bab=2)
    table, her, a, b = fight(knowing("Selective Channeling", sheet=CLERIC), hardy, hardy, at=ROW)
    table.submit(c.EditCreature(who=a, hp=190))
    table.submit(c.EditCreature(who=b, hp=180))
    play(table, c.UsePower(who=her, power="channel"))
    assert wounds(table, a, b) == [5, 20]


def test_channel_smite_is_offered_on_a_hit_that_it_can_harm():
    table, her, zombie, living = fight(knowing("Channel Smite", sheet=CLERIC), ZOMBIE, DUMMY)
    play(table, c.Attack(who=her, target=living), 10, 5)
    until_turn_of(table, her)
    play(table, c.Attack(who=her, target=zombie), 10, 5, "feat:channel_smite", 2)
    assert (wounds(table, zombie), table.campaign.creatures[her].spent) == ([13], {"channel_energy": 1})


def test_command_undead_takes_a_channel_and_its_dc():
    table, her, zombie, living = fight(knowing("Command Undead", sheet=CLERIC), ZOMBIE, DUMMY, at=ROW)
    play(table, c.UsePower(who=her, power="command_undead"), 13)
    assert [table.campaign.creatures[who].side for who in (zombie, living)] == ["party", "foes"]
    assert table.campaign.creatures[her].spent == {"channel_energy": 1}


def test_a_failed_save_is_rolled_again_once_a_day():
    table, her, _ = fight(knowing("Improved Iron Will"), DUMMY)
    will = c.RollCheck(targets=(her,), check="will", dc=15)
    play(table, will, 12)
    play(table, will.but(check="ref"), 2)
    assert play(table, will, 2, "feat:improved_iron_will", 12)[-1].success
    assert not play(table, will, 2)[-1].success


def test_awesome_blow_wounds_hurls_and_fells_a_smaller_foe():
    foe = DUMMY.but(role="companion")
    table, it, her, big = fight(
        knowing("Awesome Blow", sheet=OGRE), foe, foe.but(size="large"), at=((0, 0), (2, 0), (0, 2))
    )
    assert refusal(table, c.UsePower(who=it, power="awesome_blow", targets=(big,))) == "unaffected"
    play(table, c.UsePower(who=it, power="awesome_blow", targets=(her,)), 10, 15)
    assert (wounds(table, her), conditions(table, her)) == ([15], ["prone"])
    assert table.campaign.fight.combatants[her].square == (4, 0)


def test_dazzling_display_is_one_check_against_each_foe():
    """Her Intimidate is -1, so 16 against 10 + Hit Dice."""
    table, her, weak, strong = fight(knowing("Dazzling Display"), DUMMY, DUMMY.but(level=7), at=ROW)
    play(table, c.UsePower(who=her, power="dazzling_display"), 17)
    shaken = [[(e.what, e.rounds) for e in table.campaign.creatures[who].effects] for who in (weak, strong)]
    assert shaken == [[("shaken", 2)], []]
