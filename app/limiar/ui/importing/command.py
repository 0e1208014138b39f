"""`limiar import`."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from limiar.importing import read_file
from limiar.importing.outcome import ImportedCreature
from limiar.model.breakdown import Breakdown
from limiar.model.vocabulary import ABILITIES, SAVES
from limiar.rules.numbers import Numbers
from limiar.ui.importing.wording import problem_text, warning_text
from limiar.ui.text.language import say, translate


def run(files: Sequence[str | Path], as_json: bool, data_dir: Path | None) -> int:
    """Fails only when no creature was read; whatever was refused is among the problems either way."""
    if not as_json:
        message = translate(
            "Import", "There is no library to add to yet. Use --json, or paste the stat block in the window."
        )
        print(message, file=sys.stderr)
        return 1
    results = [read_file(file) for file in files]
    creatures = [_described(creature) for result in results for creature in result.creatures]
    problems = [
        {"source": p.source, "message": problem_text(p)} for result in results for p in result.problems
    ]
    print(json.dumps({"creatures": creatures, "maps": [], "problems": problems}, indent=2))
    if problems and not creatures:
        print("{source}: {message}".format_map(problems[0]), file=sys.stderr)
        return 1
    return 0


def _total(number: Breakdown | None) -> int | None:
    return None if number is None else number.total


def _described(creature: ImportedCreature) -> dict[str, object]:
    sheet, numbers = creature.sheet, Numbers.fresh(creature.sheet)
    return {
        "source": creature.source,
        "name": creature.printed.name or say(sheet.name),
        "size": sheet.size,
        "type": sheet.type,
        "cr": sheet.challenge or None,
        "hit_dice": sheet.level,
        "hp": numbers.max_hp.total,
        "bab": sheet.bab,
        "abilities": {ability: numbers.score(ability) for ability in ABILITIES},
        "saves": {save: numbers.save(save).total for save in SAVES},
        "ac": numbers.ac.total,
        "touch_ac": numbers.touch_ac.total,
        "armor_dr": numbers.armor_dr.total,
        "maneuver": _total(numbers.maneuver()),
        "discipline": _total(numbers.discipline()),
        "threshold": _total(numbers.threshold),
        "surges": numbers.surges.total,
        "surge_value": numbers.surge_value.total,
        "attacks": [
            {
                "name": attack.printed.name,
                "bonus": attack.line(numbers).bonus.total if attack.printed.bonuses else None,
                "count": attack.printed.count,
                "ranged": attack.printed.ranged,
            }
            for attack in creature.attacks
        ],
        "warnings": [warning_text(caveat) for caveat in creature.warnings],
    }
