"""The values in a line, each with the words that label it."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

from solitaire.checking.answers import words
from solitaire.checking.answers.labels import is_plain, measure_of
from solitaire.checking.answers.tokens import VERDICT_KINDS, Token, ValueKind
from solitaire.rules import Game

_NEGATION_REACH = 5  # words, as in “not quite manage to win”
_LONG_LIST = 8  # values
_LONGEST_LABEL = 12  # words
_BETWEEN_TWO_NUMBERS = ("after", "with", "in")
_STOP, _END = Token("stop", ",", ""), Token("stop", ".", "")


class Value(NamedTuple):
    kind: ValueKind
    value: int | None
    text: str  # as printed, with any negation: “did not win”
    label: tuple[str, ...]  # the words of its clause that belong to it
    game: Game | None  # if its clause names one, or an earlier clause on its line
    is_statement: bool = False  # as “You win!” is, and “Can you win?” and “Wins: 3” are not


def values_in(tokens: Sequence[Token]) -> list[Value]:
    """Label each value of a line: “Deck 3: Clock lost” has 3 (deck) and lost (clock)."""
    if reports_an_error(tokens):
        return []
    values: list[Value] = []
    game, clause = None, []
    for token in [*_games_first(tokens), _END]:
        if token.kind != "stop":
            clause.append(token)
        elif clause:
            values += _clause_values(_with_no_as_a_word(clause), game, token.text in ".!")
            game, clause = [game, *games_in(clause)][-1], []
    if len(values) >= _LONG_LIST:
        values = list(accumulate(values, _continuing))
    if any(value.kind == "outcome" for value in values):
        # Beside “won”, “no match” only repeats it, and the 7 of “match on 7” may be a rank.
        return [value for value in values if value.kind != "hint" and "nomatch" not in value.label]
    return values


def reports_an_error(tokens: Sequence[Token]) -> bool:
    """Whether it has the words of an error, other than in “no error” or `error=None`."""
    for at, token in enumerate(tokens):
        if token.word in words.ERRORS:
            around = [*tokens[max(0, at - 1) : at], *tokens[at + 1 : at + 3]]
            if not any(near.kind in ("truth", "number") and near.value == 0 for near in around):
                return True
    return False


def games_in(tokens: Sequence[Token]) -> list[Game]:
    return [words.GAME_NAMES[token.word] for token in tokens if token.word in words.GAME_NAMES]


def _games_first(tokens: Sequence[Token]) -> Sequence[Token]:
    """Reorder “WIN (clock) LOSE (frustration)” as “clock, WIN, frustration, LOSE”."""
    games = [at for at, token in enumerate(tokens) if token.word in words.GAME_NAMES]
    verdicts = [at for at, token in enumerate(tokens) if games and token.kind in VERDICT_KINDS]
    if not verdicts or verdicts[0] > games[0] or verdicts[-1] > games[-1]:
        return tokens
    reordered = []
    for before, at in pairwise([-1, *games]):
        reordered += [tokens[at], _STOP, *tokens[before + 1 : at], _STOP]
    return [*reordered, *tokens[games[-1] + 1 :]]


def _continuing(before: Value, value: Value) -> Value:
    """Pass a label on through a list, as in {"lost": [true, false, …]}."""
    goes_on = value.kind == before.kind != "outcome" and not value.label
    if goes_on and not words.COUNTERS & set(before.label) and not words.NOTHING & set(before.label):
        return value._replace(label=before.label)
    return value


def _with_no_as_a_word(clause: list[Token]) -> list[Token]:
    """Turn the no of “no cards left”, and the n of “n = 52”, into plain words."""
    for at, (token, following) in enumerate(pairwise(clause)):
        determines = token.word == "no" and following.kind in ("word", "outcome")
        names = token.kind == "truth" and len(token.word) == 1 and following.kind == "equals"
        if (determines and following.word not in words.GAME_NAMES) or names:
            clause[at] = token._replace(kind="word", value=None)
    return clause


def _clause_values(clause: list[Token], earlier: Game | None, ends: bool) -> Iterator[Value]:
    games = games_in(clause)
    game = games[0] if games else earlier
    before: list[Token] = []  # since the last value that a label can belong to
    carried: tuple[str, ...] = ()  # the “points” of “Points #3: 5” is about the 5 too
    claimed_to = -1  # the last word that belongs to an earlier number
    last_value = max((at for at, token in enumerate(clause) if _takes_a_label(token)), default=0)
    for at, token in enumerate(clause):
        game = words.GAME_NAMES.get(token.word, game)
        label = tuple(earlier.word for earlier in before[-_LONGEST_LABEL:] if earlier.word)
        if token.kind == "outcome" or token.kind == "hint":
            yield from _verdict(token, token.kind, before, game, ends and at == len(clause) - 1)
        elif token.kind == "truth" or token.kind == "number" or token.kind == "card":
            if token.word == "nomatch":  # a verdict beside “match”, and a position beside “7”
                yield Value("hint", True, token.text, label, game)
            if token.kind == "number":
                label = (label or carried) + ((token.word,) if token.word else ())
                carried = label if measure_of(label) == "unknown" else ()
                if not _counts(label):
                    unit = _unit(clause[at + 1 : at + _LONGEST_LABEL], at == last_value)
                    label, claimed_to = label + unit, at + len(unit)
            yield Value(token.kind, token.value, token.text, label, game)
            before = []
            continue
        if at > claimed_to or claimed_to > last_value:
            before.append(token)


def without_doubtful_losses(tokens: list[Token]) -> list[Token]:
    """Keep “Failed after 44 cards” as a loss, but not “Failed to read it” or “Sorry, bad input”."""
    said = {token.word for token in tokens if token.kind == "word"}
    if said <= words.ABOUT_A_GAME:
        return tokens
    as_word = {
        token: token._replace(kind="word") for token in tokens if token.word in words.REGRETS
    }
    return [as_word.get(token, token) for token in tokens] if as_word else tokens


def _takes_a_label(token: Token) -> bool:
    return token.kind in ("truth", "number", "card")


def _counts(label: tuple[str, ...]) -> bool:
    return len(label) == 1 and label[0] in words.COUNTERS


def _unit(following: list[Token], is_last: bool) -> tuple[str, ...]:
    """Return the words that belong to a number: “cards left” in “8 cards left after 44 moves”."""
    said = [token.word for token in takewhile(_may_be_a_unit, following)]
    links = (at for at, word in enumerate(said) if word in _BETWEEN_TWO_NUMBERS)
    end = len(said) if is_last else next(links, 0)
    return tuple("matches" if word == "match" else word for word in said[:end])


def _may_be_a_unit(token: Token) -> bool:
    return token.kind in ("word", "hint")


def _verdict(
    token: Token, kind: ValueKind, before: list[Token], game: Game | None, ends: bool
) -> Iterator[Value]:
    """The verdict, unless a negation before it may be about something else."""
    near: list[Token] = []
    for earlier in reversed(before[-_NEGATION_REACH:]):
        if earlier.kind != "word":
            break
        near.insert(0, earlier)
        if earlier.word in words.SUBJECTS:
            break
    said = [earlier.word for earlier in near]
    negations = [at for at, word in enumerate(said) if word in words.NEGATIONS or word == "failed"]
    if negations and not words.LINKS.issuperset(said[negations[-1] + 1 :]):
        return
    label = tuple(earlier.word for earlier in before[-_LONGEST_LABEL:] if earlier.kind == "word")
    text = " ".join(word.text for word in (*near, token))
    subject = tuple(word for word in said if word not in words.NEGATIONS)
    is_about_the_game = is_plain(subject) and words.NOT_THEIRS.isdisjoint(label)
    is_final = ends and kind == "outcome" and token.word not in words.SUCCESSES | words.TALLIES
    won = bool(token.value) != bool(negations)
    yield Value(kind, won, text, label, game, is_final and is_about_the_game)
