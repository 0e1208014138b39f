"""One forecast under way, driven from a thread of its own."""

import threading

from limiar.forecast import batches
from limiar.forecast.batches import Job, WorkerDiedError
from limiar.forecast.simulation import Result
from limiar.forecast.summary import Summary, summarize
from limiar.forecast.variants import variants_of

_VARIANT_SHARE = 2  # a variant plays this many times fewer fights
_GROWTH = 1.02  # summing up only at each such growth keeps the cost in line with the number of fights


class Run:
    """The thread touches no widget: the window reads `summaries` and `played` when it likes."""

    def __init__(self, job: Job) -> None:
        self.job, self.variants = job, variants_of(job.campaign)
        fewer = max(1, job.fights // _VARIANT_SHARE)
        self._jobs = [job, *(job._replace(campaign=one.campaign, fights=fewer) for one in self.variants)]
        self.summaries: list[Summary | None] = [None] * len(self._jobs)  # the job's, then each variant's
        self.played, self.total = 0, sum(one.fights for one in self._jobs)
        self.worker_died = False
        self._cancelled = threading.Event()
        self._thread = threading.Thread(target=self._play, name="forecast", daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    @property
    def complete(self) -> bool:
        return self.played == self.total

    @property
    def progress(self) -> tuple[int, int]:
        """Fights played, and of how many: the job's own, and once those are done, the variants'."""
        summary, own = self.summaries[0], self.job.fights
        if self.finished(0) and self.played < self.total:
            return max(0, self.played - own), self.total - own
        return summary.fights if summary else 0, own

    def finished(self, index: int) -> bool:
        """Whether that summary has all its fights. Until then its verdict may change."""
        summary = self.summaries[index]
        return summary is not None and summary.fights == self._jobs[index].fights

    def stop(self) -> None:
        """Returns once the thread and its workers are gone."""
        self._cancelled.set()
        self._thread.join()

    def _play(self) -> None:
        results: list[list[Result]] = [[] for _ in self._jobs]
        try:
            for index, batch in batches.run(self._jobs, cancelled=self._cancelled):
                so_far, last = results[index], self.summaries[index]
                so_far += batch
                if last is None or len(so_far) >= min(_GROWTH * last.fights, self._jobs[index].fights):
                    self.summaries[index] = summarize(so_far)
                self.played += len(batch)
        except WorkerDiedError:
            self.worker_died = True
