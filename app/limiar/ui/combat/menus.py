"""What the menus of acts share: being built late, and showing an act's figures and cost."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from limiar.model.vocabulary import Cost
from limiar.ui.prompt.choices import Choice
from limiar.ui.text.names import cost_name


class LateMenu(Sequence[Choice]):
    """Built each time that it opens, so that it costs a refresh nothing and is never out of date."""

    def __init__(self, build: Callable[..., Sequence[Choice]], *arguments: object) -> None:
        self._build = partial(build, *arguments)

    def __bool__(self) -> bool:
        return True

    def __iter__(self) -> Iterator[Choice]:
        return iter(self._build())

    def __len__(self) -> int:
        return len(self._build())

    def __getitem__(self, index: Any) -> Any:
        return self._build()[index]


def priced(cost: Cost, *parts: str) -> str:
    """A menu line, with the action that it takes in the right-hand column."""
    return f"{' · '.join(part for part in parts if part)}\t{cost_name(cost)}"


def submenu(text: str, choices: Sequence[Choice]) -> list[Choice]:
    """Nothing, when there is nothing in it."""
    return [Choice(text, menu=choices)] if choices else []
