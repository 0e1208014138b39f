"""The last thing that the players saw done, and the results still to show them."""

from limiar.model.events import FightEnded, GameSessionBegan, Rested, TimePassed
from limiar.rules.campaign.public import public_report, public_results
from limiar.rules.campaign.results import Result
from limiar.rules.campaign.witness import Report
from limiar.table import UNDO_LIMIT
from limiar.ui.desk.desk import Desk

_ENDINGS = (FightEnded, Rested, TimePassed, GameSessionBegan)


class Chronicle:
    """What happens unseen leaves it as it is, and so does undoing that."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._reports: list[tuple[int, Report]] = []  # each with the place in the log where its command began
        self._results: list[Result] = []
        self.taken_back = False  # since the results were last taken
        self._note_report()

    @property
    def last(self) -> Report:
        return self._reports[-1][1] if self._reports else Report()

    def follow(self) -> None:
        """At every gesture, since who was in sight is known only then."""
        desk = self._desk
        self._note_report()
        if desk.fresh is None:
            self._results, self.taken_back = [], True
        elif desk.shows_results():
            self._results += public_results(desk.campaign, desk.table.underway, desk.fresh)

    def take_results(self) -> list[Result]:
        results, self._results, self.taken_back = self._results, [], False
        return results

    def _note_report(self) -> None:
        table = self._desk.table
        start = table.log_length - len(table.underway)
        self._reports = [entry for entry in self._reports[-UNDO_LIMIT:] if entry[0] < start]
        report = public_report(table.campaign, table.underway)
        if report.deeds or any(isinstance(event, _ENDINGS) for event in table.underway):
            self._reports.append((start, report))
