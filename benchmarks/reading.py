"""Reading ordinary, heavy and hostile input, each as a whole process."""

import json
import sys
import tempfile
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from pathlib import Path

from benchmarks.measuring import command_cost, heading, report
from solitaire import shuffled_deck
from solitaire.notation.limits import MOST_BYTES, MOST_DECKS
from solitaire.notation.writing import as_numbers

READ, REFUSED = 0, 2
DECKS = [shuffled_deck(1, game) for game in range(100)]
LINES = [as_numbers(deck) + "\n" for deck in DECKS]


def repeated(parts: Sequence[str], count: int) -> str:
    return "".join(islice(cycle(parts), count))


def filled(*parts: str, start: str = "", end: str = "") -> str:
    """As many of the parts as the limit on size allows."""
    count = (MOST_BYTES - len(start + end)) // max(len(part.encode()) for part in parts)
    return start + repeated(parts, count) + end


def each_card(line: str) -> list[str]:
    return ["".join(line.format(n=n, c=c) for n, c in enumerate(deck, 1)) for deck in DECKS]


def piles() -> list[str]:
    return [
        "".join(f"Pile {n + 1}: {' '.join(it.split()[4 * n :][:4])}\n" for n in range(13))
        for it in map(str, DECKS)
    ]


def wide_table() -> str:
    head = "card,suit," + ",".join(f"x{n}" for n in range(400)) + "\n"
    return filled(*each_card("{c.rank},{c.suit}" + ",1" * 400 + "\n"), start=head)


INPUTS: dict[str, tuple[Callable[[], str], int]] = {
    "10,000 decks": (lambda: repeated(LINES, 10_000), READ),
    "100,000 decks": (lambda: repeated(LINES, MOST_DECKS), READ),
    "100,000 decks, a card a line": (lambda: repeated(LINES, MOST_DECKS).replace(" ", "\n"), READ),
    "20 MB table of 402 columns": (wide_table, READ),
    "20 MB of position and card": (
        lambda: filled(*each_card("{n},{c.code}\n"), start="pos,card\n"),
        READ,
    ),
    "20 MB of JSON": (lambda: filled(*(json.dumps({"cards": it.numbers}) for it in DECKS)), READ),
    "20 MB of records": (lambda: filled(*each_card("{{rank:{c.rank},suit:{c.suit}}},")), READ),
    "20 MB of logs": (lambda: filled(*each_card("Drew {c.code}, count = {n}\n")), READ),
    "20 MB of piles": (lambda: filled(*piles()), READ),
    "20 MB flat JSON list, refused": (
        lambda: filled("300,", start='{"cards":[', end="1]}"),
        REFUSED,
    ),
    "20 MB of prompts, refused": (lambda: filled("> x\n"), REFUSED),
    "20 MB of labels, refused": (lambda: filled("x: 1\n"), REFUSED),
    "20 MB of words, refused": (lambda: filled("x\n"), REFUSED),
    "20 MB of brackets, refused": (lambda: filled("["), REFUSED),
    "20 MB of ranges, refused": (lambda: filled("1:52\n"), REFUSED),
    "100,001 decks, refused": (lambda: repeated(LINES, MOST_DECKS + 1), REFUSED),
    "100,001 decks under headings, refused": (
        lambda: "".join(f"Deck {n}\n{LINES[n % 100]}" for n in range(MOST_DECKS + 1)),
        REFUSED,
    ),
    "over 20 MB, refused": (lambda: "1 " * MOST_BYTES, REFUSED),
}


def main(only: str = "") -> None:
    heading("solitaire check --json, whole process")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "decks.txt"
        file.write_text(LINES[0])
        costs = sorted(command_cost("check", file, "--json") for _ in range(9))
        report("one deck, median of 9", costs[4])
        for name, (text, status) in INPUTS.items():
            if only in name:
                file.write_text(text())
                report(name, command_cost("check", file, "--json", status=status))


if __name__ == "__main__":
    main(*sys.argv[1:])
