"""Records in any syntax, and logs: each value belongs to the word before it."""

import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from solitaire.notation.layouts.proposal import ANY_CARD_NAME, Column, Proposal, Sheet
from solitaire.notation.layouts.rows import as_rows, columns_of
from solitaire.notation.layouts.scattered import skipped_note
from solitaire.notation.lexer import runs
from solitaire.notation.lexer.page import Page
from solitaire.notation.lexer.symbols import A_WORD, LINE, VALUE, WORD, Symbols, values_in
from solitaire.notation.refusals import MisfitError

_FIELD = re.compile(
    rf"""(?=[^\0-\xff]) (?P<key>{WORD})?+ [!*]?+ (?: (?P<place>{VALUE}) : | : )?+
         (?P<cell> (?<=:) \n*+ \( (?: (?:[^:)](?!:))*+ \) )++  # a list
                 | (?<=:) {WORD} (?![:!(]|{VALUE})              # a word
                 | \(?+ (?: {VALUE} (?!:) )*+ )""",
    re.VERBOSE,
)
_OBJECT = re.compile(rf"\((?<!!\()\n*+{WORD}{{1,4}}+:")


def propose(page: Page) -> Proposal | None:
    if not (words := "".join(A_WORD.findall(sample := page.symbols[:20_000]))):
        return None
    sizes = [(key, len(values_in(cell))) for key, cell in _fields(page, sample)]
    singles = Counter(key for key, size in sizes if 0 < size <= 3 and key not in ("", "place"))
    repeated = [key for key, count in singles.items() if count >= runs.FEWEST_RECORDS]
    records = repeated and sum(size for _, size in sizes) < 8 * singles.total()
    lists = {key for key, size in sizes if key and size >= runs.NEARLY_A_DECK}
    in_object = lists and _OBJECT.search(sample)
    if not (records or in_object or lists & {"suit", "suits", "position", "positions"}):
        return None
    log = records and len(words) > 13 and not any(map(ANY_CARD_NAME.fullmatch, repeated))
    sheet = Sheet(list(_columns(page)), (skipped_note(page, words),) if log else ())
    # Our own JSON tells how its deck was once read, which no longer holds.
    return Proposal([sheet], caption="" if '"read_as"' in page.text[:10_000] else None)


def _fields(page: Page, stream: Symbols) -> Iterator[tuple[str, Symbols]]:
    names = {symbol: word.lower().rstrip("([{") for symbol, word in page.words.items()}
    key, opened, suitless = "", False, False
    for field in _FIELD.finditer(stream):
        word, place, cell = field.groups()
        if place:  # "Game 2:" over a list is no place in it
            heading = word and stream.startswith(LINE, field.end()) and not cell
            yield names.get(word, "") if heading else "place", place
        if word or not (place and opened):  # in `rank: {0: 5, 1: 6}`, every place has that key
            key, opened = names.get(word, ""), cell == "("
        if names.get(cell) in ("null", "none"):  # our own JSON then gives "ranks" for "cards"
            suitless = suitless or key == "cards"
        elif cell.strip("("):
            yield key, cell
            if suitless and key == "ranks":
                suitless = False
                yield "cards", cell


def _columns(page: Page) -> Iterator[Column]:
    cells: defaultdict[str, io.StringIO] = defaultdict(io.StringIO)
    for count, (key, cell) in enumerate(_fields(page, page.symbols)):
        cells[key].write(cell + LINE)
        if count % 20_000 == 0:
            page.advance()
    for key, written in cells.items():
        try:
            yield from columns_of(rows := as_rows(written.getvalue()), key)
        except MisfitError:  # uneven, which matters only if it is chosen
            yield Column(key, rows)
