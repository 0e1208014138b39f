"""The log as a value: full pages that never change, which storage may keep on disk, and then a short tail."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import eq
from typing import overload

from limiar.model.events import Event

PAGE = 500  # events; part of the file format


@dataclass(eq=False)
class Page:
    events: Sequence[Event]  # Storage swaps these for the same ones in a lighter form.


class Events(Sequence[Event]):
    """A sequence that fetches each event as it is asked for."""

    def _at(self, position: int) -> Event:
        raise NotImplementedError

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Event, ...]: ...
    def __getitem__(self, index: int | slice) -> Event | tuple[Event, ...]:
        chosen = range(len(self))[index]
        return self._at(chosen) if isinstance(chosen, int) else tuple(map(self._at, chosen))


@dataclass(frozen=True, eq=False)
class Log(Events):
    pages: tuple[Page, ...] = ()
    tail: tuple[Event, ...] = ()

    @staticmethod
    def of(events: Sequence[Event]) -> "Log":
        return events if isinstance(events, Log) else Log().plus(events)

    def plus(self, events: Iterable[Event]) -> "Log":
        """A page's worth stays in the tail, so that undo and what is on screen seldom need a page."""
        tail = (*self.tail, *events)
        paged = max(0, len(tail) // PAGE - 1) * PAGE
        pages = (Page(tail[start : start + PAGE]) for start in range(0, paged, PAGE))
        return Log((*self.pages, *pages), tail[paged:])

    def minus(self, count: int) -> "Log":
        """Without its last events."""
        pages, tail = self.pages, self.tail
        while len(tail) < count:
            pages, tail = pages[:-1], (*pages[-1].events, *tail)
        return Log(pages, tail[: len(tail) - count])

    def shared_with(self, other: "Log") -> int:
        """How many events both begin with. The pages that they have in common are not read."""
        pairs = list(zip(self.pages, other.pages, strict=False))
        start = next((n for n, (mine, theirs) in enumerate(pairs) if mine is not theirs), len(pairs))
        shared = start * PAGE
        for mine, theirs in zip(self._from_page(start), other._from_page(start), strict=False):
            if mine is not theirs and mine != theirs:
                break
            shared += 1
        return shared

    def added_to(self, earlier: "Log") -> tuple[Event, ...]:
        """The events that are new. Those of a command that was played again to the same end are not."""
        shared = self.shared_with(earlier)
        old, added = list(earlier[shared:]), []
        for event in self[shared:]:
            if event in old:
                old.remove(event)
            else:
                added.append(event)
        return tuple(added)

    def _from_page(self, start: int) -> Iterator[Event]:
        return chain(*(page.events for page in self.pages[start:]), self.tail)

    def _at(self, position: int) -> Event:
        page, place = divmod(position, PAGE)
        if page < len(self.pages):
            return self.pages[page].events[place]
        return self.tail[position - len(self.pages) * PAGE]

    def __len__(self) -> int:
        return len(self.pages) * PAGE + len(self.tail)

    def __iter__(self) -> Iterator[Event]:
        return self._from_page(0)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and len(self) == len(other) and all(map(eq, self, other))

    def __hash__(self) -> int:
        return len(self)
