"""Given decks from Python: played as an array and one by one, marked, and audited."""

from benchmarks.measuring import heading, report, timed
from solitaire import audit, mark_text, play_clock, play_frustration, play_many, shuffled_decks
from solitaire.checking import thorough_test_decks
from solitaire.notation.limits import MOST_DECKS

MILLION = 10**6
LOOPED = 20_000


def main() -> None:
    heading("Seconds, the best of three")
    decks = shuffled_decks(1, MILLION)
    wide, rows, most = decks.astype(int), decks[:LOOPED].tolist(), decks[:MOST_DECKS]
    answers = "\n".join(map(str, play_many(most, "round").cards_turned))
    actions = {
        "shuffled_decks, a million": lambda: shuffled_decks(1, MILLION),
        "play_many, a million, checks included": lambda: play_many(wide),
        "play_many and to_frame, a million": lambda: play_many(wide).to_frame(),
        f"both games in a loop, {LOOPED:,}": lambda: [
            play_clock(row).won & play_frustration(row).won for row in rows
        ],
        "thorough test decks": lambda: thorough_test_decks(1),
        f"mark_text, {MOST_DECKS:,} answers": lambda: mark_text(answers, most, game="clock"),
        f"audit, {MOST_DECKS:,} decks": lambda: audit(most),
    }
    for name, action in actions.items():
        report(name, f"{min(timed(action) for _ in range(3)):.2f}")


if __name__ == "__main__":
    main()
