"""Slow work in a process of its own, where it stalls nobody and gives all of its memory back."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Generic, TypeAlias, TypeVar
from weakref import proxy

T = TypeVar("T")
Progress: TypeAlias = Callable[[float], None]
Task: TypeAlias = Callable[[Progress], T]  # must pickle, and must not import Streamlit

_ONE_AT_A_TIME = threading.Lock()  # bounds the memory that reading takes


class Job(Generic[T]):
    """A task waiting or under way. It is cancelled when nothing refers to it any more."""

    def __init__(self, task: Task[T]) -> None:
        self.task = task
        self.share: float | None = None  # None while it waits for its turn
        self.future = Future[T]()
        # A daemon, so that Ctrl-C does not wait for it.
        threading.Thread(target=_take_turn, args=(proxy(self), self.future), daemon=True).start()


def _take_turn(job: Job[T], future: Future[T]) -> None:
    """Run a job. It comes as a weak proxy, which raises ReferenceError once the job is unwanted."""

    def report(share: float) -> None:
        job.share = share

    with _ONE_AT_A_TIME:
        try:
            report(0)
            future.set_result(_in_a_process(job.task, report))
        except ReferenceError:
            future.cancel()
        except Exception as error:
            future.set_exception(error)


def _in_a_process(task: Task[T], progress: Progress) -> T:
    # The child finds its modules where this process does, and in the same order.
    command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment) as child:
        assert child.stdin
        assert child.stdout
        try:
            pickle.dump(task, child.stdin)
            child.stdin.close()
            while isinstance(message := pickle.load(child.stdout), float):
                progress(message)
        finally:
            child.kill()
    result: T = message
    return result


def _serve() -> None:
    def send(message: object) -> None:
        pickle.dump(message, sys.stdout.buffer)
        sys.stdout.buffer.flush()

    send(pickle.load(sys.stdin.buffer)(lambda share: send(float(share))))


if __name__ == "__main__":
    with suppress(KeyboardInterrupt, BrokenPipeError):  # the server has ended
        _serve()
