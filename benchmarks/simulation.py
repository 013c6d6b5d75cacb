"""Games a second beside the two usual approaches, all playing both games; and peak memory."""

import random
import statistics
from collections.abc import Callable
from functools import partial

import numpy as np

from benchmarks.measuring import command_cost, heading, report, timed
from solitaire import simulate

ROUNDS = 5


def python_loop(games: int) -> tuple[int, int]:
    shuffler, calls = random.Random(1), list(range(13)) * 4
    deck, clock_wins, frustration_wins = list(calls), 0, 0
    for _ in range(games):
        shuffler.shuffle(deck)
        frustration_wins += all(card != call for card, call in zip(deck, calls, strict=True))
        taken, pile = [0] * 13, 12
        while taken[pile] < 4:
            taken[pile] += 1
            pile = deck[4 * pile + taken[pile] - 1]
        clock_wins += sum(taken) == 52
    return clock_wins, frustration_wins


def usual_numpy(games: int, batch: int = 20_000) -> tuple[int, int]:
    """One row a deck, shuffled by `Generator.permuted`."""
    generator, calls = np.random.default_rng(1), np.arange(52, dtype=np.int8) % 13
    rows, clock_wins, frustration_wins = np.arange(batch), 0, 0
    for _ in range(games // batch):
        decks = generator.permuted(np.tile(calls, (batch, 1)), axis=1)
        frustration_wins += int((decks != calls).all(axis=1).sum())
        taken, pile = np.zeros((batch, 13), np.int8), np.full(batch, 12)
        for _ in range(52):
            depth = taken[rows, pile]
            playing = depth < 4
            taken[rows, pile] = depth + playing
            pile = np.where(playing, decks[rows, 4 * pile + np.minimum(depth, 3)], pile)
        clock_wins += int((taken.sum(axis=1) == 52).sum())
    return clock_wins, frustration_wins


def our_engine(games: int, workers: int) -> tuple[int, int]:
    tally = simulate(games, seed=1, workers=workers)
    return tally.wins("clock"), tally.wins("frustration")


APPROACHES: dict[str, tuple[Callable[[int], tuple[int, int]], int]] = {
    "plain Python loop": (python_loop, 40_000),
    "usual NumPy": (usual_numpy, 400_000),
    "our engine, one worker": (partial(our_engine, workers=1), 4_000_000),
    "our engine, two workers": (partial(our_engine, workers=2), 8_000_000),
}


def main() -> None:
    heading(f"Games a second, median of {ROUNDS} interleaved rounds")
    rounds = [
        {name: games / timed(partial(play, games)) for name, (play, games) in APPROACHES.items()}
        for _ in range(ROUNDS)
    ]
    speeds = {name: statistics.median(it[name] for it in rounds) for name in APPROACHES}
    for name, (play, games) in APPROACHES.items():
        rates = " and ".join(f"{wins / games:.2%}" for wins in play(games))
        ratio = speeds[name] / speeds["usual NumPy"]
        report(name, f"{speeds[name]:>10,.0f}  {ratio:5.2f}× usual NumPy  wins {rates}")
    heading("solitaire simulate --workers 2, whole process")
    for games in (10**7, 10**8):
        report(f"{games:,} games", command_cost("simulate", "--games", games, "--workers", 2))


if __name__ == "__main__":
    main()
