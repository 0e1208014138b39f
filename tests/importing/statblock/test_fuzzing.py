"""Damaged blocks: each is read or refused, and the blocks around it are read all the same."""

import random
import re
from pathlib import Path

import pytest

from limiar.cli.creature_json import converted
from limiar.importing import read_text
from limiar.model.sheet import Sheet
from limiar.text.importing import problem_text
from plain_block import block

HERE = Path(__file__).parent
GEAR = "Gear wand of sleep (CL 3rd, 9 charges), 2 daggers, longbow with 20 arrows, chainmail, 1,200 gp"
SEEDS = [
    *(
        path.read_text(encoding="utf-8")
        for path in sorted([*HERE.glob("reported/*.txt"), *HERE.parent.glob("*.txt")])
    ),
    block(
        attacks="Melee dagger +9 (1d4+4), 2 saps +9 (1d6)\nRanged dagger +9 (1d4+4) or longbow +9 (1d8)",
        gear=GEAR,
    ),
]
PIECES = [
    *"()[],;/+-x\n²İ٣",
    "0",
    "99",
    "9" * 12,
    "9" * 5000,
    " or ",
    " and ",
    "1d",
    "d0",
    "ft.",
    " with ",
    "DR ",
]


def damaged(text, dice):
    parts = re.findall(r"\d+|[^\W\d]+|.", text, re.DOTALL)
    for _ in range(dice.randint(1, 6)):
        at, other = dice.randrange(len(parts)), dice.randrange(len(parts))
        run = parts[other : other + dice.randint(1, 12)]
        changes = [[""], [dice.choice(PIECES)], [parts[at], dice.choice(PIECES)], run, run * 40]
        parts[at : at + 1] = dice.choice(changes)
    return "".join(parts)


@pytest.mark.parametrize("seed", range(20))
def test_no_damage_to_a_block_raises_or_stops_the_others(seed):
    dice = random.Random(seed)
    for _ in range(15):
        creatures, problems = read_text(f"{block()}\n\n{damaged(dice.choice(SEEDS), dice)}\n\n{block()}")
        assert [creature.printed.name for creature in creatures].count("Lock Keeper") >= 2
        assert all(map(problem_text, problems))
        for creature in creatures[1:-1]:
            assert converted(creature)["hp"] > 0
            assert Sheet.model_validate_json(creature.sheet.model_dump_json()) == creature.sheet
