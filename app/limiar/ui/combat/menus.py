"""How acts are worded on buttons and in menus."""

from collections.abc import Sequence

from limiar.model.base import Text
from limiar.model.vocabulary import Cost
from limiar.ui.prompt.choices import Choice
from limiar.ui.text.language import say
from limiar.ui.text.names import cost_name

_BRIEF = 24  # letters


def brief(name: Text) -> str:
    """Short enough for a button. The end stays, since that is where a "+1" goes."""
    words = say(name)
    return words if len(words) <= _BRIEF else f"{words[: _BRIEF - 6].rstrip()}…{words[-5:]}"


def priced(cost: Cost, *parts: str) -> str:
    """A menu line, with the action that it takes in the right-hand column."""
    return f"{' · '.join(part for part in parts if part)}\t{cost_name(cost)}"


def submenu(text: str, choices: Sequence[Choice]) -> list[Choice]:
    """Nothing, when there is nothing in it."""
    return [Choice(text, menu=choices)] if choices else []
