"""Every spell, and each of its choices, goes off, replays equally and survives a save."""

import random

import pytest

from cast import OGRE, place, seat
from casters import WIZARD
from limiar.content.spells import listings, spell
from limiar.model import commands as c
from limiar.model.amounts import ROUNDS_A_DAY, plain
from limiar.model.campaign import Campaign
from limiar.model.events import PowerUsed
from limiar.model.options import Options
from limiar.table import Table
from playthrough import PREY, check_stored, questions

BYSTANDERS = (
    OGRE.but(alignment=("chaotic", "evil")),
    OGRE.but(type="undead", level=1, max_hp=6),
    OGRE.but(type="outsider", alignment=("lawful", "good"), spell_resistance=12),
    OGRE.but(type="animal", level=2),
    OGRE.but(type="construct"),
)


def _field(rng, power, on_grid):
    """A caster of some level that can cast it, its prey beside it, and a bystander beyond."""
    level = rng.randint(max(1, 2 * power.spell_level - 1), 20)
    caster = WIZARD.but(level=level, caster_level=level, max_hp=500)
    campaign = Campaign(options=Options(cards=False))
    table, who, prey, other = seat(caster, PREY, rng.choice(BYSTANDERS), campaign=campaign)
    table.submit(c.SetSide(targets=(prey,), side="party" if power.helps else "foes"))
    if on_grid:
        place(table, {who: (10, 10), prey: (11, 10), other: (12, 10)})
    return table, who, prey, other


def _casting(table, power, who, prey, other, on_grid):
    fixed = table.numbers(who).fixed(power)
    if fixed.range == 0 and not fixed.area:
        return c.UsePower(who=who, power=power)
    if on_grid and fixed.area and not fixed.area.centered:
        return c.UsePower(who=who, power=power, aim=c.Aim(point=(12, 10.5)))
    many = fixed.area or plain(fixed.shots) > 1 or plain(fixed.targets or 0) > 1
    travels = on_grid and any(outcome.do in ("teleport", "summon") for outcome in fixed.outcomes)
    aim = c.Aim(point=(8, 8)) if travels else None
    return c.UsePower(who=who, power=power, targets=(prey, other) if many else (prey,), aim=aim)


def _play(table, command, rng):
    """Each question is stored and replayed by chance, to keep this quick."""
    for _ in questions(table, command, rng):
        if rng.random() < 0.1:
            check_stored(table)


@pytest.mark.parametrize("key", listings())
def test_a_spell_plays(key):
    rng, power = random.Random(key), spell(key)
    for choice in range(len(power.choices)) or [None]:
        for on_grid in (False, True):
            table, who, prey, other = _field(rng, power, on_grid)
            table, twin = (Table(table.record, seed=2) for _ in range(2))
            twins_rng = random.Random()
            twins_rng.setstate(rng.getstate())
            casting = _casting(table, power, who, prey, other, on_grid).but(choice=choice)
            _play(table, casting, rng)
            _play(twin, casting, twins_rng)
            assert (twin.campaign, list(twin.log)) == (table.campaign, list(table.log))
            assert power.name in [event.name for event in table.log if isinstance(event, PowerUsed)]
            check_stored(table)
            for _ in range(2 * len(table.campaign.fight.order)):
                _play(table, c.NextTurn(), rng)
            for effect in table.campaign.creatures[who].effects if who in table.campaign.creatures else ():
                if effect.power and prey in table.campaign.creatures:
                    _play(table, c.UsePower(who=who, power=effect.power.key, targets=(prey,)), rng)
            for command in (c.EndFight(), c.PassTime(rounds=2 * ROUNDS_A_DAY)):
                _play(table, command, rng)
            check_stored(table)
