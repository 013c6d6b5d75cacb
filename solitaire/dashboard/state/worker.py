"""Slow work in a process of its own, where it stalls nobody and gives all of its memory back."""

import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Generic, TypeAlias, TypeVar
from weakref import ref

T = TypeVar("T")
Progress: TypeAlias = Callable[[float], None]
Task: TypeAlias = Callable[[Progress], T]  # must pickle, and must not import Streamlit

# One at a time, which bounds the memory that reading takes.
_QUEUE = ThreadPoolExecutor(1, "reading")


class Job(Generic[T]):
    """A task in the queue. It is dropped when nothing refers to it any more."""

    def __init__(self, task: Task[T]) -> None:
        self.task = task
        self.share: float | None = None  # None while it waits for its turn
        self.future = _QUEUE.submit(_run, ref(self))


def _run(job: "ref[Job[T]]") -> T | None:
    def report(share: float) -> bool:
        if wanted := job():
            wanted.share = share
        return bool(wanted)

    if not report(0):
        return None
    command, home = [sys.executable, "-m", __name__], Path(__file__).parents[3]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=home
    ) as child:
        assert child.stdin
        assert child.stdout
        pickle.dump(getattr(job(), "task", None), child.stdin)
        child.stdin.close()
        while isinstance(message := pickle.load(child.stdout), float):
            if not report(message):
                child.kill()
                return None
    result: T = message
    return result


def _serve() -> None:
    def send(message: object) -> None:
        pickle.dump(message, sys.stdout.buffer)
        sys.stdout.buffer.flush()

    if task := pickle.load(sys.stdin.buffer):
        send(task(lambda share: send(float(share))))
    else:
        send(None)


if __name__ == "__main__":
    _serve()
