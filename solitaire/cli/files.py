"""Reading what a command is given, with progress on a terminal when it is long."""

import sys
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from solitaire.notation import Reading

FILE = click.Path(exists=True, dir_okay=False, allow_dash=True)
_LONG_TEXT = 500_000


def read_file(file: str, wanted: str) -> bytes:
    """Stops just past the reader's limit, so that an endless pipe is refused too."""
    from solitaire.notation.limits import MOST_BYTES

    with click.open_file(file, "rb") as stream:
        if stream.isatty():
            print(f"Paste {wanted}, then Ctrl-D (on Windows, Ctrl-Z and Enter).", file=sys.stderr)
        data: bytes = stream.read(MOST_BYTES + 1)
    return data


def readings_in(data: bytes) -> "list[Reading]":
    from solitaire.notation import read_decks

    if len(data) < _LONG_TEXT or not sys.stderr.isatty():
        return read_decks(data)
    with click.progressbar(length=100, label="Reading", file=sys.stderr) as bar:
        return read_decks(data, progress=lambda done: bar.update(round(100 * done) - bar.pos))
