"""The creatures of the worked examples, and a table that plays scripted dice."""

import pytest

from limiar.model.commands import (
    AddCreatures,
    AddEffect,
    Damage,
    Join,
    NextTurn,
    Place,
    SetInitiative,
    StartFight,
)
from limiar.model.items import Armor, DamageDice, Shield, Weapon
from limiar.model.payloads import EffectSpec, FreeManeuver, Trigger
from limiar.model.powers import Feature
from limiar.model.refusal import RefusedError
from limiar.model.sheet import Sheet
from limiar.table import Table


def scores(strength, dex, con, intelligence=10, wis=10, cha=10):
    return {"str": strength, "dex": dex, "con": con, "int": intelligence, "wis": wis, "cha": cha}


VALERIA = Sheet(
    name="Valéria",
    role="pc",
    icon="knight",
    level=8,
    bab=8,
    max_hp=72,
    abilities=scores(18, 14, 14, wis=12, cha=8),
    saves={"fort": 6, "ref": 2, "will": 2},
    skills={"sense_motive": 2},
    items=(
        Weapon(
            id="sword",
            name="Longsword",
            dice="1d8",
            damage_types=("slashing",),
            threat=19,
            hardness=10,
            max_hp=5,
        ),
        Armor(id="breastplate", name="Breastplate", value=6, max_dex=3, hardness=10, max_hp=30),
        Shield(id="shield", name="Heavy shield", value=2, hardness=5, max_hp=15),
    ),
)
OGRE = Sheet(
    name="Ogre",
    icon="ogre",
    size="large",
    level=4,
    bab=3,
    max_hp=30,
    abilities=scores(21, 8, 15),
    saves={"fort": 4, "ref": 1, "will": 3},
    natural_armor=5,
    xp_award=800,
    items=(
        Weapon(
            id="club",
            name="Greatclub",
            dice="2d8",
            damage_types=("bludgeoning",),
            heft="two_handed",
            hardness=5,
            max_hp=20,
        ),
        Weapon(id="javelin", name="Javelin", dice="1d8", ranged=True, thrown=True, range=30, place="stowed"),
        Armor(id="hide", name="Hide armor", value=4, hardness=2, max_hp=40),
    ),
)
TROLL = Sheet(
    name="Troll",
    icon="troll",
    size="large",
    level=6,
    bab=4,
    max_hp=63,
    abilities=scores(21, 14, 23),
    natural_armor=5,
    items=(
        Weapon(id="bite", name="Bite", dice="1d8", natural="primary", limb="head"),
        Weapon(id="claw", name="Claw", dice="1d6", natural="primary", count=2),
    ),
)


def ability(name, *outcomes, **trigger):
    """A feature with one trigger. Outcomes are given as data."""
    return Feature(name=name, triggers=(Trigger(outcomes=outcomes, **trigger),))


def having(sheet, *features):
    return sheet.but(features=(*sheet.features, *features))


def biter(*maneuvers):
    """A troll whose bite grabs or trips."""
    riders = (ability(name, FreeManeuver(maneuver=name), weapons=("bite",)) for name in maneuvers)
    return having(TROLL, *riders)


def seat(*sheets, start=True, campaign=None):
    """A table with these creatures in a fight, acting in the order given and not surprised; and their ids."""
    table = Table(campaign, seed=1)
    table.submit(AddCreatures(sheets=sheets))
    ids = list(table.campaign.creatures)
    table.submit(Join(targets=tuple(ids)))
    for position, who in enumerate(ids):
        table.submit(SetInitiative(who=who, initiative=20 - position))
    if start:
        table.submit(StartFight(flat_footed=False))
    return table, *ids


def place(table, squares):
    table.submit(Place(squares=squares))


def play(table, command, *answers):
    """Run a command to its end with exactly these answers, and return its events."""
    before = len(table.log)
    table.submit(command)
    for answer in answers:
        table.answer(answer)
    assert table.question is None, table.question
    return table.log[before:]


def afflict(table, who, what, **fields):
    """Apply a condition, and return its record's id."""
    table.submit(AddEffect(targets=(who,), spec=EffectSpec(what=what, **fields)))
    return [effect.id for effect in table.campaign.creatures[who].effects if effect.what == what][-1]


def hurt(who, amount, kind="physical", **fields):
    return Damage(targets=(who,), parts=(DamageDice(dice=str(amount), type=kind),), **fields)


def conditions(table, who):
    return [effect.what for effect in table.campaign.creatures[who].effects]


def until_turn_of(table, who):
    table.submit(NextTurn())
    while table.campaign.fight.active != who:
        table.submit(NextTurn())


def only(events, kind):
    (event,) = [event for event in events if isinstance(event, kind)]
    return event


def offers(table):
    return {option.key: option.value for option in table.question.options}


def refusal(table, command):
    """The reason why the command is refused; it must change nothing."""
    before = table.record
    with pytest.raises(RefusedError) as refused:
        table.submit(command)
    assert table.record == before
    return refused.value.refusal.reason
