"""Some caches list their inputs by hand. A field that they read and leave out would give stale numbers."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from cast import OGRE, VALERIA
from limiar.forecast import attack_choice
from limiar.model.breakdown import Modifier
from limiar.model.creature import Creature
from limiar.model.effects import Effect
from limiar.model.maps import Map
from limiar.model.options import Options
from limiar.model.sheet import Sheet
from limiar.rules.field import board
from limiar.rules.stats import profile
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
    profile.profile(creature, options)
    with fields_read(model) as keyed:
        profile.profile(creature, options)
    with fields_read(model) as used:
        every_number(profile.Profile(creature, options, down=False))
    assert {"effects", "modifiers"} & used
    assert used - keyed <= {
        "id",
        "wounds",
        "dead",
        "stable",
        "nonlethal",
        "temporary_hp",
    }  # `down` stands for these


def test_a_boards_key_holds_all_that_it_reads():
    hall = Map(name="Hall", walls=((0, 0, 1, 1),), difficult=((2, 2),))
    with fields_read(Map) as used:
        first = board.board_of(hall)
    with fields_read(Map) as keyed:
        assert board.board_of(hall) is first
    assert "walls" in used <= keyed


def test_a_judgments_key_holds_all_that_it_reads_of_the_target():
    attacker, target = Numbers.fresh(VALERIA.but(name="Only here")), Numbers.fresh(OGRE)
    spied = set()

    class Spy:
        def __getattr__(self, name):
            spied.update({name} & Sheet.model_fields.keys())
            return getattr(OGRE, name)

    target.sheet = target.body = Spy()
    with patch.object(target.profile, "sheet", Spy()), patch.object(target.profile, "memo", {}):
        _ = target.ac, target.touch_ac, target.armor_dr  # in the key as totals
        spied.clear()
        attack_choice.weigh(attacker, target, True, None)
        used = set(spied)
        spied.clear()
        attack_choice.defenses(target)
    assert "hardness" in used
    assert used - spied <= {"immunities", "type", "abilities"}  # in the key as the immunities that they give


def test_a_judgments_key_holds_all_that_it_reads_of_the_targets_feats_and_effects():
    attacker, target = Numbers.fresh(VALERIA), Numbers.fresh(OGRE)
    seen = set()

    def spy(instance, name):
        seen.update([name] if instance is target.profile else [])
        return object.__getattribute__(instance, name)

    with patch.object(target.profile, "memo", {}), patch.object(profile.Profile, "__getattribute__", spy):
        _ = target.ac, target.touch_ac, target.armor_dr
        seen.clear()
        attack_choice.defenses(target)
        keyed = set(seen)
        attack_choice.weigh(attacker, target, True, None)
    assert "reductions" in keyed
    # The test above is for the sheet; immunities are keyed through `Numbers`; pools are taken to be empty.
    assert seen - keyed <= {"sheet", "immunities", "pools"}
