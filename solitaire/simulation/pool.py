"""The process's simulation threads, shared fairly among its runs."""

import os
import threading
from collections.abc import Callable
from typing import Protocol, TypeAlias

from solitaire.simulation.scratch import Scratch

Task: TypeAlias = Callable[[Scratch], None]

# Each thread holds its own buffers, and the GIL leaves little to gain from more.
_MOST_THREADS = 8


class Job(Protocol):
    @property
    def quick(self) -> bool:
        """Whether someone is waiting for the whole result, so that it goes first."""

    @property
    def exhausted(self) -> bool:
        """Whether it will never have another task."""

    def next_task(self) -> Task | None:
        """A short piece of work, or None until one of its running tasks ends."""


class Pool:
    """Takes one task from each job in turn, so there is never a backlog to wait behind."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._jobs: list[Job] = []
        self._threads = 0
        self._changed = threading.Condition()

    def submit(self, job: Job) -> None:
        with self._changed:
            self._jobs.append(job)
            self._changed.notify_all()
            while self._threads < self.size:
                threading.Thread(target=self._work, name="simulation", daemon=True).start()
                self._threads += 1

    def _work(self) -> None:
        scratch = Scratch()
        while task := self._take():
            task(scratch)

    def _take(self) -> Task | None:
        """The next task. None ends the thread, which frees its buffers while the pool is idle."""
        with self._changed:
            while jobs := [job for job in self._jobs if not job.exhausted]:
                self._jobs = jobs
                for job in sorted(jobs, key=lambda job: not job.quick):
                    if task := job.next_task():
                        jobs.remove(job)
                        jobs.append(job)
                        self._changed.notify_all()
                        return task
                self._changed.wait()
            self._jobs = []
            self._threads -= 1
            self._changed.notify_all()
            return None


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


SHARED_POOL = Pool(min(_usable_cores(), _MOST_THREADS))
