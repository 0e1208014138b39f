"""Feats that change a blow. Valéria's sword is +12/+7 for 1d8+4, and her maneuvers are +12."""

import pytest

from cast import OGRE, afflict, conditions, offers, only, play, refusal, until_turn_of
from featured import ARCHER, DUMMY, fight, knowing, wounds
from limiar.model import commands as c
from limiar.model.events import Attacked, ItemDropped, Provoked
from limiar.model.items import Weapon
from limiar.rules.combat.odds import odds
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import using_language
from limiar.ui.parts.prompt.wording import particulars
from monsters import HERO

HIT, MISS = 10, 1
ROW = ((1, 1), (2, 0), (2, 1), (2, 2))  # her, and three foes side by side
MONK = HERO.but(items=(), talents=("improved_unarmed_strike",))


def numbers(table, who):
    return Numbers.of(table.campaign, who)


def asked(table, command, *answers):
    table.submit(command)
    for answer in answers:
        table.answer(answer)
    question = table.question
    table.cancel()
    return question


def test_vital_strike_applies_by_itself_and_not_to_an_opportunity():
    table, her, foe = fight(knowing("Vital Strike"), DUMMY)
    dice = [
        asked(table, c.Attack(who=her, target=foe, opportunity=it_is), HIT).dice for it_is in (False, True)
    ]
    assert list(map(str, dice)) == ["2d8+4", "1d8+4"]


def test_the_damage_question_names_vital_strike_where_it_applies():
    table, her, foe = fight(knowing("Vital Strike"), DUMMY)
    attacks = (c.Attack(who=her, target=foe, opportunity=it_is) for it_is in (False, True))
    with using_language("en"):
        said = [particulars(asked(table, attack, HIT)) for attack in attacks]
    assert ["Vital Strike" in words for words in said] == [True, False]


def test_cleave_goes_on_to_one_foe_beside_the_first():
    table, her, a, b, far = fight(knowing("Cleave"), DUMMY, DUMMY, DUMMY, at=ROW)
    assert [o.key for o in asked(table, c.Attack(who=her, target=a), HIT, 5).options] == [
        f"target:{b}",
        "stop",
    ]
    play(table, c.Attack(who=her, target=a), HIT, 5, f"target:{b}", HIT, 6)
    assert (wounds(table, a, b, far), numbers(table, her).ac.total) == ([5, 6, 0], 16)
    until_turn_of(table, her)
    play(table, c.Attack(who=her, target=a), MISS)
    assert numbers(table, her).ac.total == 18


def test_great_cleave_goes_on_while_it_hits():
    table, her, a, b, d = fight(knowing("Great Cleave"), DUMMY, DUMMY, DUMMY, at=ROW)
    play(table, c.Attack(who=her, target=a), HIT, 5, f"target:{b}", HIT, 6, f"target:{d}", HIT, 7)
    assert (wounds(table, a, b, d), numbers(table, her).ac.total) == ([5, 6, 7], 16)


def test_vital_strike_and_cleave_are_one_or_the_other():
    table, her, a, b = fight(knowing("Vital Strike", "Cleave"), DUMMY, DUMMY, at=ROW[:3])
    assert str(asked(table, c.Attack(who=her, target=a), "feat:cleave", HIT).dice) == "1d8+4"
    play(table, c.Attack(who=her, target=a), "feat:vital", HIT, 20)
    assert wounds(table, a, b) == [20, 0]


def test_whirlwind_attack_strikes_each_at_the_full_bonus():
    table, her, *foes = fight(knowing("Whirlwind Attack"), DUMMY, DUMMY, DUMMY, at=ROW)
    events = play(table, c.Attack(who=her, target=foes[0], full=True), "feat:whirlwind_attack", *(HIT, 6) * 3)
    assert [event.roll.total for event in events if isinstance(event, Attacked)] == [22] * 3
    assert wounds(table, *foes) == [6] * 3


def test_manyshots_second_arrow_meets_dr_alone():
    table, her, foe = fight(knowing("Manyshot", sheet=ARCHER), DUMMY.but(natural_armor=4))
    assert str(asked(table, c.Attack(who=her, target=foe, full=True), HIT, 9).dice) == "1d8"
    play(table, c.Attack(who=her, target=foe, full=True), HIT, 9, 5, MISS)
    assert (wounds(table, foe), table.campaign.creatures[her].sheet.item("arrows").quantity) == ([10], 17)


@pytest.mark.parametrize(
    ("feat", "squares", "around", "expected"),
    [
        ("Point-Blank Shot", 6, {}, (11, 10, 0)),
        ("Point-Blank Shot", 7, {}, (10, 10, 0)),
        ("Far Shot", 41, {}, (8, 10, 0)),
        ("Improved Precise Shot", 7, {"cover": True, "concealment": 20}, (10, 10, 0)),
        ("Improved Precise Shot", 7, {"concealment": 50}, (10, 10, 50)),
        ("Blind-Fight", 7, {"concealment": 50}, (10, 10, 50)),
    ],
)
def test_a_shot(feat, squares, around, expected):
    table, her, foe = fight(knowing(feat, sheet=ARCHER), DUMMY, at=((0, 0), (squares, 0)))
    met = odds(
        table.campaign, her, foe, numbers(table, her).attack("bow"), c.Circumstances(**around)
    ).situation
    assert (met.bonus.total, met.defense.total, met.miss_chance) == expected


def test_blind_fight_in_melee():
    table, her, foe = fight(knowing("Blind-Fight"), DUMMY)
    afflict(table, her, "blinded")
    assert asked(table, c.Attack(who=her, target=foe), HIT).chance == 0.75
    assert asked(table, c.Attack(who=foe, target=her, force=True)).against.total == 18


def test_deflect_arrows_once_a_round_with_a_free_hand():
    table, her, foe = fight(ARCHER, knowing("Deflect Arrows", sheet=DUMMY))
    play(table, c.Attack(who=her, target=foe, full=True), HIT, HIT, 7)
    assert wounds(table, foe) == [7]
    table, it, her = fight(ARCHER.but(role="monster"), knowing("Deflect Arrows"))
    assert asked(table, c.Attack(who=it, target=her), 15).topic == "damage"


def test_lunge_reaches_farther_only_on_her_turn():
    table, her, foe = fight(knowing("Lunge"), DUMMY, at=((0, 0), (2, 0)))
    assert refusal(table, c.Attack(who=her, target=foe)) == "out_of_reach"
    play(table, c.Switch(who=her, feature="lunge"))
    play(table, c.Attack(who=her, target=foe), HIT, 5)
    until_turn_of(table, foe)
    play(table, c.Move(who=foe, waypoints=((6, 0),)))
    assert numbers(table, her).ac.total == 16


def test_arcane_strike_takes_the_swift_action():
    table, her, foe = fight(knowing("Arcane Strike", sheet=HERO.but(caster_level=5)), DUMMY)
    play(table, c.Switch(who=her, feature="arcane_strike"))
    line = numbers(table, her).attack("sword")
    assert (line.flat.total, line.weapon.counts_as) == (6, ("magic",))
    play(table, c.Attack(who=her, target=foe), MISS)
    assert not table.campaign.fight.combatants[her].swift


def test_critical_focus():
    table, her, foe = fight(knowing("Critical Focus"), DUMMY)
    assert asked(table, c.Attack(who=her, target=foe), 19).bonus.total == 16


@pytest.mark.parametrize(
    ("feat", "answers", "left"),
    [
        ("Staggering Critical", (17,), ["staggered"]),  # the DC is 18
        ("Stunning Critical", (17,), ["stunned"]),
        ("Stunning Critical", (18,), ["staggered"]),
        ("Blinding Critical", (17,), ["blinded"]),
        ("Blinding Critical", (18,), ["dazzled"]),
        ("Bleeding Critical", (), ["bleeding"]),
    ],
)
def test_a_critical_feat(feat, answers, left):
    table, it, foe = fight(knowing(feat, sheet=HERO.but(role="monster")), DUMMY.but(role="companion"))
    table.submit(c.Attack(who=it, target=foe))
    for answer in (19, HIT, 10, *answers):
        table.answer(answer)
    while table.question:
        table.answer(table.question.dice.lowest)
    assert conditions(table, foe) == left


def test_a_critical_brings_one_feat_and_a_club_draws_no_blood():
    table, her, foe = fight(knowing("Bleeding Critical", "Tiring Critical"), DUMMY)
    play(table, c.Attack(who=her, target=foe), 19, HIT, 10, "feat:tiring_critical")
    assert conditions(table, foe) == ["fatigued"]
    table, it, foe = fight(knowing("Bleeding Critical", sheet=OGRE), DUMMY.but(role="companion"))
    play(table, c.Attack(who=it, target=foe), 20, HIT, 20)
    assert conditions(table, foe) == []


def test_stunning_fist_is_offered_on_a_wound_once_a_round():
    table, her, foe = fight(knowing("Stunning Fist", sheet=MONK), DUMMY)
    table.submit(c.Attack(who=her, target=foe, full=True))
    table.answer(HIT), table.answer(6)
    assert list(offers(table)) == ["no", "feat:stunning_fist"]
    table.cancel()
    table, it, foe = fight(
        knowing("Stunning Fist", sheet=MONK.but(role="monster")), DUMMY.but(role="companion")
    )
    play(table, c.Attack(who=it, target=foe, full=True), HIT, 6, "feat:stunning_fist", 14, HIT, 6)  # DC 15
    assert (conditions(table, foe), table.campaign.creatures[it].spent) == (["stunned"], {"stunning_fist": 1})


def test_scorpion_style():
    table, it, foe = fight(
        knowing("Scorpion Style", sheet=MONK.but(role="monster")), DUMMY.but(role="companion")
    )
    play(table, c.Attack(who=it, target=foe), HIT, 6, 14)
    assert numbers(table, foe).speed().total == 5


def test_two_weapon_rend():
    dagger = Weapon(id="dagger", name="Dagger", dice="1d4", heft="light", grip="off")
    table, her, foe = fight(knowing("Two-Weapon Rend", sheet=HERO.but(items=(HERO.items[0], dagger))), DUMMY)
    attack = c.Attack(who=her, target=foe, full=True, off_hand="dagger")
    assert str(asked(table, attack, HIT, 6, HIT, 6, HIT, 3).dice) == "1d10+6"


def test_shatter_defenses():
    table, her, foe = fight(knowing("Shatter Defenses"), DUMMY.but(abilities={"dex": 18}))
    attack = c.Attack(who=her, target=foe, full=True)
    before = asked(table, attack, HIT, 6).against.total
    afflict(table, foe, "shaken")
    assert (before, asked(table, attack, HIT, 6).against.total) == (14, 10)


def test_snatch_grabs_with_a_bite():
    table, it, her = fight(knowing("Snatch", sheet=DUMMY), DUMMY.but(role="companion"))
    assert asked(table, c.Attack(who=it, target=her), HIT, 3).topic == "grab"


@pytest.mark.parametrize(("maneuver", "by"), [("trip", 2), ("bull rush", 1)])
def test_greater_trip_and_bull_rush_provoke(maneuver, by):
    feats = f"Improved {maneuver}", f"Greater {maneuver}"
    table, her, foe, friend = fight(knowing(*feats), DUMMY, HERO, at=((0, 0), (1, 0), (1, 1)))
    table.submit(c.SetReactions(targets=(her, friend), reactions="never"))
    events = play(table, c.TryManeuver(who=her, target=foe, maneuver=maneuver.replace(" ", "_")), HIT)
    assert len(only(events, Provoked).by) == by


def test_greater_disarm_flings_the_weapon_a_walk_away():
    stick = Weapon(id="stick", name="Stick")
    table, her, foe = fight(knowing("Improved Disarm", "Greater Disarm"), DUMMY.but(items=(stick,)))
    table.submit(c.SetReactions(targets=(her,), reactions="never"))
    events = play(table, c.TryManeuver(who=her, target=foe, maneuver="disarm"), HIT)
    assert only(events, ItemDropped).feet == 15
    until_turn_of(table, foe)
    picking = c.TakeAction(who=foe, action="pick_up", item="stick")
    assert refusal(table, picking) == "lies_away"
    play(table, c.TakeAction(who=foe, action="walk"))
    play(table, picking)
    assert table.numbers(foe).sheet.items == (stick,)


def test_greater_sunder_passes_on_what_is_left():
    stick = Weapon(id="stick", name="Stick", hardness=5, max_hp=2)
    table, her, foe = fight(knowing("Improved Sunder", "Greater Sunder"), DUMMY.but(items=(stick,)))
    play(table, c.TryManeuver(who=her, target=foe, maneuver="sunder"), HIT, 12)
    assert wounds(table, foe) == [5]


def test_feats_that_make_an_act_cheaper():
    feats = "Improved Feint", "Quick Draw", "Greater Grapple", "Improved Grapple"
    sword = HERO.items[0].but(place="stowed")
    table, her, foe = fight(knowing(*feats, sheet=HERO.but(items=(sword,))), DUMMY)
    play(table, c.Feint(who=her, target=foe), HIT)
    play(table, c.Attack(who=her, target=foe, weapon="sword"), MISS)
    until_turn_of(table, her)
    play(table, c.TryManeuver(who=her, target=foe, maneuver="grapple"), HIT)
    play(table, c.TryManeuver(who=her, target=foe, maneuver="grapple", goal="pin"), HIT)
    assert "pinned" in conditions(table, foe)


def test_diehard_fights_on_and_pays_for_a_standard_action():
    table, her, foe = fight(knowing("Diehard"), DUMMY)
    table.submit(c.EditCreature(who=her, hp=-12))
    until_turn_of(table, her)
    assert (numbers(table, her).life, numbers(table, her).hp) == ("disabled", -12)
    play(table, c.Attack(who=her, target=foe), MISS)
    assert numbers(table, her).hp == -13
    until_turn_of(table, her)
    play(table, c.Attack(who=her, target=foe), MISS)
    assert numbers(table, her).life == "dead"
