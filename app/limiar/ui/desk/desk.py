"""The one door between the window and the table: every edit passes here, and says what changed."""

from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

from PySide6.QtCore import QObject, Signal

from limiar.model.campaign import Campaign
from limiar.model.commands import Command
from limiar.model.events import Event
from limiar.model.refusal import Refusal, RefusedError
from limiar.rules.replay import Afterthought
from limiar.rules.stats.numbers import Numbers
from limiar.table import Table
from limiar.ui.desk.navigation import Navigation

if TYPE_CHECKING:
    from limiar.ui.desk.library import CreatureLibrary

_Service = TypeVar("_Service")


class Desk(QObject):
    # The state is a frozen tree, so a view finds what changed by comparing identities with what it last drew.
    changed = Signal()
    selection_changed = Signal()
    refused = Signal(object, object)  # the RefusedError, and the command to force, if any
    effects_added = Signal(list)  # the ids of those just applied by hand, to be set in place

    def __init__(self, table: Table, parent: QObject | None = None, data_dir: Path | None = None) -> None:
        super().__init__(parent)
        self.table = table
        self.navigation = Navigation(self)
        self.services: dict[str, object] = {}  # by class name
        self.data_dir = data_dir
        self.selection: tuple[str, ...] = ()  # creature ids; the last is the one inspected
        # While set, picking a creature on the grid or in the order aims at it instead of selecting it.
        self.aim: Callable[[str], None] | None = None
        self.fresh: tuple[Event, ...] | None = None  # what the last gesture logged; None after undo or redo
        self.shows_results: Callable[[], bool] = lambda: True
        self._log = table.paged_log

    @property
    def campaign(self) -> Campaign:
        return self.table.campaign

    @cached_property
    def library(self) -> "CreatureLibrary":
        """Opened at its first use, so that a big one does not slow the start."""
        from limiar.ui.desk.library import CreatureLibrary

        return CreatureLibrary(self.data_dir, self)

    def service(self, kind: "Callable[[Desk], _Service]") -> _Service:
        """The one of its class that all widgets share. It outlasts them, through a change of language."""
        if kind.__name__ not in self.services:
            self.services[kind.__name__] = kind(self)
        return cast("_Service", self.services[kind.__name__])

    def numbers(self, creature_id: str) -> Numbers:
        return self.table.numbers(creature_id)

    def select(self, creature_ids: Iterable[str]) -> None:
        selection = tuple(i for i in dict.fromkeys(creature_ids) if i in self.campaign.creatures)
        if selection != self.selection:
            self.selection = selection
            self.selection_changed.emit()

    def submit(self, command: Command, *, instead_of: Command | None = None) -> bool:
        """Whether it went through. A refusal is announced, for the window to show and offer to force.

        If `instead_of` is the last gesture, this one takes its place in the history.
        """
        if replacing := instead_of is not None and instead_of is self.table.undoes:
            self.table.undo()
        try:
            self.table.submit(command)
        except RefusedError as error:
            if replacing:
                self.table.redo()
            self.refused.emit(error, command)
            return False
        self._announce()
        return True

    def answer(self, value: int | str) -> None:
        """Raises ImpossibleAnswerError, and then changes nothing."""
        self.table.answer(value)
        self._announce()

    def take_default(self, *, only_this: bool = False) -> None:
        self.table.take_default(only_this=only_this)
        self._announce()

    def reconsider(self, afterthought: Afterthought, key: str) -> None:
        if afterthought not in self.table.afterthoughts:  # A map may finish loading under an open menu.
            self.refused.emit(RefusedError(Refusal("roll_stands")), None)
            return
        try:
            self.table.reconsider(afterthought, key)
        except RefusedError as error:  # an act slipped in later no longer fits
            self.refused.emit(RefusedError(error.refusal), None)
        else:
            self._announce()

    def cancel(self) -> None:
        self.table.cancel()
        self._announce()

    def undo(self) -> None:
        self.table.undo()
        self._announce(played=False)

    def redo(self) -> None:
        self.table.redo()
        self._announce(played=False)

    def _announce(self, *, played: bool = True) -> None:
        log, self._log = self._log, self.table.paged_log
        self.fresh = self._log.added_to(log) if played else None
        before = self.selection
        self.selection = tuple(i for i in before if i in self.campaign.creatures)
        self.changed.emit()
        if self.selection != before:
            self.selection_changed.emit()
