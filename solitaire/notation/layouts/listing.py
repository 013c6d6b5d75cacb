"""Lists, grids and what a console printed: passages of cards between titles and lines of code.

This layout takes any text that the others have left, so it refuses where they give None.
"""

import io

from solitaire.cards import DECK_SIZE, KING, DeckError
from solitaire.notation.layouts.proposal import Column, Proposal, Section, SkippedWord
from solitaire.notation.layouts.rows import as_rows, columns_of
from solitaire.notation.lexer import runs, symbols
from solitaire.notation.lexer.document import Document
from solitaire.notation.lexer.pieces import rewrite
from solitaire.notation.lexer.symbols import (
    A_WORD,
    LINE,
    NOTHING,
    VALUE,
    WORD,
    WORD_RANGE,
    Symbols,
    values_in,
)
from solitaire.notation.limits import require_deck_count
from solitaire.notation.patterns import symbol_pattern
from solitaire.notation.refusals import OUT_OF_ORDER, not_a_card, word_at_fault
from solitaire.text.wording import counted

_LINE_WITH_A_WORD = symbol_pattern(
    rf"\n [^\n{WORD_RANGE}]*+ {WORD} .*+", matches=["\n5H oops 6D"], but_not=["\n5H 6D"]
)
_NAME = symbol_pattern(
    rf"""
    (?: [^:*!]{{0,30}}+ : ){{0,3}}+  # up to three labels
    (?: {WORD} (?!!) )*+             # words, but no call
    """,
    matches=["Game 2: my deck =", "shuffled deck"],
    but_not=["x = sorted("],
)
_LIST_NUMBER = symbol_pattern(f"{VALUE} :", matches=["7:"], but_not=["seed:"])
_ALL_BUT_LABELS = symbol_pattern(r"(?s) . (?!:) | :", finds=["5H"])
_NUMBER_OF_NOTHING = symbol_pattern(
    rf"{VALUE} : (?= [\n(:]{{0,9}}+ {VALUE} : )  # it heads a numbered list, or a blank entry",
    finds=["Deck 2:\n1. 5H"],
    but_not=["1. 5H\n2. 6D"],
)
_ENTRY_START = symbol_pattern(f"(?= {VALUE} : )", finds=["7: 5H"], but_not=["7 5H"])
_ONE_IN_BRACKETS = symbol_pattern(
    rf"{VALUE} \( {VALUE} \)", matches=["31 (1)"], but_not=["(31, 1)"]
)
_ROW_END = symbol_pattern(r"[\n()]", finds=["(5, hearts)"], but_not=["5 hearts"])

_MOST_LINES_WITHOUT_CARDS = 1000  # in a row; prose is refused without reading all of it
_MOST_SYMBOLS_OF_A_REMARK = 2  # `x: 7:` and the like bring no cards
_LONGEST_TITLE = 100_000  # symbols
_MOST_VALUES_IN_A_TITLE = DECK_SIZE // 2


def propose(document: Document) -> Proposal:
    """Propose a section for each passage. Only lines with words are looked at one by one."""
    stream = LINE + document.symbols
    passages, names = _Passages(), io.StringIO()
    line_number = read_to = lines_without_cards = 0
    for count, found in enumerate(_LINE_WITH_A_WORD.finditer(stream)):
        require_deck_count(max(len(passages.sections), count // KING))  # a deck may have 13 labels
        document.report_progress()
        between, line = stream[read_to : found.start() + 1], Symbols(found[0][1:])
        read_to = found.end()
        line_number += between.count(LINE)
        lines_without_cards = 0 if values_in(between) else lines_without_cards + 1
        gave_up = lines_without_cards >= _MOST_LINES_WITHOUT_CARDS

        name, cards = _name_and_cards(line)
        names.write(name + LINE)
        passages.add(between + (cards or NOTHING))
        if cards is None or gave_up:
            skipped = SkippedWord(word_at_fault(_after_name(line) + line), line_number)
            if gave_up or not _is_title(line):
                raise not_a_card(document, *skipped)
            passages.end_at_title(skipped)
        elif len(cards) > _MOST_SYMBOLS_OF_A_REMARK:
            lines_without_cards = 0
    passages.add(stream[read_to:])
    passages.end()
    _require_parts_in_order(passages.sections, Symbols(names.getvalue()))
    read_as = f" ({counted(passages.titles, 'other line')} skipped)" if passages.titles else ""
    return Proposal(passages.sections, read_as, Symbols(names.getvalue()))


class _Passages:
    """Gathers the cards between titles. Each passage becomes a section, with a title next to it."""

    def __init__(self) -> None:
        self.sections: list[Section] = []
        self.titles = 0
        self._passage = io.StringIO()
        self._title_before: SkippedWord | None = None

    def add(self, cards: Symbols) -> None:
        self._passage.write(cards)

    def end_at_title(self, title: SkippedWord) -> None:
        self.titles += 1
        passage, self._passage = Symbols(self._passage.getvalue()), io.StringIO()
        if values_in(passage):
            self.sections.append(Section(_columns(passage), skipped=title))
        if self.sections or not self._title_before:  # of the lines above all cards, keep the first
            self._title_before = title

    def end(self) -> None:
        passage = Symbols(self._passage.getvalue())
        if values_in(passage) or not self.sections:  # with only titles, the refusal names the first
            self.sections.append(Section(_columns(passage), skipped=self._title_before))


def _require_parts_in_order(sections: list[Section], titles: Symbols) -> None:
    """Refuse one deck whose titles number its parts out of order: `Cards 27–52`, `Cards 1–26`."""
    if 1 < len(sections) <= KING:
        cards = sum(symbols.count_cards(it.columns[0].values) for it in sections)
        labels = symbols.concat(values_in(it)[:1] for it in titles.split(LINE))[-len(sections) :]
        if cards == DECK_SIZE and len(labels) == len(sections) and not runs.rises(labels):
            raise DeckError(OUT_OF_ORDER)


def _after_name(line: Symbols) -> Symbols:
    return Symbols(_NAME.sub(NOTHING, line, count=1))


def _name_and_cards(line: Symbols) -> tuple[Symbols, Symbols | None]:
    """`deck = [5H 6D]` as its name and its cards. A line that lists no cards is all name."""
    rest = _after_name(line)
    name = line[: len(line) - len(rest)]
    cards = symbols.count_cards(values_in(rest))
    number = name[-2:] if _LIST_NUMBER.fullmatch(name[-2:]) else NOTHING  # it may state the order
    if name.endswith(symbols.LABEL):
        is_list = cards != 1 or bool(number) or symbols.OPEN in rest  # unlike `Seed: 42`
    else:
        is_list = cards in (DECK_SIZE, 2 * DECK_SIZE)  # `shuffled deck 31 19 …`, or pairs
    return (name, number + rest) if is_list and not A_WORD.search(rest) else (line, None)


def _is_title(line: Symbols) -> bool:
    """Whether it is code or mostly words, as `Shuffle 3 of 10` is and `5H 6D XX QD` is not."""
    if symbols.FAULT in line or len(line) > _LONGEST_TITLE:
        return False
    values, words = values_in(line), len(A_WORD.findall(line))
    mostly_words = len(values) <= min(2 * words, _MOST_VALUES_IN_A_TITLE)
    numbered_headings = len(values) == words and runs.counts_up(values)  # Deck 1, Deck 2, …
    return mostly_words or numbered_headings or symbols.CALL in line


def _labels_in(passage: Symbols) -> Symbols:
    return values_in(rewrite(_ALL_BUT_LABELS, NOTHING, passage))


def _require_no_places_by_suit(labels: Symbols, passage: Symbols) -> None:
    """Refuse `Spades: 30 41 …`, whose numbers say where each spade lies and are no cards."""
    if sorted(labels) == sorted(symbols.SUITS):
        values = values_in(rewrite(_LIST_NUMBER, NOTHING, passage))
        if not runs.is_orderly(values):
            raise DeckError(
                "The rows are labelled by suit, so they may give each card’s position."
                " List the cards from the top, or give columns headed “card” and “position”."
            )


def _columns(passage: Symbols) -> list[Column]:
    """Split a passage into columns. Its labels make one, unless they leave the order alone."""
    if symbols.LABEL not in passage:  # the usual case, and much the quicker
        first, *others = columns_of(as_rows(passage))
        # In `31 (1)`, what is in brackets only says something of the card before it.
        if (
            others
            and runs.is_numbering(others[0].head)
            and _ONE_IN_BRACKETS.match(passage.lstrip(LINE))
        ):
            first = Column("card", first.cells)
        return [first, *others]
    passage = rewrite(_NUMBER_OF_NOTHING, NOTHING, passage)
    labels = _labels_in(passage)
    _require_no_places_by_suit(labels, passage)
    if len(labels) >= runs.FEWEST_RECORDS and labels[0] in symbols.SUITS:  # ace of spades: 14
        passage = symbols.with_suits_joined(passage)
        labels = _labels_in(passage)
    labels_are_cards = len(labels) >= runs.FEWEST_RECORDS and labels[0] in symbols.CARDS  # AS: 14
    a_label_a_deck = len(values_in(passage)) > runs.NEARLY_A_DECK * len(labels)
    if a_label_a_deck or (runs.rises(labels) and not labels_are_cards):
        return columns_of(as_rows(rewrite(_LIST_NUMBER, NOTHING, passage)))

    an_entry_a_row = rewrite(_ENTRY_START, LINE, rewrite(_ROW_END, NOTHING, passage))
    label_column, *others = columns_of(as_rows(an_entry_a_row))
    if not others:
        raise DeckError(OUT_OF_ORDER)
    return [Column("" if labels_are_cards else "position", label_column.cells), *others]
