"""A whole text, its symbols, and the way back from a word to its place."""

import io
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice

from solitaire.notation.lexer import clutter
from solitaire.notation.lexer.arrows import separating_arrow
from solitaire.notation.lexer.pieces import pieces
from solitaire.notation.lexer.runs import NEARLY_A_DECK
from solitaire.notation.lexer.symbols import NOTHING, Symbols, values_in
from solitaire.notation.lexer.tokens import Lexer
from solitaire.notation.limits import require_ranges_within_limit
from solitaire.notation.patterns import text_pattern
from solitaire.text.wording import quoted

LEXING_SHARE = 0.4  # of the time that reading takes; making decks is the rest

_CUTS = "\n[{(, \t;"  # where a long text is best cut
_FEWEST_LIST_COLONS = 13  # so many make `1 : 5` a numbered list, and not a range
_LATE_ORDINAL = "49th"  # quicker to look for than the pattern
_MORE_THAN_CARDS = text_pattern(
    r"[^0-9\s,;ATJQKCDHS♣♦♥♠]  # without such a character, no clutter needs looking for",
    finds=[">> 5H"],
    but_not=["31, 19", "10H Q♦"],
)
_LINE = text_pattern(
    r".{0,500000}+ \n | .{1,500000}+  # a longer line comes in parts, to spare memory",
    matches=["5H 6D\n", "5H"],
)


class Document(Lexer):
    """A text with its symbols: without commands and comments, unless only those hold cards."""

    def __init__(
        self,
        text: str,
        progress: Callable[[float], object] | None = None,
        fewest_cards: int = NEARLY_A_DECK,
    ) -> None:
        super().__init__(text)
        self.text = text
        self.left_out = NOTHING  # the commands and comments, once `symbols` has been read
        self._fewest_cards = fewest_cards
        self._progress = progress
        self._share_done = 0.0

    def report_progress(self, share_done: float = 0) -> None:
        """Tell the caller the share done. Even with no new share, that lets it cancel."""
        self._share_done = max(self._share_done, share_done)
        if self._progress:
            self._progress(self._share_done)

    @cached_property
    def symbols(self) -> Symbols:
        stream = self._read_without(clutter.COMMAND, clutter.COMMENT_LINE, clutter.END_COMMENT)
        # With nothing left out, a second reading would be the same, and one is quicker.
        if self.left_out and len(values_in(stream)) < self._fewest_cards:
            return self._read_without(clutter.END_COMMENT)  # >> deck = [31 19 …], with no answer
        return stream

    def drop_comments(self) -> bool:
        """Leave out the comments that were kept as titles. Tell whether cards are left to try."""
        if not clutter.ANY_COMMENT_LINE.pattern.search(self.text):
            return False
        left_out = self.left_out
        stream = self._read_without(clutter.COMMAND, clutter.ANY_COMMENT_LINE, clutter.END_COMMENT)
        if len(values_in(stream)) < self._fewest_cards:
            self.left_out = left_out
            return False
        self.symbols = stream
        return True

    def lines(self) -> Iterator[str]:
        return map(re.Match.group, _LINE.finditer(self.text))

    def place(self, word: Symbols, from_line: int = 1) -> str:
        """The word in quotes, and where it first stands from that line on."""
        written = self.spell(word)
        start = sum(map(len, islice(self.lines(), from_line - 1)))
        found = _whole_word(written).search(self.text, start)
        if not found:
            return quoted(written)
        line = self.text.count("\n", 0, found.start()) + 1
        column = found.start() - self.text.rfind("\n", 0, found.start())
        return f"{quoted(written)} at line {line:,}, column {column:,}"

    def _read_without(self, *remarks: clutter.Rule) -> Symbols:
        arrow = separating_arrow(self.text)
        kept, left_out, done = io.StringIO(), io.StringIO(), 0
        # Rules find the start of a line by the line end before it, so the first line is lent one.
        for index, piece in enumerate(pieces("\n" + self.text, _CUTS)):
            self.report_progress(LEXING_SHARE * done / (len(self.text) + 1))
            done += len(piece)
            if arrow:
                piece = piece.replace(arrow, " ")
            if _MORE_THAN_CARDS.search(piece):
                removed: list[str] = []
                for rule in remarks:
                    piece = rule.apply(piece, removed)
                left_out.write(self.read("\n".join(removed)))
                piece = _without_clutter(piece)
            kept.write(self.read(piece)[0 if index else 1 :])
            require_ranges_within_limit(kept.tell() + left_out.tell())
        self.left_out = Symbols(left_out.getvalue())
        return Symbols(kept.getvalue())


def _without_clutter(text: str) -> str:
    if text.count(":") < _FEWEST_LIST_COLONS:
        text = clutter.SPACED_RANGE.apply(text)
    # A few ordinals belong to titles or remarks. So many number the cards.
    if _LATE_ORDINAL in text and len(set(clutter.ORDINAL.pattern.findall(text))) >= NEARLY_A_DECK:
        text = clutter.ORDINAL.apply(text)
    for rule in clutter.RULES:
        text = rule.apply(text)
    return text


def _whole_word(written: str) -> re.Pattern[str]:
    word, letter = re.escape(written), r"[^\W_]"
    # The word comes first and the look behind after it, which lets the search skip ahead.
    return re.compile(rf"{word}(?<!{letter}{word})(?!(?<=\w){letter})")
