"""Notes on what stands around the cards: it may be another deck, or may change their order."""

from collections.abc import Iterator

from solitaire.cards import DECK_SIZE, KING, DeckError
from solitaire.notation import headings
from solitaire.notation.layouts.proposal import Proposal
from solitaire.notation.lexer import runs, symbols
from solitaire.notation.lexer.document import Document
from solitaire.notation.lexer.symbols import WORD_RANGE, Symbols, values_in
from solitaire.notation.notes import Note, NoteKind, note
from solitaire.notation.patterns import symbol_pattern, text_pattern
from solitaire.notation.refusals import ROWS_LEFT_OUT, positions_alone

_OF_THE_DECK = r"(?: [ ] (?: card | of | the | deck | pack | is | comes | listed ) \b )*+"
_SAYS_BOTTOM_FIRST = text_pattern(
    rf"""
      (?<! not [ ] ) bottom {_OF_THE_DECK} [ _-] (?: first | up | to [ _-] top ) \b
    | \b top {_OF_THE_DECK} [ _-] last \b
    | \b top [a-z ]{{0,18}}? [ ] (?: is | = ) (?: [ ] at )? (?: [ ] the )? [ ] end \b
    | (?: start | begin | list | read ) [a-z]*+ [ ] (?: with | from | at ) [ ] the [ ] bottom
    | \b last [a-z ]{{0,18}}? [ ] (?: is | on | = ) (?: [ ] the | [ ] on )? [ ] top \b
    | (?: newest | latest | most [ ] recent ) [ ] first | last [ ] to [ ] first
    | (?: listed | written | wrote | typed ) (?: [ ] it | [ ] them )?
      [ ] (?: in [ ] reverse | backwards )
    """,
    finds=["bottom_to_top", "starts with the bottom card", "top card is last", "newest first"],
    but_not=["top to bottom", "1 = top, 52 = bottom", "top first and bottom last", "reverse faro"],
)
_CLOSING_MARK_OF_THE_TOP = text_pattern(
    r"(?: <- | ← | \( | \n ) [ ]? top \W*+ \Z", finds=["5h <- top"], but_not=["from the top."]
)
_SPEAKS_OF_THE_BOTTOM = text_pattern(
    r"""
      bottom (?<! to [ ] bottom ) | revers | backwards | last [ ] to | right [ ] to [ ] left
    | top [a-z ]{1,16} last | last [a-z ]{1,16} top | <- [ ] top
    | ← | <- [ ]?+ [^\s<]{1,9}+ [ ]?+ <-  # arrows that point back from card to card
    """,
    finds=["the bottom card", "reversed", "5h <- 6d <- 9h"],
    but_not=["top to bottom", "deck <- c(5, 6)"],
)
_CARD_THEN_POSITION = text_pattern(
    r"(?i) card \W{1,4} pos | positions? [ _] of", finds=["(card, pos)"], but_not=["pos: card"]
)
_ANOTHER_WAY_THROUGH_A_GRID = text_pattern(
    r"""(?i)
    \b (?: down | by ) (?: [ ] (?: the | each ) )? [ ] column | column [ -]? (?: wise | major )
    | right [ -] to [ -] left
    """,
    finds=["by columns", "down each column", "column-major", "right to left"],
    but_not=["Columns 1", "left to right"],
)
_SPEAKS_OF_PILES = text_pattern(
    r"\b (?: piles | (?<! of [ ] the [ ] ) pile ) \b | o.clock | \b cent (?: re | er ) \b",
    finds=["in piles", "3 o'clock", "the centre"],
    but_not=["compiled", "the top of the pile"],
)
_HEADING = text_pattern(
    r"""
    [A-Za-z] [A-Za-z_ ]*+
    (?! ["':= ]*+ \w++ (?! [.(] | ,?+ [ ]*+ \d ) )  # but not the name of a single value
    """,
    matches=["draw order"],
    but_not=["pos,card"],
)
_FOUR_ROWS_OF_13 = symbol_pattern(
    r"(?: [^\n]{13} \n++ ){3} [^\n]{13}", matches=["1:13\n14:26\n27:39\n40:52"], but_not=["1:52"]
)
_LONG_STRETCH_WITHOUT_WORDS = symbol_pattern(
    f"[^?{WORD_RANGE}]{{{runs.NEARLY_A_DECK},}}+", finds=["1:52"], but_not=["1:26 oops 27:52"]
)
_CAPTION_END = 1000  # characters at either end of a text, where a remark on its decks would be
_TITLE = _LAST_LINE = 200  # characters


def notes_on_grid(rows: Symbols, document: Document) -> tuple[Note, ...]:
    """Note two kinds of 4 × 13 grid, which are often meant in another order than row by row."""
    is_a_grid = 1 < len(rows.split()) <= DECK_SIZE // 2
    if is_a_grid and _ANOTHER_WAY_THROUGH_A_GRID.search(document.text, 0, _TITLE):
        raise DeckError(
            "The text says to read the grid by columns, or from the right. Paste it as one row."
        )
    if not _FOUR_ROWS_OF_13.fullmatch(rows):
        return ()
    if min(values_in(rows)) in symbols.NUMBERS:  # numbers sort after every other value
        return (note(NoteKind.GRID_BY_ROWS),)
    ends_with_hash = document.text[-_LAST_LINE:].split()[-1:] == ["#"]
    return (note(NoteKind.UVA_LAYOUT),) if ends_with_hash else ()


def notes_on_text(
    proposal: Proposal, document: Document, decks: list[Symbols], is_as_listed: bool
) -> Iterator[Note]:
    """Give the notes that hold for every deck that was read."""
    caption = document.text if proposal.caption is None else proposal.caption
    ends = f"{caption[:_CAPTION_END]} {caption[-_CAPTION_END:]}".lower()
    speaks_of_piles, says_bottom = _SPEAKS_OF_PILES.search(ends), _says_bottom_first(ends)
    # Said of piles, or of cards that have been sorted since, it is no reason to reverse the deck.
    if says_bottom and is_as_listed and not speaks_of_piles:
        yield note(NoteKind.SAYS_BOTTOM_FIRST)
    elif says_bottom or _SPEAKS_OF_THE_BOTTOM.search(ends):
        yield note(NoteKind.MAYBE_BOTTOM_FIRST)
    if speaks_of_piles and not proposal.in_piles:
        yield note(NoteKind.MAYBE_PILES)
    if any(_holds_another_deck(aside, decks) for aside in (proposal.aside, document.left_out)):
        yield note(NoteKind.DECK_SET_ASIDE)
    if proposal.caption is None:  # in a table, code and dots are only what some cell holds
        yield from _notes_on_console(document, len(decks))


def require_no_positions_as_cards(decks: list[Symbols], document: Document) -> None:
    """Refuse a deck of numbers that the words above it call positions."""
    deck, above = decks[0], document.text[:_CAPTION_END]
    if len(decks) > 1 or not runs.is_numbering(deck):
        return
    values = values_in(document.symbols)
    is_second_of_each_pair = values[1 - 2 * DECK_SIZE :: 2] == deck and not runs.is_orderly(deck)
    if is_second_of_each_pair and _CARD_THEN_POSITION.search(above):
        raise DeckError(
            "Each card seems to come before its position, and not after it."
            " Give two columns, headed “card” and “position”."
        )
    for name in map(headings.heading_name, _HEADING.findall(above)):
        may_be_positions = headings.names_positions(name) or name == "index"
        may_be_cards = headings.names_an_order(name) or name == "index"
        stands_alone = len(values) < DECK_SIZE + runs.NEARLY_A_DECK
        if may_be_positions and stands_alone and (runs.is_orderly(deck) or not may_be_cards):
            raise positions_alone(name)


def _says_bottom_first(text: str) -> bool:
    """Whether it says so in words, or marks the bottom and then the top."""
    is_marked_so = "bottom" in text.partition("top")[0] and _CLOSING_MARK_OF_THE_TOP.search(text)
    return bool(is_marked_so or _SAYS_BOTTOM_FIRST.search(text))


def _notes_on_console(document: Document, decks: int) -> Iterator[Note]:
    stream = document.symbols
    # A call for every pile or card, such as PlayingCard(…), is how they print and moves nothing.
    if 0 < stream.count(symbols.CALL) < KING * decks:
        first_call = stream[stream.index(symbols.CALL) - 1]
        yield note(NoteKind.CODE_SKIPPED, document.place(first_call))
    may_be_shortened = symbols.ELLIPSIS in stream  # quicker than the pattern
    if may_be_shortened and ROWS_LEFT_OUT.search(stream):
        yield note(NoteKind.MAYBE_SHORTENED)


def _holds_another_deck(aside: Symbols, decks: list[Symbols]) -> bool:
    """Whether it holds a deck that was not read, in one stretch or else spread among words."""
    known = set(decks)
    in_stretches = bool(_LONG_STRETCH_WITHOUT_WORDS.search(aside))
    stretches = (Symbols(it[0]) for it in _LONG_STRETCH_WITHOUT_WORDS.finditer(aside))
    for stretch in stretches if in_stretches else [aside]:
        run = symbols.with_suits_joined(values_in(stretch))
        enough = runs.is_like_a_deck(run) or (in_stretches and len(run) >= runs.NEARLY_A_DECK)
        if enough and run not in known and not runs.counts_up(run[:DECK_SIZE]):
            return True
    return False
