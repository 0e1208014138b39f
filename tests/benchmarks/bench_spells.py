"""An area spell on a crowd, and a move among three zones: the rules alone, rolling every die."""

import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from cast import place, seat
from casters import WIZARD, casting
from limiar.model.commands import Aim, Move
from limiar.model.powers import Area
from limiar.table import Table
from monsters import BEAST

CROWDS, ROW, RUNS = (20, 200), 15, 9
WIDE = Area(feet=100)  # so that it covers the larger crowd


def play(table, command):
    table.submit(command)
    while table.question:
        table.take_default()


def crowd(count):
    table, caster, *others = seat(WIZARD.but(speeds={"land": 120}), *[BEAST] * count)
    place(table, {caster: (4, 30), **{who: (30 + n % ROW, 23 + n // ROW) for n, who in enumerate(others)}})
    return table, caster


def median(table, command):
    """In milliseconds of processor time."""
    times = []
    for seed in range(RUNS):
        copy = Table(table.campaign.but(), seed=seed)  # a new one, or its route is remembered
        began = time.process_time()
        play(copy, command)
        times.append(time.process_time() - began)
    return 1000 * statistics.median(times)


def area_spell(count, key):
    table, caster = crowd(count)
    command = casting(caster, key, aim=Aim(point=(37, 30)))
    return median(table, command.but(power=command.power.but(area=WIDE)))


def move(count, zoned):
    """Twelve squares through a fog and a hail, inside its own magic circle."""
    table, caster = crowd(count)
    if zoned:
        play(table, casting(caster, "magic_circle_against_evil"))
        play(table, casting(caster, "fog_cloud", aim=Aim(point=(10, 30))))
        play(table, casting(caster, "ice_storm", aim=Aim(point=(16, 30))))
    return median(table, Move(who=caster, waypoints=((16, 30),)))


if __name__ == "__main__":
    for key in ("fireball", "confusion"):
        few, many = (area_spell(count, key) for count in CROWDS)
        print(f"{key}: {few:.1f} ms on 20, {many:.1f} ms on 200, {many / few:.1f} times as long (target: 12)")
    for count in CROWDS:
        zoned, bare = move(count, True), move(count, False)
        print(f"A move, {count} creatures: {zoned:.1f} ms among three zones, {bare:.1f} ms with none")
