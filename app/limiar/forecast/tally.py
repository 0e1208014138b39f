"""Counting fights as they come in, until the verdict is sure."""

from collections.abc import Iterable

from limiar.forecast.simulation import Result
from limiar.forecast.summary import Summary, summarize

LOOKS = tuple(50 * 2**n for n in range(9))  # the counts at which it may stop; an early margin allows for all
_GROWTH = 1.02  # summing up only at each such growth keeps the cost in line with the number of fights


class Tally:
    """Fights count in the order of their numbers, so that every run stops at the same one."""

    def __init__(self, fights: int) -> None:
        self.summary: Summary | None = None
        self._fights, self._looks = fights, LOOKS
        self._counted: list[Result] = []
        self._ahead: dict[int, Result] = {}

    @property
    def played(self) -> int:
        return len(self._counted)

    @property
    def finished(self) -> bool:
        summary = self.summary
        return summary is not None and (summary.early or summary.fights == self._fights)

    @property
    def wanted(self) -> int:
        return self.played if self.finished else self._fights

    def add(self, results: Iterable[Result]) -> None:
        self._ahead.update((result.number, result) for result in results)
        while self.played in self._ahead and not self.finished:
            self._counted.append(self._ahead.pop(self.played))
            if self.played in self._looks and self.played < self._fights:
                summary = summarize(self._counted)
                self.summary = summary._replace(early=summary.sure)
        due = min(_GROWTH * self.summary.fights, self._fights) if self.summary else 1
        if self.played >= due and not self.finished:
            self.summary = summarize(self._counted)

    def go_on(self) -> None:
        self._looks = ()
        self.summary = self.summary and self.summary._replace(early=False)
