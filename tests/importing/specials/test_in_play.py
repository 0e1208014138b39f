"""Abilities of single monsters, pasted and then played."""

import pytest

from blocks import block, imported
from cast import conditions, hurt, only, place, play, refusal, seat
from casters import WIZARD, casting
from limiar import build_sheet
from limiar.forecast.suggestion import suggest
from limiar.forecast.unplayed import unplayed
from limiar.model import commands as c
from limiar.model.events import CheckRolled, Reminded, Skipped
from limiar.model.payloads import Hurt
from monsters import FAILS, HERO, SAVES

TENDRILS = (
    "Numbing Tendrils (Ex) It can pass a grappled victim to its tendrils as a move action. Anyone held "
    "in the tendrils must succeed on a DC 17 Fortitude save each round or be paralyzed for 4 rounds. "
    "While held in the tendrils, a victim automatically takes 1d8+5 points of damage each round."
)


def beside(text, other=HERO):
    """The creature, whose turn it is, and another."""
    table, it, her = seat(imported(text).sheet, other)
    place(table, {it: (0, 0), her: (2, 0)})
    table.submit(c.SetReactions(targets=(it, her), reactions="brief"))
    return table, it, her


def finish(table, command, d20=SAVES):
    table.submit(command)
    while table.question:
        table.answer(d20) if str(table.question.dice) in ("d20", "1d20") else table.take_default(
            only_this=True
        )


def seize(table, it, prey):
    """The attack that this provokes misses."""
    table.submit(c.TryManeuver(who=it, target=prey, maneuver="grapple"))
    while asked := table.question:
        d20 = SAVES if asked.who.id == it else FAILS
        table.answer(d20) if str(asked.dice) in ("d20", "1d20") else table.take_default()


def ability(text, key):
    return next(one for one in imported(text).sheet.features_and_powers if one.key == key)


@pytest.mark.parametrize(("d20", "paralyzed"), [(FAILS, True), (SAVES, False)])
def test_whom_it_holds_saves_each_round_and_is_chewed_either_way(d20, paralyzed):
    text = block(attacks="numbing tendrils", text=TENDRILS.replace(" as a move action", ""))
    table, it, her = beside(text)
    seize(table, it, her)
    before = table.numbers(her).hp
    finish(table, c.NextTurn(), d20)
    assert ("paralyzed" in conditions(table, her)) == paralyzed
    assert 1 + 5 - 3 <= before - table.numbers(her).hp <= 8 + 5 - 3  # less her DR
    assert ability(text, "numbing_tendrils").play == "rules"


def test_a_grip_that_takes_an_action_does_nothing_without_it():
    table, it, her = beside(block(attacks="numbing tendrils", text=TENDRILS))
    seize(table, it, her)
    before = table.numbers(her).hp
    finish(table, c.NextTurn(), FAILS)
    assert (table.numbers(her).hp, "paralyzed" in conditions(table, her)) == (before, False)


@pytest.mark.parametrize(("d20", "paralyzed"), [(FAILS, True), (SAVES, False)])
def test_after_that_action_the_grip_numbs_and_chews_each_round_until_it_lets_go(d20, paralyzed):
    table, it, her = beside(block(attacks="numbing tendrils", text=TENDRILS))
    seize(table, it, her)
    finish(table, c.UsePower(who=it, power="numbing_tendrils"), d20)
    assert not table.campaign.fight.combatants[it].move
    before = table.numbers(her).hp
    finish(table, c.NextTurn(), d20)
    assert ("paralyzed" in conditions(table, her)) == paralyzed
    assert 1 + 5 - 3 <= before - table.numbers(her).hp <= 8 + 5 - 3
    finish(table, c.NextTurn(), d20)
    assert not any(isinstance(one, c.UsePower) for one in suggest(table.campaign))  # it is paid for once
    before = table.numbers(her).hp
    finish(table, c.TryManeuver(who=it, target=her, maneuver="grapple"), SAVES)
    assert table.numbers(her).hp == before  # what first grabbed her no longer wounds
    (hold,) = table.campaign.creatures[it].records("grappled")
    finish(table, c.EndEffects(effects=(hold.id,)), d20)
    assert table.campaign.creatures[her].records("custom") == []


def test_what_needs_a_round_begun_with_a_hold_waits_for_the_next_turn():
    gnaw = (
        "Gnaw (Ex) When it starts its turn with a grabbed foe, it deals an automatic 2d6+9 points of damage."
    )
    table, it, her = beside(block(text=gnaw))
    seize(table, it, her)
    before = table.numbers(her).hp
    finish(table, c.NextTurn(), FAILS)
    assert table.numbers(her).hp == before
    finish(table, c.NextTurn(), FAILS)
    assert 2 + 9 - 3 <= before - table.numbers(her).hp <= 12 + 9 - 3


def test_the_suggested_turn_spends_its_move_on_the_grip():
    table, it, her = beside(block(attacks="numbing tendrils", text=TENDRILS))
    seize(table, it, her)
    for _ in range(2):
        finish(table, c.NextTurn(), FAILS)
    assert [one.power.key for one in suggest(table.campaign) if isinstance(one, c.UsePower)] == [
        "numbing_tendrils"
    ]


@pytest.mark.parametrize(
    ("sentence", "moment"),
    [
        ("Any creature that hits the lurker with a melee attack takes 2d4 points of acid damage.", "struck"),
        ("Anyone striking it with a natural weapon or unarmed takes 2d4 points of acid damage.", "touched"),
        ("It deals 2d4 points of acid damage when it makes a successful grapple check.", "hold"),
        ("Creatures adjacent to it take 2d4 points of acid damage at the start of their turn.", "nearby"),
    ],
)
def test_damage_with_no_save_has_the_moment_that_its_sentence_names(sentence, moment):
    text = block(text=f"Weeping Hide (Ex) {sentence}")
    (trigger,) = ability(text, "weeping_hide").triggers
    assert (trigger.on, trigger.save, trigger.outcomes) == (moment, None, (Hurt(dice="2d4", type="acid"),))
    assert [warning.kind for warning in imported(text).warnings] == ["proposed"]


@pytest.mark.parametrize(
    "sentence",
    [
        "A metal weapon that strikes the lurker takes 2d4 points of acid damage.",
        "If it is wet, any creature that hits it with a melee attack takes 2d4 points of acid damage.",
        "Any creature that hits it with a melee attack takes 1d4 points of acid damage per 2 Hit Dice.",
    ],
)
def test_damage_that_is_in_doubt_stays_text(sentence):
    assert ability(block(text=f"Weeping Hide (Ex) {sentence}"), "weeping_hide").play == "text"


def test_a_spit_with_no_save_is_a_ranged_touch():
    spit = ability(
        block(
            text="Spit (Ex) As a swift action it can spit within 40 feet. With a ranged touch attack, "
            "the target takes 5d6 points of acid damage (no save)."
        ),
        "spit",
    )
    assert (spit.cost, spit.touch, spit.range, spit.save) == ("swift", "ranged", 40, None)
    assert spit.outcomes == (Hurt(dice="5d6", type="acid"),)


def test_a_jaunt_costs_a_move_to_leave_and_nothing_to_come_back():
    table, it, her = beside(block(defenses="Defensive Abilities ethereal jaunt"))
    play(table, c.Switch(who=it, feature="ethereal_jaunt"))
    assert not table.campaign.fight.combatants[it].move
    assert refusal(table, c.Attack(who=it, target=her)) == "cut_off"
    back, strike, *_ = suggest(table.campaign)
    assert (back, strike.target) == (c.Switch(who=it, feature="ethereal_jaunt", on=False), her)
    assert "Ethereal jaunt" in [name.en for name in unplayed(table.campaign)[0].names]


@pytest.mark.parametrize(
    ("kin", "hated", "other"), [("dwarf", "orc", "reptilian"), ("gnome", "reptilian", "orc")]
)
def test_a_bare_hatred_is_that_of_its_ancestry(kin, hated, other):
    text = block(attacks="hatred", kind=f"Large humanoid ({kin})")
    for subtype, bonus in ((hated, 9 + 1), (other, 9)):
        table, it, her = beside(text, HERO.but(subtypes=(subtype,)))
        table.submit(c.Attack(who=it, target=her, weapon="attack-1"))
        assert table.question.bonus.total == bonus


def test_immunity_to_magic_stops_what_spell_resistance_could_but_for_the_spells_excepted():
    text = block(
        defenses="Immune magic",
        text="Immunity to Magic (Ex) It ignores what allows spell resistance, except magic missile.",
    )
    table, wizard, it = seat(WIZARD, imported(text).sheet)
    assert not imported(text).warnings

    def wounded_by(key):
        before = table.numbers(it).hp
        finish(table, casting(wizard, key, it, force=True))
        return table.numbers(it).hp < before

    assert [wounded_by(key) for key in ("fireball", "acid_arrow", "magic_missile")] == [False, True, True]
    assert only(table.log, Skipped).refusal.what == "magic"


@pytest.mark.parametrize(
    "text",
    [
        block().replace("-1 size)", "-1 size; +4 deflection vs. evil)"),
        block(aura="protective aura").replace("-1 size)", "-1 size; +4 deflection vs. evil)"),
    ],
)
def test_a_deflection_against_evil_counts_once_and_only_against_evil(text):
    def ac(alignment):
        table, her, it = seat(HERO.but(alignment=alignment), imported(text).sheet)
        table.submit(c.Attack(who=her, target=it))
        return table.question.against.total

    assert ac(("evil",)) == ac(("good",)) + 4
    assert not imported(text).warnings


def test_an_aura_of_menace_weakens_a_foe_that_fails():
    table, _, her = beside(block(aura="aura of menace (DC 16)"))
    finish(table, c.NextTurn(), FAILS)
    assert (table.numbers(her).ac.total, table.numbers(her).save("fort").total) == (18 - 2, 8 - 2)


def test_a_death_roll_throws_its_prey_down():
    table, it, her = beside(block(attacks="death roll (1d8+6 plus trip)"))
    seize(table, it, her)
    assert "prone" in conditions(table, her)
    assert table.numbers(her).hp < HERO.max_hp


def test_whom_it_strangles_cannot_say_a_spell():
    table, it, wizard = beside(block(attacks="strangle"), WIZARD)
    seize(table, it, wizard)
    finish(table, c.NextTurn())
    assert refusal(table, casting(wizard, "magic_missile", it)) == "strangled"


@pytest.mark.parametrize("built", [False, True])
def test_orc_ferocity_keeps_it_up_through_its_next_turn_once_a_day(built):
    pasted = imported(block(defenses="Defensive Abilities orc ferocity")).sheet
    sheet = build_sheet("Orc", "half-orc", {"fighter": 5}, {"con": 14}).but(role="npc") if built else pasted
    table, _, it = seat(HERO, sheet)
    table.submit(c.SetReactions(targets=(it,), reactions="brief"))
    lives = []
    fell = hurt(it, sheet.max_hp + 2, "untyped")
    for command in (
        fell,
        c.NextTurn(),
        c.NextTurn(),
        c.Heal(targets=(it,), dice="4"),
        hurt(it, 5, "untyped"),
    ):
        finish(table, command)
        lives.append(table.numbers(it).life)
    assert lives == ["disabled", "disabled", "dying", "standing", "dying"]


def test_an_animal_rages_only_once_it_is_wounded():
    table, it, _ = beside(block(attacks="rage", kind="Large animal"))
    rage = c.Switch(who=it, feature="rage")
    assert refusal(table, rage) == "needs_wound"
    finish(table, hurt(it, 9))
    play(table, rage)
    assert table.numbers(it).modifier("str").total == 4 + 2


@pytest.mark.parametrize(
    ("safe", "d20", "again"),
    [
        ("A creature that saves is immune to this howl for 24 hours", SAVES, False),
        ("A creature that saves is immune to this howl for 24 hours", FAILS, True),
        (
            "Whether or not the save succeeds, a creature is immune to it for 24 hours",
            FAILS,
            False,
        ),
    ],
)
def test_a_howl_spares_its_pack_and_those_who_have_had_their_days_share(safe, d20, again):
    howl = "As a free action it howls. All creatures except other lurkers within 60 feet must make a DC 14"
    sheet = imported(block(text=f"Howl (Su) {howl} Will save or be shaken for 1d4 rounds. {safe}.")).sheet
    table, it, mate, her = seat(sheet, sheet, HERO.but(role="pc"))
    for _ in range(2):
        finish(table, c.UsePower(who=it, power="howl", targets=(mate, her)), d20)
    assert [event.who.id for event in table.log if isinstance(event, CheckRolled)] == [her] * (1 + again)


def test_a_touch_in_the_brackets_must_hit_before_the_save():
    spit = "Spittle (Ex) Its target must make a DC 14 Fortitude save or be blinded for 1 round."
    assert ability(block(attacks="spittle (+6 ranged touch)", text=spit), "spittle").touch == "ranged"


def test_a_flyer_comes_down_to_trample():
    table, it, her = beside(block(attacks="trample (2d6+6, DC 18)").replace("30 ft.", "30 ft., fly 60 ft."))
    table.submit(c.SetHeight(targets=(it,), feet=10))
    finish(table, c.UsePower(who=it, power="trample", targets=(her,)))
    assert table.campaign.fight.combatants[it].height == 0


@pytest.mark.parametrize(("dc", "drained"), [(40, True), (2, False)])
def test_a_draining_touch_feeds_its_owner_with_each_hit(dc, drained):
    text = block(
        "touch +30 (1d6 plus 1d4 Con drain)",
        text=f"Constitution Drain (Su) Whoever its touch hits must make a DC {dc} Fortitude save or take "
        "1d4 points of Constitution drain. With each successful attack, it gains 5 temporary hit points.",
    )
    table, it, her = beside(text)
    finish(table, c.Attack(who=it, target=her, weapon=table.numbers(it).sheet.weapons[0].id))
    assert table.campaign.creatures[it].temporary_hp == 5
    assert bool(table.campaign.creatures[her].ability_drain) == drained


@pytest.mark.parametrize(
    ("prey", "reminded"),
    [
        (HERO.but(max_hp=1, abilities={"con": 3}), True),
        (HERO.but(max_hp=1, abilities={"con": 3}, type="animal"), False),
        (HERO.but(max_hp=500), False),
    ],
)
def test_the_gm_is_reminded_that_a_slain_humanoid_rises(prey, reminded):
    text = block("bite +30 (1d8+20)", "create spawn", text="Create Spawn (Su) A humanoid it kills gets up.")
    table, it, her = beside(text, prey)
    finish(table, c.Attack(who=it, target=her))
    said = [(one.who.id, one.name.en) for one in table.log if isinstance(one, Reminded)]
    assert said == [(her, "Create spawn")] * reminded
