"""The list of keys, read from the window's own menus and shortcuts."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from limiar.text.language import translate
from limiar.ui.kit.key_uses import KeyUse, action_uses, key_uses
from limiar.ui.kit.keys import key_text
from limiar.ui.shell.frame import Frame
from limiar.ui.shell.workspaces import workspaces
from limiar.ui.workspaces.combat.index.keys import combat_keys

if TYPE_CHECKING:
    from limiar.ui.workspaces.combat.workspace import CombatWorkspace

# As they are printed on keyboards, in Brazil too. Qt would translate some.
_CAPS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "Return": "Enter", "Del": "Delete", "-": "−"}
_CAPS |= {"PgDown": "Page Down", "PgUp": "Page Up", "Backspace": "Backspace", "Esc": "Esc", "Enter": "Enter"}
_MEDIA = {"Undo", "Redo", "New", "Open", "Find", "Back", "F14"}  # Qt binds them, and few keyboards have them


def keys_title() -> str:
    return translate("Keys", "Keys")


def key_groups(window: Frame, menus: Iterable[QMenu]) -> dict[str, list[KeyUse]]:
    in_menus = action_uses(action for menu in menus for action in menu.actions())
    groups = {translate("Keys", "Anywhere"): [use for use in in_menus if use.keys]}
    for workspace in workspaces():
        built = window.stack.build(workspace.key)
        if built and workspace.key == "combat":
            groups |= combat_keys(cast("CombatWorkspace", built))
        elif built and (uses := key_uses(built)):
            groups[workspace.title] = uses
    return groups


def _cap(key: str) -> str:
    held, last = re.fullmatch(r"((?:\w+\+)*)(.+)", key).groups()  # type: ignore[union-attr]
    return key_text(QKeySequence(held + "A"))[:-1] + _CAPS[last] if last in _CAPS else key_text(key)


def _caps(keys: Iterable[str]) -> str:
    caps = ", ".join(dict.fromkeys(_cap(key) for key in keys if key not in _MEDIA))
    return caps.replace(", ".join("0123456789"), "0–9")


def keys_markdown(window: Frame, menus: Iterable[QMenu]) -> str:
    lines = [translate("Keys", "Single keys work while no text field has the focus.")]
    key = translate("Keys", "Key")
    for title, uses in key_groups(window, menus).items():
        lines += ["", f"| {title} | {key} |", "|---|--:|"]
        lines += (f"| {use.does.removesuffix('…')} | **{_caps(use.keys)}** |" for use in uses)
    return "\n".join(lines)
