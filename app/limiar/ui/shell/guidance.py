"""The ways to the search and to the guide, each built when it is first asked for."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu
from shiboken6 import isValid

from limiar.ui.shell.frame import Frame

if TYPE_CHECKING:
    from limiar.ui.shell.help.window import HelpWindow
    from limiar.ui.shell.search.ranking import Findable


class Guidance:
    """It lasts as long as the menus, and so as the language and the theme."""

    def __init__(self, window: Frame, menus: Sequence[QMenu]) -> None:
        self._window, self._menus = window, menus
        self._guide: HelpWindow | None = None

    @property
    def guide(self) -> "HelpWindow | None":
        """While it is open."""
        return self._guide if self._guide and isValid(self._guide) and self._guide.isVisible() else None

    def search(self) -> None:
        from limiar.ui.shell.search.popover import CommandSearch

        self._window.stack.finish_typing()
        CommandSearch(self._window, self._menus, self._readable).open()

    def show_guide(self, anchor: str = "") -> None:
        from limiar.ui.shell.help.keys import keys_markdown
        from limiar.ui.shell.help.window import HelpWindow

        self._guide = self.guide or HelpWindow(self._window, keys_markdown(self._window, self._menus))
        self._guide.show_section(anchor)

    def show_keys(self) -> None:
        from limiar.ui.shell.help.keys import keys_title
        from limiar.ui.shell.help.pages import slug

        self.show_guide(slug(keys_title()))

    def close(self) -> None:
        if self.guide:
            self.guide.close()

    @cached_property
    def _readable(self) -> "list[Findable]":
        from limiar.ui.shell.search.showing import reference

        return list(reference(self._window, self.show_guide))
