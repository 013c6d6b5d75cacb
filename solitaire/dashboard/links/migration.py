"""From any link that people may have kept to today's spelling of it."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from solitaire.dashboard.links.spelling import LABELS, RANGES, TOGGLES, VIA_THE_MENU
from solitaire.rules import MOST_GAMES, SettingError, typed_number, whole_number
from solitaire.simulation.seeds import random_seed
from solitaire.text.wording import listed, quoted

_EARLY_TOGGLE = {"1": "true", "0": "false"}
_SWITCHES = {"hand": ("1", "real", "0"), "full": ("1", "0"), "thorough": ("1", "0")}
_SWITCHES |= {"set": ("plain", "thorough"), "only": ("won", "count")}
_MAY_BE_EMPTY = ("number", "traced")
_FILE_IS_GONE = "This link was for a file or a long paste, which no link can hold. Give it again."


class Migrated(NamedTuple):
    query: dict[str, str]
    notes: list[str]  # each names a value that was ignored


def migrated(path: str, query: Mapping[str, str]) -> Migrated:
    """Respell a page's query. Today's spellings, and parameters unknown here, stay as they are."""
    if VIA_THE_MENU.items() <= query.items():
        path = "win-rates"
    new_names = _new_names(path, query.get("view"))
    today, notes = {}, []
    for name, text in query.items():
        key = new_names.get(name, name)
        try:
            today[key] = _nth_game(text) if (name, key) == ("game", "nth") else _respelt(key, text)
        except SettingError as error:
            notes.append(f"The link’s {name} {quoted(text)} was ignored: {error}")
    if today.pop("list", ""):
        notes.append(_FILE_IS_GONE)
    if path == "":
        _settle_which_deck(query, today)
    if path == "win-rates" and query.get("hide") == "1" and query.get("view", "one") == "one":
        today.setdefault("games", "100000")  # today, One run opens empty while hiding
    if path == "check":
        _settle_check(query, today)
    return Migrated(today, notes)


def _new_names(path: str, view: str | None) -> dict[str, str]:
    """A key means one thing on every page, but early links reused `game`, `games` and `seed`."""
    if path == "":
        return {"seed": "number", "game": "nth", "shuffle": "shuffled"}
    if path == "check":
        return {"view": "check", "seed": "test-seed", "game": "judged", "games": "played"}
    if path == "win-rates" and view == "runs":
        return {"game": "of", "games": "each"}
    if path == "win-rates" and view == "ours":
        return {"game": "pooled"}
    return {}


def _respelt(key: str, text: str) -> str:
    if key in ("seed", "number") and text == "new":
        return str(random_seed())
    if key in RANGES and (text or key not in _MAY_BE_EMPTY):
        return str(whole_number("it", typed_number("it", text), *RANGES[key]))
    if key in TOGGLES:
        return _one_of(("true", "false"), _EARLY_TOGGLE.get(text, text))
    if key in LABELS and text not in LABELS[key].values():
        by_value = {str(value): label for value, label in LABELS[key].items()}
        return by_value[_one_of(by_value, text)]
    if key in _SWITCHES:
        return _one_of(_SWITCHES[key], text)
    return text


def _one_of(choices: Collection[str], text: str) -> str:
    if text not in choices:
        raise SettingError(f"the choices are {listed(map(quoted, choices), most=4)}.")
    return text


def _nth_game(from_zero: str) -> str:
    return str(whole_number("it", typed_number("it", from_zero), 0, MOST_GAMES) + 1)


def _settle_which_deck(query: Mapping[str, str], today: dict[str, str]) -> None:
    """Beside `seed`, a `deck` counted; and without it, `game` and `shuffle` meant nothing."""
    if "seed" in query and today.get("deck", "").strip():
        today.pop("number", None)
    if "number" not in today and ("game" in query or "shuffle" in query):
        today.pop("nth", None)
        today.pop("shuffled", None)


def _settle_check(query: Mapping[str, str], today: dict[str, str]) -> None:
    """`view=tests` meant the plain set, unless it said otherwise."""
    full, thorough = (today.pop(kind, "0") == "1" for kind in ("full", "thorough"))
    if query.get("view") == "tests" and not full:
        today["set"] = "thorough" if thorough else "plain"
    if query.get("hide") == "1" and ("wins" in today or "played" in today):
        # What such a link left out was the example for a page that hides nothing.
        today.setdefault("wins", "1610")
        today.setdefault("played", "100000")
