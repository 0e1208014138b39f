"""What the keys of a part of the window do, read from its own shortcuts."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from PySide6.QtGui import QAction, QShortcut
from PySide6.QtWidgets import QAbstractButton, QWidget


class KeyUse(NamedTuple):
    does: str
    keys: tuple[str, ...]
    run: Callable[[], object] | None = None  # None while it cannot be done


def plain_name(text: str) -> str:
    """Without a mnemonic's mark, or the key that a tooltip ends in."""
    return re.sub(r"&(.)", r"\1", re.sub(r" \([^ ()]+\)$", "", text))


def action_uses(actions: Iterable[QAction]) -> Iterator[KeyUse]:
    for action in actions:
        if action.text() and not action.isSeparator():
            keys = tuple(key.toString() for key in action.shortcuts())
            yield KeyUse(
                re.sub(r"&(.)", r"\1", action.text()), keys, action.trigger if action.isEnabled() else None
            )


def key_uses(part: QWidget) -> list[KeyUse]:
    """A shortcut is named by its `whatsThis`, or else by the button that holds it. The rest are left out."""
    uses: dict[str, KeyUse] = {}
    for shortcut in part.findChildren(QShortcut):
        holder = shortcut.parent()
        named = plain_name(holder.accessibleName()) if isinstance(holder, QAbstractButton) else ""
        if does := shortcut.whatsThis() or named:
            run = shortcut.activated.emit if isinstance(holder, QWidget) and holder.isEnabled() else None
            use = uses.get(does, KeyUse(does, (), run))
            keys = (*use.keys, *(key.toString() for key in shortcut.keys()))  # noqa: SIM118 - not a dict
            uses[does] = use._replace(keys=tuple(dict.fromkeys(keys)))
    return [*uses.values(), *(use for use in action_uses(part.findChildren(QAction)) if use.keys)]
