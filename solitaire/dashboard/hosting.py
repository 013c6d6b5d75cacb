"""What a host can set."""

import os

from solitaire.rules import SettingError

MAX_GAMES_VARIABLE = "SOLITAIRE_MAX_GAMES"
_ALL_STEPS = (*(step * 10**power for power in range(2, 9) for step in (1, 2, 5)), 10**9)


def most_games() -> int:
    value = os.environ.get(MAX_GAMES_VARIABLE, "").strip().replace("_", "").replace(",", "")
    if not value:
        return _ALL_STEPS[-1]
    if not value.isdecimal() or int(value) < _ALL_STEPS[1]:  # a slider needs two steps
        raise SettingError(f"{MAX_GAMES_VARIABLE} must be a whole number, {_ALL_STEPS[1]} or more.")
    return int(value)


def game_steps() -> list[int]:
    """The slider's stops: 100, 200, 500, 1,000 and so on."""
    return [games for games in _ALL_STEPS if games <= most_games()]
