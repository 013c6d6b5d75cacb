"""Is an observed number of wins what the exact rate would give?"""

from bisect import bisect_left
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import Literal, TypeAlias

from solitaire.odds.exact import exact_odds
from solitaire.rules import (
    GAMES,
    MOST_GAMES,
    STANDARD,
    Game,
    Rules,
    SettingError,
    require_choice,
    whole_number,
)
from solitaire.wording import counted, percent

Verdict: TypeAlias = Literal["consistent", "too low", "too high"]
SIGNIFICANCE = 0.01


@dataclass(frozen=True)
class Judgement:
    """The outcome of an exact two-sided binomial test at the 1% level."""

    game: Game
    wins: int
    games: int
    rate: Fraction
    p_value: float
    likely_wins: tuple[int, int]  # the fewest and the most wins that pass the test

    @property
    def expected_wins(self) -> float:
        return float(self.rate * self.games)

    @property
    def verdict(self) -> Verdict:
        if self.p_value >= SIGNIFICANCE:
            return "consistent"
        return "too low" if self.wins < self.expected_wins else "too high"

    @property
    def too_few_games(self) -> bool:
        """Whether half the true rate would pass as well."""
        return self.rate > 0 and self.likely_wins[0] <= self.expected_wins / 2

    @property
    def sentence(self) -> str:
        result = (
            f"{counted(self.wins, f'{self.game.title()} win')} in {counted(self.games, 'game')}"
        )
        relation = "consistent with" if self.verdict == "consistent" else f"{self.verdict} for"
        return f"{result} is {relation} the exact rate of {percent(self.rate)}."

    @property
    def remarks(self) -> tuple[str, ...]:
        """What the sentence does and does not show."""
        if self.rate == 0:
            return ("These rules can never be won.",)
        fewest, most = self.likely_wins
        decimals = 1 if self.expected_wins < 10 else 0
        remarks = [
            f"Expect about {self.expected_wins:,.{decimals}f} wins."
            f" The likely range, 99 times in 100, is {fewest:,} to {most:,}."
        ]
        if self.verdict != "consistent":
            remarks.append(
                f"The chance of a result this far out is {percent(self.p_value, 2)}."
                " Check the rules and the shuffle."
            )
            return tuple(remarks)
        if self.wins == 0:
            chance = percent(float(1 - self.rate) ** self.games, 2)
            remarks.append(f"No win at all is ordinary bad luck: it happens {chance} of the time.")
        if self.too_few_games:
            remarks.append("These are too few games to tell much: half the true rate passes too.")
        remarks.append(
            "A right rate does not prove right code: Clock dealt the wrong way wins just as often."
            " Test decks check single games."
        )
        return tuple(remarks)


def judge(game: Game, wins: int, games: int, rules: Rules = STANDARD) -> Judgement:
    from scipy.stats import binomtest  # takes most of a second, and nothing else needs it

    require_choice("game", game, GAMES)
    games = whole_number("games", games, 1, MOST_GAMES)
    wins = whole_number("wins", wins, 0, MOST_GAMES)
    if wins > games:
        raise SettingError(f"There cannot be more wins ({wins:,}) than games ({games:,}).")
    rate = exact_odds(rules).rate(game)

    def p_value(count: int) -> float:
        return float(binomtest(count, games, float(rate)).pvalue)

    # The p-value rises to the likeliest count and falls after it, so each end can be bisected.
    likeliest = floor((games + 1) * rate)
    counts = range(games + 1)
    fewest = bisect_left(counts, True, hi=likeliest, key=lambda k: p_value(k) >= SIGNIFICANCE)
    too_many = bisect_left(counts, True, lo=likeliest, key=lambda k: p_value(k) < SIGNIFICANCE)
    return Judgement(game, wins, games, rate, p_value(wins), (fewest, too_many - 1))
