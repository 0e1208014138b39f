"""Many fights, shared among worker processes."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from typing import NamedTuple

from pydantic import BaseModel

from limiar.forecast.setup import Behavior
from limiar.forecast.simulation import Result, simulate
from limiar.model.campaign import Campaign

MAX_FIGHTS = 100_000
_FIRST_BATCH = 2  # so that figures show early
_BATCH = 10
_POLL = 0.05  # seconds between looks at whether it was cancelled


class Job(NamedTuple):
    campaign: Campaign
    fights: int
    behavior: Behavior
    seed: int
    first: int = 0  # the fights before this one are already played


class WorkerDiedError(RuntimeError):
    pass


_jobs: Sequence[Job] = ()


def _adopt(jobs: Sequence[Job]) -> None:
    global _jobs  # noqa: PLW0603 - sent once, so that each worker's caches stay warm
    _jobs = jobs
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which ends its workers.
    tune()
    threading.Thread(target=_outlive_nobody, daemon=True).start()


def tune() -> None:
    """For a process that only plays fights."""
    gc.freeze()
    gc.set_threshold(
        2_000_000
    )  # a fight leaves next to no cycles, and full caches hold about half as many objects
    # It serves private and extra attributes, which no model here has, and keeps Python 3.11 from
    # reading any field quickly.
    delattr(BaseModel, "__getattr__")


def _outlive_nobody() -> None:
    """Even a program that is killed leaves no worker behind."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(job: Job, numbers: range) -> list[Result]:
    return [simulate(job.campaign, job.behavior, job.seed, number)[0] for number in numbers]


def _play_adopted(index: int, numbers: range) -> tuple[int, list[Result]]:
    return index, _play(_jobs[index], numbers)


def _batches(jobs: Sequence[Job], workers: int, enough: Callable[[int], bool]) -> Iterator[tuple[int, range]]:
    for index, job in enumerate(jobs):
        start = job.first
        while start < job.fights and not enough(index):
            size = _FIRST_BATCH if start < workers * _FIRST_BATCH else _BATCH
            yield index, range(start, min(job.fights, start + size))
            start += size


def run(
    jobs: Sequence[Job],
    workers: int | None = None,
    cancelled: threading.Event | None = None,
    enough: Callable[[int], bool] = lambda _index: False,
) -> Generator[tuple[int, list[Result]], None, None]:
    """Yields batches with their job's index, each job until it has `enough`. Raises WorkerDiedError."""
    workers = workers or min(8, os.cpu_count() or 1)
    waiting = _batches(jobs, workers, enough)
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _adopt, (jobs,))
    running: set[Future[tuple[int, list[Result]]]] = set()
    try:
        while not (cancelled and cancelled.is_set()):
            while len(running) < 2 * workers and (batch := next(waiting, None)):
                running.add(pool.submit(_play_adopted, *batch))
            if not running:
                return
            done, running = wait(running, _POLL, FIRST_COMPLETED)
            yield from (future.result() for future in done)
    except BrokenProcessPool as error:
        raise WorkerDiedError from error
    finally:
        # A batch of big fights can take seconds, and nobody wants it any more.
        for process in list(pool._processes.values()) if running else ():
            process.terminate()
        pool.shutdown(cancel_futures=True)
