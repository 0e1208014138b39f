"""Seeded fights among built characters, who use all that their classes give."""

import random
from contextlib import suppress

import pytest

from cast import seat
from fights import random_answer, random_command
from limiar import RefusedError, build_sheet
from limiar.content.building.ancestries import ancestries
from limiar.model import commands as c
from limiar.storage import campaigns

CLASSES = ("barbarian", "bard", "cleric", "druid", "fighter", "monk", "paladin", "ranger", "rogue")


def own_command(rng, campaign):
    creature = campaign.creatures.get(campaign.fight.active) or rng.choice(list(campaign.creatures.values()))
    switches = [one.key for one in creature.sheet.features if one.use == "switch"]
    if switches and rng.random() < 0.6:
        key = rng.choice(switches)
        return c.Switch(who=creature.id, feature=key, on=key not in creature.switched_on, force=True)
    if not creature.sheet.powers:
        return c.NextTurn()
    target = rng.choice(list(campaign.creatures))
    return c.UsePower(
        who=creature.id, power=rng.choice(creature.sheet.powers).key, targets=(target,), force=True
    )


@pytest.mark.parametrize("seed", range(8))
def test_nothing_breaks_and_no_form_is_stored(seed, tmp_path):
    rng = random.Random(seed)
    sheets = [
        build_sheet(
            key, rng.choice(list(ancestries())), {key: rng.randint(1, 20)}, {"cha": 14}, items=["dagger"]
        )
        for key in rng.sample(CLASSES, 5)
    ]
    table, *ids = seat(*(sheet.but(role=rng.choice(("pc", "npc"))) for sheet in sheets))
    if seed % 2:
        table.submit(c.Join(targets=tuple(ids), square=(0, 0)))
    for _ in range(80):
        with suppress(RefusedError):
            table.submit((own_command if rng.random() < 0.4 else random_command)(rng, table.campaign))
        while table.question:
            table.answer(random_answer(rng, table.question))
    for who, sheet in zip(ids, sheets, strict=True):
        kept = table.campaign.creatures[who].sheet if who in table.campaign.creatures else sheet
        assert (kept.size, [item.id for item in kept.items]) == (sheet.size, ["dagger-1"])
    campaigns.save(tmp_path / "game.limiar", table.record)
    assert campaigns.load(tmp_path / "game.limiar").campaign == table.campaign
