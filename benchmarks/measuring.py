"""Clocks, a memory gauge and the report's layout."""

import os
import platform
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

# A child's peak starts from its parent's, so a small go-between starts the process to be measured.
_GO_BETWEEN = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(status, time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def command_cost(*arguments: object, status: int = 0) -> Cost:
    """The whole process of one `solitaire` command. Needs Linux or macOS."""
    command = [sys.executable, "-m", "solitaire", *map(str, arguments)]
    ended, seconds, peak = subprocess.check_output(
        [sys.executable, "-c", _GO_BETWEEN, *command]
    ).split()
    if int(ended) != status:
        raise RuntimeError(f"{command} exited with {int(ended)}")
    return Cost(float(seconds), int(peak) / (2**20 if sys.platform == "darwin" else 2**10))


def timed(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def spread(seconds: Sequence[float]) -> str:
    median, slow = statistics.median(seconds), np.quantile(seconds, 0.95)
    return f"median {median:.2f} s, 95% {slow:.2f} s, worst {max(seconds):.2f} s of {len(seconds)}"


def heading(title: str) -> None:
    versions = f"Python {platform.python_version()}, NumPy {np.__version__}"
    print(f"\n{title} ({os.cpu_count()} cores, {platform.machine()}, {versions})")


def report(measure: str, result: object) -> None:
    print(f"  {measure:<46}{result}", flush=True)


def megabytes(pid: int, measure: str = "VmRSS") -> int:
    """A running process's memory now, or with VmHWM at its peak. Needs Linux."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{measure}:")[2].split()[0]) // 2**10
