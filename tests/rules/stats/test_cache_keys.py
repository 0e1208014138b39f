"""Some caches list their inputs by hand. A field that they read and leave out would give stale numbers."""

import random
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from cast import OGRE, VALERIA, seat
from limiar.forecast import attack_choice
from limiar.model.amounts import Scale
from limiar.model.breakdown import Modifier
from limiar.model.creature import Creature
from limiar.model.effects import Effect
from limiar.model.items import Gear
from limiar.model.maps import Map
from limiar.model.options import Options
from limiar.model.payloads import Reduction
from limiar.model.powers import Power
from limiar.model.sheet import Sheet
from limiar.rules.field import board, positions
from limiar.rules.game.game import Game
from limiar.rules.stats import derivation, gear, profile
from limiar.rules.stats.conditions import TRAITS
from limiar.rules.stats.numbers import Numbers

BROKEN = Effect(id="2", what="broken", item="sword")


@contextmanager
def fields_read(model):
    seen = set()

    def spy(instance, name):
        seen.update({name} & model.model_fields.keys())
        return object.__getattribute__(instance, name)

    with patch.object(model, "__getattribute__", spy):
        yield seen


def every_number(p):
    numbers = Numbers.fresh(p.sheet)
    numbers.profile = p
    return numbers.ac, numbers.full_attack("sword"), numbers.save("will"), numbers.speed(), numbers.maneuver()


@pytest.mark.parametrize("model", [Creature, Effect])
def test_a_profiles_key_holds_all_that_its_numbers_read(model):
    # A custom effect is in the key by its identity.
    cursed = BROKEN.but(id="1", what="shaken", name="Curse", modifiers=(Modifier(stat="ac", value=-1),))
    creature, options = Creature(id="1", sheet=VALERIA, effects=(cursed, BROKEN)), Options()
    derivation.profile(creature, options)
    with fields_read(model) as keyed:
        derivation.profile(creature, options)
    with fields_read(model) as used:
        every_number(profile.Profile(creature, options, down=False))
    assert {"effects", "modifiers"} & used
    assert used - keyed <= {
        "id",
        "number",
        "wounds",
        "dead",
        "stable",
        "nonlethal",
        "temporary_hp",
    }  # `down` stands for these


def test_a_profile_is_kept_only_when_all_of_its_key_is_the_same():
    creature, options = Creature(id="1", sheet=VALERIA, effects=(BROKEN,)), Options()
    derivation.profile(creature, options)
    with fields_read(Creature) as keyed:
        derivation.profile(creature, options)
    with fields_read(Creature) as compared:
        assert derivation.is_same_body(creature, creature)
    assert "effects" in keyed <= compared


def test_the_spaces_that_are_kept_follow_every_move_and_change_of_size():
    chance = random.Random(5)
    table, *ids = seat(VALERIA, OGRE, VALERIA)
    game, grown = Game(table.campaign), BROKEN.but(what="custom", modifiers=(Modifier(stat="size", value=1),))
    for _ in range(400):
        who = chance.choice(ids)
        match chance.randrange(6):
            case 0:
                game.update_combatant(who, square=chance.choice([None, (chance.randrange(9), 0)]))
            case 1:
                game.update_combatant(who, height=chance.choice([0, 10]))
            case 2:
                game.update(who, effects=chance.choice([(), (grown,)]))
            case 3:
                game.update_combatant(who, move=chance.random() < 0.5)
            case 4:
                game.update(who, wounds=chance.randrange(9))
            case _:
                placed = [(one, at) for one, at in game.fight.combatants.items() if at.square]
                # A medium creature that grows is two squares across, and a large one three.
                sides = {one: 1 + (one == ids[1]) + bool(game[one].effects) for one in ids}
                expected = {one: (*at.square, sides[one], at.height // 5) for one, at in placed}
                assert positions.spaces(game.campaign) == expected


def test_a_boards_key_holds_all_that_it_reads():
    hall = Map(name="Hall", walls=((0, 0, 1, 1),), difficult=((2, 2),))
    with fields_read(Map) as used:
        first = board.board_of(hall)
    with fields_read(Map) as keyed:
        assert board.board_of(hall) is first
    assert "walls" in used <= keyed


TARGETS = [
    OGRE,
    OGRE.but(hardness=5),
    OGRE.but(natural_armor=6),
    OGRE.but(immunities=("critical_hits",)),
    OGRE.but(immunities=("slashing",)),
    OGRE.but(vulnerabilities=("slashing",)),
    OGRE.but(reductions=(Reduction(amount=4),)),
]


def test_a_judgment_is_not_taken_for_that_of_another_target():
    attacker = Numbers.fresh(VALERIA)
    worths = {attack_choice.routines(attacker, Numbers.fresh(one), full=True)[0].worth for one in TARGETS}
    assert len(worths) == len(TARGETS)


@pytest.mark.parametrize("steps", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("others", [(), (Effect(id="1", what="shaken", steps=1),), (BROKEN,)])
def test_what_is_carried_over_a_step_is_what_would_be_worked_out_afresh(steps, others):
    hurt = [Effect(id=f"d{n}", what="damage", steps=1) for n in range(steps)]
    creature = Creature(id="1", sheet=VALERIA, effects=(*others, *hurt))
    quick, afresh = derivation.profile(creature, Options()), profile.Profile(creature, Options(), down=False)
    assert quick.unstepped
    assert every_number(quick) == every_number(afresh)


@pytest.mark.parametrize("what", [what for what in TRAITS if what != "custom"])
def test_what_is_shared_among_conditions_is_what_would_be_worked_out_afresh(what):
    creature = Creature(id="1", sheet=VALERIA, effects=(BROKEN.but(what=what),))
    quick, afresh = derivation.profile(creature, Options()), profile.Profile(creature, Options(), down=False)
    assert every_number(quick) == every_number(afresh)


def test_no_condition_changes_the_body_that_they_share():
    changed = {modifier.stat for traits in TRAITS.values() for modifier in traits.modifiers}
    assert changed <= {"dex", "attack", "damage", "ac", "skills", "initiative", "light"}


def test_the_arrow_that_lightens_a_load_changes_the_numbers():
    # Strength 10 carries up to 33 lb. as a light load, and a medium one costs 3 on Climb.
    stones = Gear(id="stones", name="Stones", weight=1, quantity=35)
    sheet, climbs = Sheet(name="Slinger", items=(stones,)), []
    for _ in range(3):
        sheet = gear.less_one(sheet, sheet.item("stones"))
        climbs.append(Numbers.fresh(sheet).skill("climb").total)
    assert climbs == [-3, 0, 0]


def test_a_power_is_fixed_anew_at_a_raised_caster_level():
    missile = Power(name="Missile", spell_level=1, shots=Scale(of="caster_level"))
    caster = Creature(id="1", sheet=Sheet(name="Mage", caster_level=3))
    knell = Effect(id="2", what="custom", name="Knell", modifiers=(Modifier(stat="caster_level", value=1),))
    shots = [Numbers(one).fixed(missile).shots for one in (caster, caster.but(effects=(knell,)))]
    assert shots == [3, 4]
