"""The processor time of a four-against-four fight on an open field, beside that of Limiar 0.2.

Each case has a process of its own, and they play in turns, so that a busy machine slows all alike.
The compiled rules are measured if `bootstrap.py build` has left them in build/.
"""

import gc
import io
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EARLIER = "3737f39"  # 0.2
TURNS, FIGHTS = 40, 5  # so many fights in each turn


def serve(package, tests, case):
    """Plays a turn's fights for each line that it reads, as a forecast's worker would."""
    sys.path[:0] = [package, tests]
    from cast import OGRE, TROLL, VALERIA
    from fights import ROGUE
    from limiar.forecast import batches, setup
    from limiar.forecast.simulation import simulate
    from limiar.storage import campaigns

    party, foes = [VALERIA, ROGUE.but(powers=(), caster_level=0)] * 2, [OGRE, TROLL] * 2
    if case != "weapons":  # the example's party has a cleric and a wizard
        creatures = campaigns.load(campaigns.EXAMPLE).campaign.creatures.values()
        party = [one.sheet for one in creatures if one.side == "party"]
    if case == "four casters":
        from limiar.content.creatures import creatures

        foes = [one for one in creatures() if one.name.en in ("Mage", "Priest", "Knight", "Ogre")]
    campaign, behavior = setup.from_sheets(party, foes), (getattr(setup, "Behavior", None) or setup.Conduct)()
    if hasattr(batches, "tune"):
        batches.tune()
    else:  # as 0.2's workers did
        gc.freeze()
        gc.set_threshold(20_000)
    for turn in map(int, sys.stdin):
        began = time.process_time()
        results = [simulate(campaign, behavior, 1, turn * FIGHTS + n)[0] for n in range(FIGHTS)]
        print(time.process_time() - began, sum(result.rounds for result in results), flush=True)


def unpack_earlier(folder):
    """False in a copy with no history."""
    try:
        command = ["git", "archive", "--format=zip", EARLIER, "app", "tests", "resources"]
        archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return False
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return True


def measure(cases):
    """Milliseconds and rounds a fight, by case."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    players = {key: subprocess.Popen([sys.executable, __file__, *cases[key]], **pipes) for key in cases}
    turns = {key: [] for key in cases}
    for turn in range(TURNS):
        for key, player in players.items():
            print(turn, file=player.stdin, flush=True)
            turns[key].append([float(word) for word in player.stdout.readline().split()])
    for player in players.values():
        player.communicate()
    sums = {key: map(sum, zip(*played, strict=True)) for key, played in turns.items()}
    fights = TURNS * FIGHTS
    return {key: (1000 * seconds / fights, rounds / fights) for key, (seconds, rounds) in sums.items()}


def main():
    builds = {"source": ROOT / "app", "compiled": ROOT / "build"}
    cases = {
        (build, case): (package, ROOT / "tests", case)
        for build, package in builds.items()
        if (package / "limiar" / "__init__.py").exists()
        for case in ("weapons", "two casters", "four casters")
    }
    with tempfile.TemporaryDirectory() as scratch:
        if unpack_earlier(scratch):
            cases = {("0.2", "weapons"): (Path(scratch, "app"), Path(scratch, "tests"), "weapons"), **cases}
        figures = measure(cases)
    print(f"{'':<24}{'ms a fight':>11}{'rounds':>8}  ratio")
    for (build, case), (ms, rounds) in figures.items():
        basis = ("0.2", "weapons") if case == "weapons" else (build, "weapons")
        ratio = f"{ms / figures[basis][0]:.2f} x {', '.join(basis)}" if basis in figures else ""
        print(f"{build:<10}{case:<14}{ms:11.1f}{rounds:8.1f}  {ratio}")
    print("Targets: weapons at 0.5 x 0.2 from source and 0.33 x compiled; casters at 2 x weapons.")


if __name__ == "__main__":
    serve(*sys.argv[1:]) if sys.argv[1:] else main()
