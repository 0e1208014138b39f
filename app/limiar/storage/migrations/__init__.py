"""From an older format's data to today's, a format at a time, so that the models know only today's shape.

Each step changes plain JSON in place. It must let a spoiled part by, for validation to name afterwards.
"""

from collections.abc import Callable, Mapping

from limiar.storage.migrations import to_campaign_3, to_sheet_2
from limiar.storage.migrations.shapes import Data

# By the format that each step leads to. Campaign 2 only added to campaign 1.
_CAMPAIGN: Mapping[int, Callable[[Data], None]] = {3: to_campaign_3.migrate}
_SHEET: Mapping[int, Callable[[Data], None]] = {2: to_sheet_2.migrate}


def campaign(document: Data, version: int) -> None:
    _run(_CAMPAIGN, document, version)


def sheet(holder: Data, version: int) -> None:
    """An exported sheet's file, or a library's entry: both hold it under "sheet", in the same formats."""
    _run(_SHEET, holder, version)


def _run(steps: Mapping[int, Callable[[Data], None]], data: Data, version: int) -> None:
    for target, step in steps.items():
        if version < target:
            step(data)
