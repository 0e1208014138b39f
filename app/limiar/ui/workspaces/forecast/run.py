"""One forecast under way, driven from a thread of its own."""

import threading

from limiar.forecast import batches
from limiar.forecast.batches import Job, WorkerDiedError
from limiar.forecast.summary import Summary
from limiar.forecast.tally import Tally
from limiar.forecast.variants import variants_of

_VARIANT_SHARE = 2  # a variant plays this many times fewer fights


class Run:
    """The thread touches no widget: the window reads `summaries` and `played` when it likes."""

    def __init__(self, job: Job) -> None:
        self.job, self.variants = job, variants_of(job.campaign)
        fewer = max(1, job.fights // _VARIANT_SHARE)
        self._jobs = [job, *(job._replace(campaign=one.campaign, fights=fewer) for one in self.variants)]
        self._tallies = [Tally(one.fights) for one in self._jobs]
        self._start()

    def _start(self) -> None:
        self.worker_died = False
        self._cancelled = threading.Event()
        self._thread = threading.Thread(target=self._play, name="forecast", daemon=True)
        self._thread.start()

    def go_on(self) -> None:
        """Play all the fights that were asked for, keeping those already played."""
        self.stop()
        for tally in self._tallies:
            tally.go_on()
        self._start()

    @property
    def summaries(self) -> list[Summary | None]:
        """The job's, then each variant's."""
        return [tally.summary for tally in self._tallies]

    @property
    def played(self) -> int:
        return sum(tally.played for tally in self._tallies)

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    @property
    def complete(self) -> bool:
        return all(tally.finished for tally in self._tallies)

    @property
    def stopped_early(self) -> bool:
        """Whether some verdict was sure before all its fights were played."""
        return any(summary and summary.early for summary in self.summaries)

    @property
    def progress(self) -> tuple[int, int]:
        """Fights played, and of how many: the job's own, and once those are done, the variants'."""
        own, *others = self._tallies
        if own.finished and not self.complete:
            return sum(one.played for one in others), sum(one.wanted for one in others)
        return own.summary.fights if own.summary else 0, self.job.fights

    def finished(self, index: int) -> bool:
        """Until then that summary's verdict may change."""
        return self._tallies[index].finished

    def stop(self) -> None:
        """Returns once the thread and its workers are gone."""
        self._cancelled.set()
        self._thread.join()

    def _play(self) -> None:
        jobs = [job._replace(first=one.played) for job, one in zip(self._jobs, self._tallies, strict=True)]
        try:
            for index, batch in batches.run(jobs, cancelled=self._cancelled, enough=self.finished):
                self._tallies[index].add(batch)
                if self.complete:
                    self._cancelled.set()
        except WorkerDiedError:
            self.worker_died = True
