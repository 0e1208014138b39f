"""What each popover last submitted. It outlives the widgets, which a change of language rebuilds."""

from typing import TypeVar
from weakref import WeakKeyDictionary

from limiar.model.commands import Command
from limiar.ui.desk import Desk

C = TypeVar("C", bound=Command)
_used: WeakKeyDictionary[Desk, dict[type[Command], Command]] = WeakKeyDictionary()


def remember(desk: Desk, command: Command) -> None:
    _used.setdefault(desk, {})[type(command)] = command


def last_used(desk: Desk, kind: type[C]) -> C | None:
    command = _used.get(desk, {}).get(kind)
    return command if isinstance(command, kind) else None
