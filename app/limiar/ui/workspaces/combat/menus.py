"""What the menus of acts share."""

from collections.abc import Sequence

from limiar.model.vocabulary import Cost
from limiar.text.names import cost_name
from limiar.text.summaries import dotted
from limiar.ui.kit.choices import Choice


def priced(cost: Cost, *parts: str) -> str:
    """A menu line, with the action that it takes in the right-hand column."""
    return f"{dotted(parts)}\t{cost_name(cost)}"


def submenu(text: str, choices: Sequence[Choice]) -> list[Choice]:
    """Nothing, when there is nothing in it."""
    return [Choice(text, menu=choices)] if choices else []
