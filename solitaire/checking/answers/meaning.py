"""Which question each column answers. That comes from its words or the user, never from ours."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from solitaire.cards import DECK_SIZE
from solitaire.checking.answers import words
from solitaire.checking.answers.columns import ValueColumn, says_none
from solitaire.checking.answers.labels import (
    is_plain,
    measure_of,
    names_an_answer,
    own_words,
    says_how_far,
)
from solitaire.checking.answers.tokens import words_in
from solitaire.checking.errors import WhichGameError
from solitaire.checking.questions import ONLY, Only, part_of
from solitaire.rules import GAMES, Game, require_choice


@dataclass(frozen=True)
class Choices:
    """What the user has said about their answers."""

    game: Game | None = None
    won: str | None = None  # a text that only a win holds
    lost: str | None = None
    column: str | None = None
    only: Only | None = None

    def __post_init__(self) -> None:
        if self.game is not None:
            require_choice("game", self.game, GAMES)
        if self.only is not None:
            require_choice("only", self.only, ONLY)

    @property
    def has_words(self) -> bool:
        return bool(f"{self.won or ''}{self.lost or ''}".strip())


class Meaning(NamedTuple):
    column: ValueColumn
    question: str  # one of `QUESTIONS`
    is_guess: bool = False  # a number beside the answer, which no words name


def without_labels(columns: Sequence[ValueColumn]) -> list[ValueColumn]:
    """Drop the outcomes that only label a flag, as the “lost” of `lost = True` does."""
    kept = list(columns)
    for at, flag in enumerate(columns):
        beside = [
            column
            for column in columns
            if column.kind == "outcome" and not column.varies and not column.heading
            if flag.is_yes_or_no and column.game == flag.game and column.lines[0] <= flag.lines[0]
        ]
        said = {column: column.texts[0].split()[-1].lower() for column in beside}
        labels = [column for column in beside if said[column] in flag.label]
        is_truth = flag.kind == "truth" or flag.varies  # the 0 of “lost, 0” may be a count
        comes_first = len(beside) == 1 and beside[0] in columns[:at]  # unlike that of “✗ loss”
        if not labels and comes_first and is_truth and is_plain(flag.label):
            labels = beside  # lost(deck) = True
            kept[at] = replace(flag, label=(*flag.label, "won" if beside[0].values[0] else "lost"))
        for label in labels:
            kept[columns.index(label)] = replace(label, kind="hint")
    return [column for column in kept if column.kind != "hint" or column.varies]


def meanings(columns: Sequence[ValueColumn], choices: Choices) -> list[Meaning]:
    """Pick at most one column for each question. Raises if the user has to say which."""
    usable = [column for column in columns if column.is_verdict or column.is_measure]
    named = {found for column in usable if (found := _own_game(column))}
    usual = choices.game or (next(iter(named)) if len(named) == 1 else None)
    by_game = defaultdict(list)
    for column in usable:
        by_game[_game_of(column, usual, named)].append(column)
    return [each for game, own in by_game.items() for each in _meanings_in(game, own, choices.only)]


class RivalColumnsError(Exception):
    """Several columns could be the answer. The reader, which knows their names, asks which."""

    def __init__(self, columns: Sequence[ValueColumn]) -> None:
        self.columns = columns


def _own_game(column: ValueColumn) -> Game | None:
    if column.game:
        return column.game
    measure = measure_of(column.label)
    if column.kind == "card" or measure == "last card":
        return "clock" if column.heading or not column.label else None
    return "frustration" if measure in ("first match", "matches") else None


def _game_of(column: ValueColumn, usual: Game | None, named: set[Game]) -> Game:
    counts_turns = not column.is_verdict and bool(words.TURNED & set(column.label))
    if column.kind == "card" and usual == "frustration" and not column.heading:
        return usual  # the card that matched
    if own := _own_game(column):
        return own
    if counts_turns and ("clock" in named or not usual):
        return "clock"
    if usual is None:
        raise WhichGameError("These answers do not say which game they are for. Name the game.")
    return usual


def _meanings_in(game: Game, columns: list[ValueColumn], only: Only | None) -> Iterator[Meaning]:
    verdicts = [column for column in columns if column.is_verdict]
    by_question = defaultdict(list)
    for column in columns:
        if column not in verdicts and (question := _question(column, game)):
            by_question[question].append(column)
    surer = [column for column in verdicts if not _may_be_no_verdict(column)]
    verdicts = surer if surer or by_question else verdicts
    if verdicts and only != "count":
        verdicts = [_the_one(verdicts)]
        yield Meaning(verdicts[0], f"{game}_won")
    for question, rivals in by_question.items():
        if only not in (None, part_of(question)):
            continue
        if question == "cards_turned" and verdicts:
            rivals = [_with_wins_counted(column, verdicts[0].wins) for column in rivals]
        named = [column for column in rivals if _is_named(column, game)]
        has_answer = (verdicts and not only) or "matches" in by_question.keys() - {question}
        if named or not has_answer:
            yield Meaning(_the_one(named or rivals), question)
        elif len(whole := [each for each in rivals if each.varies and each.is_whole]) == 1:
            yield Meaning(whole[0], question, is_guess=True)


def _may_be_no_verdict(verdicts: ValueColumn) -> bool:
    """Whether every deck gets “success”, a bare 0 or 1, or a remark such as “Will you win?”"""
    says_success = words.SUCCESSES & {*verdicts.label, verdicts.texts[0].lower()}
    is_bare = verdicts.kind == "number" and not verdicts.label
    is_remark = verdicts.kind == "outcome" and not is_plain(verdicts.label)
    return not verdicts.varies and bool(is_bare or is_remark or (says_success and verdicts.wins[0]))


def _is_named(count: ValueColumn, game: Game) -> bool:
    """Whether its words say what it counts. Those of “52 cards” and “8 left” do not."""
    measure = measure_of(count.label)
    if not own_words(count.label) <= words.NAMES_OF_COUNTS:  # such as “47 non-matches”
        return False
    if measure == "cards left":
        return count.varies and "cards" in count.label
    if game == "clock" and {"position", "pos"} & set(count.label):  # which may be a pile
        return False
    turns_all = game == "frustration" and set(count.values) == {DECK_SIZE}  # even after a match
    return measure in ("matches", "last card") or (says_how_far(count.label) and not turns_all)


def _with_wins_counted(column: ValueColumn, wins: list[bool]) -> ValueColumn:
    """Fill in the counts that wins lack, since a win in Clock turns every card."""
    if measure_of(column.label) == "cards left":
        return column
    values = [
        DECK_SIZE if won and says_none(text) else value
        for won, value, text in zip(wins, column.values, column.texts, strict=True)
    ]
    return replace(column, values=values)


def _question(column: ValueColumn, game: Game) -> str | None:
    measure = measure_of(column.label)
    if column.kind == "card" or measure == "last card":
        return "last_card" if game == "clock" else None
    if game == "clock":
        return "cards_turned" if measure in ("cards", "cards left", "unlabelled") else None
    return {"matches": "matches", "cards left": None}.get(measure, "first_match")


def _the_one(rivals: list[ValueColumn]) -> ValueColumn:
    """Choose among rivals. Each preference narrows the choice, unless it would leave nothing."""
    for preferred in (
        lambda column: not words.NOT_THEIRS & set(column.label),
        lambda column: column.is_whole and measure_of(column.label) != "cards left",
        lambda column: column.varies or _is_meant_as_an_answer(column),
    ):
        rivals = list(filter(preferred, rivals)) or rivals
    if any(_said(rival) != _said(rivals[0]) for rival in rivals[1:]):
        raise RivalColumnsError(rivals)
    return rivals[0]


def _is_meant_as_an_answer(column: ValueColumn) -> bool:
    """Whether its heading or label asks for an answer, unlike the “win” of “Can you win?”"""
    if column.heading:
        return names_an_answer(words_in(column.heading))
    return bool(column.is_flag and column.label) or says_how_far(column.label)


def _said(column: ValueColumn) -> list[int | None]:
    return [*column.wins] if column.is_verdict else column.values
