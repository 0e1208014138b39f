"""Forecasts of four against four on an open field, the workers' start included."""

import os
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from cast import OGRE, TROLL, VALERIA
from fights import ROGUE
from limiar.forecast.batches import Job, run
from limiar.forecast.setup import SIDES, Behavior, from_sheets
from limiar.storage import campaigns

CORES = min(8, os.cpu_count() or 1)
RUNS = ((100, 1), (400, CORES))  # fights, workers


def example():
    """Its party against its first four foes."""
    campaign = campaigns.load(campaigns.EXAMPLE).campaign
    fighters = [campaign.creatures[who] for who in campaign.fight.combatants]
    return from_sheets(*([one.sheet for one in fighters if one.side == side][:4] for side in SIDES))


def measure(campaign, fights, workers):
    began, first, rounds = time.perf_counter(), None, 0
    for _, results in run([Job(campaign, fights, Behavior(), 1)], workers):
        first = first or time.perf_counter() - began
        rounds += sum(result.rounds for result in results)
    return first, time.perf_counter() - began, rounds / fights


def main():
    veterans = from_sheets([VALERIA, VALERIA, ROGUE, ROGUE], [OGRE, OGRE, TROLL, TROLL])
    print(f"{'':<18}{'fights':>7}{'workers':>9}{'first s':>9}{'all s':>8}{'ms a fight':>12}{'rounds':>8}")
    for name, campaign in (("example", example()), ("ogres and trolls", veterans)):
        for fights, workers in RUNS:
            first, whole, rounds = measure(campaign, fights, workers)
            figures = f"{first:9.2f}{whole:8.1f}{1000 * whole / fights:12.1f}{rounds:8.1f}"
            print(f"{name:<18}{fights:7}{workers:9}{figures}", flush=True)
    print("Target: 1,000 fights in 5 s on two cores, and the first figures in 1 s.")


if __name__ == "__main__":
    main()
