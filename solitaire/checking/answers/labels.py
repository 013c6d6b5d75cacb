"""What the label of a value says that it is."""

from functools import lru_cache
from itertools import takewhile
from typing import Literal, TypeAlias

from solitaire.checking.answers import words
from solitaire.rules import Game

Label: TypeAlias = tuple[str, ...]
Measure: TypeAlias = Literal[
    "counter",  # the deck's number
    "cards",  # turned: in Frustration, that is the position of the first match
    "cards left",
    "first match",
    "matches",
    "last card",
    "unlabelled",
    "unknown",
]


@lru_cache(maxsize=1024)
def measure_of(label: Label) -> Measure:
    """What a number with this label measures."""
    said = set(label)
    telling = [word for word in label if word not in ("no", "number", "num", *words.GAME_NAMES)]
    if telling and telling[-1] in words.COUNTERS and not said & (words.COUNTS | {"match"}):
        return "counter"
    if said & words.NEVER_ANSWERS:
        return "unknown"
    if said & words.LEFT:
        return "cards left"
    if "matches" in said or ("match" in said and said & words.HOW_MANY):
        return "unknown" if said & {"at", "not"} else "matches"  # “matches at 3, 17” is no count
    if said & {"match", "nomatch", "firstmatch"}:
        return "first match"
    if {"last", "card"} <= said:
        return "last card"
    own = own_words(label)
    if said & words.TURNED:
        return "unknown" if own & words.NEGATIONS - {"no"} else "cards"
    if not own <= words.BESIDE_A_COUNT:
        return "unknown"
    if said & words.COUNTS or "count" in said:
        return "cards"
    return "unlabelled" if is_plain(label) else "unknown"


def own_words(label: Label) -> set[str]:
    """Return the words after any verdict: “after cards” in “sadly you lost after 44 cards”."""
    return set(takewhile(lambda word: word not in words.OUTCOMES, reversed(label)))


def names_a_place(label: Label) -> bool:
    said = set(label)
    return bool(said & {"position", "pos"} or ("card" in said and said & {"on", "at", "number"}))


def says_how_far(label: Label) -> bool:
    """Whether the words say how far a game went. The “cards” of “52 cards” does not."""
    said = set(label)
    is_said = names_a_place(label) or bool(said & (words.COUNTS | {"first"}) - {"card", "cards"})
    return (is_said or label == ("count",)) and measure_of(label) in ("cards", "first match")


def calls_it_a_count(label: Label) -> bool:
    """Whether a number stands alone, as in “lost 44”, or is so many cards or matches."""
    measure = measure_of(label)
    if measure == "unlabelled":
        return not label or label[-1] in words.OUTCOMES
    return measure in ("matches", "cards left") or (measure == "cards" and "cards" in label)


def is_plain(label: Label) -> bool:
    """Whether it leaves a value to speak for itself, as “result” does and “stuck” does not."""
    return all(word in words.PLAIN or word in words.OUTCOMES for word in label)


def true_means(label: Label) -> bool | None:
    """Whether true is a win under this label: not for `lost = True`. None if it does not say."""
    outcomes = [words.OUTCOMES[word] for word in label if word in words.OUTCOMES]
    if len(set(outcomes)) > 1:
        return None  # “win or lose”
    is_a_detail = not words.NEVER_ANSWERS.isdisjoint(label) or {"first", "card"} & set(label)
    if not outcomes and words.SETBACKS & set(label) and not is_a_detail:  # as `matched_rank` is
        outcomes = [False]
    return outcomes[0] != bool(words.NEGATIONS & set(label)) if outcomes else None


def names_an_answer(label: Label) -> bool:
    """Whether a heading with these words is over answers."""
    if true_means(label) is not None or set(label) & (words.ANSWERS | set(words.GAME_NAMES)):
        return True
    if set(label) <= {"card", "cards", "position", "pos", "count"}:
        return False  # these head decks
    return measure_of(label) not in ("counter", "unlabelled", "unknown")


def game_in(label: Label) -> Game | None:
    named = {words.GAME_NAMES[word] for word in label if word in words.GAME_NAMES}
    return named.pop() if len(named) == 1 else None
