"""A dashboard on 127.0.0.1 and a browser to drive it, for tests, benchmarks and the picture."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Server(NamedTuple):
    url: str
    process: subprocess.Popen[bytes]


def find_chromium() -> str | None:
    return os.environ.get("SOLITAIRE_CHROMIUM") or next(
        filter(None, map(shutil.which, _BROWSERS)), None
    )


@contextmanager
def chromium() -> Iterator[Browser]:
    if not (path := find_chromium()):
        raise SystemExit("This needs Chromium on PATH, or its path in SOLITAIRE_CHROMIUM.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


@contextmanager
def dashboard() -> Iterator[Server]:
    """Runs `solitaire` from an empty folder. SOLITAIRE_COMMAND picks another installation."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    installed = os.environ.get("SOLITAIRE_COMMAND")
    command = [installed] if installed else [sys.executable, "-m", "solitaire"]
    command += ["--no-browser", "--port", str(port)]
    with tempfile.TemporaryDirectory() as folder:
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        try:
            _wait_until_listening(port, process)
            yield Server(f"http://127.0.0.1:{port}", process)
        finally:
            process.kill()
            process.wait()


def _wait_until_listening(port: int, process: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + 60
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    raise RuntimeError("The dashboard did not start.")
