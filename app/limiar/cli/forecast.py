"""`limiar forecast`."""

import json
import random
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from limiar.cli import forecast_output, sources
from limiar.cli.console import fail
from limiar.forecast import batches, setup
from limiar.forecast.summary import summarize
from limiar.model.campaign import Campaign
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Side
from limiar.text.forecast import empty_side_text, worker_died_text
from limiar.text.language import translate
from limiar.ui.desk.preferences import Preferences
from limiar.ui.printing.subjects import foes as foes_of

USUAL_FIGHTS = 1000
MAX_WORKERS = 61  # the most that a process pool takes on Windows
MAX_A_SIDE = 100  # a whole bestiary named by mistake would run for hours


def main(options: Namespace, _preferences: Preferences) -> int:
    fights, seed, workers = options.fights, options.seed, options.workers
    for name, number, most in (("--fights", fights, batches.MAX_FIGHTS), ("--workers", workers, MAX_WORKERS)):
        if number is not None and not 1 <= number <= most:
            problem = translate("Forecast", "The value of {name} must be from 1 to {most}.")
            return fail(problem.format(name=name, most=most), 2)
    try:
        campaign = _line_up({"party": options.party, "foes": options.foes})
        seed = random.randrange(1_000_000) if seed is None else seed
        job = batches.Job(campaign, fights or USUAL_FIGHTS, setup.Behavior(), seed)
        with closing(batches.run([job], workers)) as finished:
            summary = summarize([result for _, batch in finished for result in batch])
    except sources.SourceError as error:
        return fail(str(error))
    except setup.EmptySideError as error:
        return fail(empty_side_text(error))
    except batches.WorkerDiedError:
        return fail(worker_died_text())
    print(
        json.dumps(forecast_output.as_data(job, summary), indent=2)
        if options.json
        else forecast_output.as_text(job, summary)
    )
    return 0


def _line_up(files: dict[Side, Sequence[Path]]) -> Campaign:
    """Under the rule options of the first campaign named, if any is."""
    read = {path: sources.read(path) for path in dict.fromkeys((*files["party"], *files["foes"]))}
    sides: list[list[Sheet]] = []
    for side in setup.SIDES:
        sheets = [sheet for path in files[side] for sheet in _sheets(path, read[path], side)]
        if not sheets:
            raise setup.EmptySideError(side)
        if len(sheets) > MAX_A_SIDE:
            problem = translate("Forecast", "{name} has {count} creatures; the limit is {most}.")
            raise sources.SourceError(problem.format(name=f"--{side}", count=len(sheets), most=MAX_A_SIDE))
        sides.append(sheets)
    options = next((source.options for path, source in read.items() if sources.is_campaign(path)), None)
    return setup.from_sheets(sides[0], sides[1], options)


def _sheets(path: Path, source: Campaign, side: Side) -> list[Sheet]:
    if not sources.is_campaign(path):
        return [creature.sheet for creature in source.creatures.values()]
    if side == "foes":
        return [source.creatures[who].sheet for who in foes_of(source)]
    return [creature.sheet for creature in source.creatures.values() if creature.side == side]
