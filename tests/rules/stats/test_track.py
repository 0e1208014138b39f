import pytest
from hypothesis import given
from hypothesis import strategies as st

from cast import OGRE, VALERIA, afflict, conditions, hurt, play, seat, until_turn_of
from limiar.model.commands import Climb, EditCreature, EditEffects, EndEffects, Heal, SetStep
from limiar.model.refusal import RefusedError


def step(table, who):
    return table.numbers(who).track.step


def wounded(steps, start=False):
    table, her, _ = seat(VALERIA, OGRE, start=start)
    table.submit(SetStep(who=her, step=steps))
    return table, her


@pytest.mark.parametrize(("amount", "hp", "steps"), [(17, 58, 1), (16, 59, 0), (40, 35, 1)])
def test_1_the_threshold(amount, hp, steps):
    table, her = seat(VALERIA)
    play(table, hurt(her, amount, "bludgeoning"))
    assert (table.numbers(her).hp, step(table, her)) == (hp, steps)


@pytest.mark.parametrize(("temporary", "hp", "steps"), [(5, 57, 1), (7, 59, 0)])
def test_2_temporary_hit_points_do_not_count(temporary, hp, steps):
    table, her = seat(VALERIA)
    table.submit(EditCreature(who=her, temporary_hp=temporary))
    play(table, hurt(her, 20, "fire"))
    assert (table.numbers(her).hp, step(table, her)) == (hp, steps)


@pytest.mark.parametrize(("idle_turns", "steps", "banked"), [(0, 1, 0), (1, 2, 2)])
def test_3_climbing_takes_consecutive_turns(idle_turns, steps, banked):
    table, her = wounded(2, start=True)
    table.submit(Climb(who=her))
    for _ in range(1 + idle_turns):
        until_turn_of(table, her)
    table.submit(Climb(who=her, swifts=2))
    assert (step(table, her), table.campaign.fight.combatants[her].swifts_banked) == (steps, banked)


def test_4_temporary_steps_stop_short_of_unconscious():
    table, her = wounded(3, start=True)
    afflict(table, her, "frightened", rounds=5)
    assert (step(table, her), table.numbers(her).awake) == (4, True)
    seen = []
    for turn in range(5):
        if turn < 2:
            table.submit(Climb(who=her, swifts=3))
        seen.append(step(table, her))
        until_turn_of(table, her)
    assert [*seen, step(table, her)] == [4, 3, 3, 3, 3, 1]


def test_5_a_persistent_cause_blocks():
    table, her = wounded(1)
    fatigue = afflict(table, her, "fatigued", kind="persistent")
    with pytest.raises(RefusedError) as refused:
        table.submit(Climb(who=her))
    assert (refused.value.refusal.reason, refused.value.refusal.what) == ("climb_blocked", "fatigued")
    table.submit(EndEffects(effects=(fatigue,)))
    assert step(table, her) == 2
    table.submit(Climb(who=her))
    table.submit(Climb(who=her))
    assert step(table, her) == 0


@pytest.mark.parametrize(
    ("causes", "steps"),
    [(("shaken", "frightened"), 2), (("shaken", "sickened", "dazzled"), 3), (("dazzled", "dazzled"), 1)],
)
def test_6_pairs_and_repeats_count_once(causes, steps):
    table, her = wounded(0)
    for what in causes:
        afflict(table, her, what)
    assert step(table, her) == steps


@pytest.mark.parametrize("causes", [("frightened",), ("shaken", "frightened"), ("frightened", "frightened")])
def test_6_a_climb_eases_a_severe_condition(causes):
    table, her = wounded(0)
    for what in causes:
        afflict(table, her, what)
    table.submit(Climb(who=her))
    assert (conditions(table, her), step(table, her)) == (["shaken"], 1)


def test_22_drained_levels():
    table, ogre = seat(OGRE)
    afflict(table, ogre, "drained", steps=3)
    assert (step(table, ogre), table.numbers(ogre).life) == (3, "standing")
    afflict(table, ogre, "drained")
    assert table.numbers(ogre).life == "dead"


@pytest.mark.parametrize("rounds", [None, 3])
def test_25_nothing_passes_step_five(rounds):
    table, her = wounded(4)
    afflict(table, her, "shaken")
    afflict(table, her, "frightened", rounds=rounds)
    assert (step(table, her), table.numbers(her).life) == (5, "unconscious")


def test_26_healing_wakes_and_ends_a_cause_with_no_step():
    table, her = wounded(5)
    afflict(table, her, "shaken")
    play(table, Heal(targets=(her,), dice="1"))
    assert (step(table, her), table.numbers(her).awake) == (4, True)
    assert "shaken" not in conditions(table, her)


def test_27_a_pair_holds_its_steps_in_common():
    table, her = wounded(2)
    fatigue = afflict(table, her, "fatigued", kind="persistent")
    afflict(table, her, "exhausted")
    assert step(table, her) == 4
    table.submit(EndEffects(effects=(fatigue,)))
    assert step(table, her) == 4


def test_an_instant_condition_cured_under_a_persistent_cause_leaves_its_steps():
    table, her = wounded(0)
    afflict(table, her, "custom", name="Hunger", kind="persistent", steps=1)
    table.submit(EndEffects(effects=(afflict(table, her, "weakened"),)))
    assert (conditions(table, her), step(table, her)) == (["custom", "steps"], 3)


def test_the_gm_picks_which_step_is_lifted():
    table, her = wounded(0)
    older = afflict(table, her, "shaken")
    afflict(table, her, "dazzled")
    table.submit(Climb(who=her, effect=older))
    assert conditions(table, her) == ["dazzled"]


KINDS = st.sampled_from(["instant", "persistent", "temporary"])
CAUSES = st.sampled_from(["shaken", "frightened", "fatigued", "exhausted", "dazzled", "weakened", "steps"])
MOVES = st.tuples(st.sampled_from(["add", "add", "end", "climb", "kind"]), CAUSES, KINDS, st.integers(0, 20))


@given(st.lists(MOVES, max_size=14))
def test_whatever_the_order_of_events(moves):
    table, her = wounded(0)
    for move, what, kind, n in moves:
        before, held = table.numbers(her).track, table.campaign.creatures[her].effects
        if move == "add":
            afflict(table, her, what, kind=kind)
            assert step(table, her) >= before.step
        elif move == "end" and held:
            table.submit(EndEffects(effects=(held[n % len(held)].id,), force=True))
            assert step(table, her) <= before.step
        elif move == "kind" and held:
            table.submit(EditEffects(effects=(held[n % len(held)].id,), kind=kind))
        elif move == "climb" and before.lasting and all(e.kind != "persistent" for e in held):
            table.submit(Climb(who=her, effect=held[n % len(held)].id, force=True))
            assert table.numbers(her).track.lasting == before.lasting - 1
        now = table.numbers(her).track
        assert now.lasting <= 5
        assert (now.step == 5) == (now.lasting == 5)
