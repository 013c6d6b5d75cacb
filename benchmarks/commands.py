"""Reading decks and working out odds, each as a whole process."""

import tempfile
from itertools import cycle, islice
from pathlib import Path

from benchmarks.measuring import command_cost, heading, report
from solitaire import shuffled_deck
from solitaire.notation.limits import MOST_BYTES, MOST_DECKS
from solitaire.notation.writing import as_numbers

REFUSED = 2


def main() -> None:
    lines = [as_numbers(shuffled_deck(1, game)) + "\n" for game in range(100)]

    def decks(count: int) -> str:
        return "".join(islice(cycle(lines), count))

    inputs = (
        ("10,000 decks", decks(10_000), 0),
        ("100,000 decks", decks(MOST_DECKS), 0),
        ("100,000 decks, a card a line", decks(MOST_DECKS).replace(" ", "\n"), 0),
        ("100,001 decks, refused", decks(MOST_DECKS + 1), REFUSED),
        ("over 20 MB, refused", "1 " * MOST_BYTES, REFUSED),
        ("2 MB of brackets, refused", "[" * (MOST_BYTES // 10), REFUSED),
        ("20 MB of brackets, refused", "[" * MOST_BYTES, REFUSED),
    )
    heading("solitaire check --json, whole process")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "decks.txt"
        file.write_text(decks(1))
        report(
            "one deck, median of 9",
            sorted(command_cost("check", file, "--json") for _ in range(9))[4],
        )
        for name, text, status in inputs:
            file.write_text(text)
            report(name, command_cost("check", file, "--json", status=status))
    heading("solitaire odds --json, whole process")
    report("52 cards", command_cost("odds", "--json"))
    report("104 cards", command_cost("odds", "--json", "--suits", 8))


if __name__ == "__main__":
    main()
