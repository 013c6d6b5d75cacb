"""Notes on what was assumed or set aside. Each says what to do if that is wrong."""

import re
from collections.abc import Iterator

from solitaire.notation.layouts.proposal import Proposal
from solitaire.notation.lexer import runs, symbols
from solitaire.notation.lexer.page import Page
from solitaire.notation.lexer.symbols import Symbols, values_in
from solitaire.notation.refusals import ROWS_LEFT_OUT
from solitaire.wording import listed, quoted

DECKS_IN_COLUMNS = "Each column is a whole deck. If only one holds the cards, remove the others."
SORTED = "The cards were put in the order of their positions. To read them as listed, remove those."
ONLY_COUNTS = "Numbers that just count were read as a deck. Remove them if they are no cards."
STATES = "The table states"
HITS = "A list of 0s and 1s, which may mark the hits, is no deck and was skipped."
_BOTTOM = (
    "The text seems to start from the bottom, but the first card was taken as the top."
    " If the deck is listed bottom first, choose that."
)
_PILES = (
    "The piles were read in the order written, as ace to king. If they are in another order,"
    " rearrange them; if each lists its top card last, choose the deal “blocks-last”."
)
_BY_ROWS = "A 4×13 grid was read row by row. If you mean columns, as MATLAB does, paste one row."
_UVA = "This is UVa problem 170's layout. For its answers, choose bottom first and deal “round”."
_ANOTHER_DECK = "Enough cards for another deck were set aside. To read them, paste them alone."
_OTHER_END = re.compile(r"bottom(?<!to bottom)|revers|last to|top(?: card)?(?: is)? last")
_GRID = re.compile("(?:[^\n]{13}\n++){3}[^\n]{13}")
_WITHOUT_WORDS = re.compile(f"[^?{symbols.WORD[1:]}{{{runs.NEARLY_A_DECK},}}+")


def column_set_aside(rivals: list[str]) -> str:
    names = listed(dict.fromkeys(quoted(it) if it else "a nameless column" for it in rivals), 3)
    return (
        f"Other cards or numbers were set aside: {names}. If that is the deck, paste it alone;"
        " if it gives the order, head it “position”."
    )


def on_grid(rows: Symbols, page: Page) -> tuple[str, ...]:
    if not _GRID.fullmatch(rows):
        return ()
    if min(values_in(rows)) in symbols.NUMBERS:
        return (_BY_ROWS,)
    return (_UVA,) if page.text[-200:].split()[-1:] == ["#"] else ()


def on_text(proposal: Proposal, page: Page, decks: list[Symbols]) -> Iterator[str]:
    """What stands outside the columns may be another deck, or may reorder these."""
    caption = page.text if proposal.caption is None else proposal.caption
    ends = f"{caption[:1000]} {caption[-1000:]}".lower()
    if _OTHER_END.search(ends):
        yield _BOTTOM
    if re.search(r"\bpiles?\b|o.clock|\bcent(?:re|er)\b", ends) and "piles" not in proposal.how:
        yield _PILES
    if any(_holds_another_deck(aside, decks) for aside in (proposal.aside, page.aside)):
        yield _ANOTHER_DECK
    if proposal.caption is None and 0 < page.symbols.count(symbols.CALL) < 13 * len(decks):
        call = page.place(page.symbols[page.symbols.index(symbols.CALL) - 1])
        yield f"Code is never run, so {call} was skipped. If it moves cards, paste what it prints."
    if proposal.caption is None and "~" in page.symbols and ROWS_LEFT_OUT.search(page.symbols):
        yield "This print-out seems to have been shortened. If decks are missing, print all of it."


def _holds_another_deck(aside: Symbols, decks: list[Symbols]) -> bool:
    """In one stretch, or else spread among words. A copy of a deck that was read is no loss."""
    known, in_one = set(decks), _WITHOUT_WORDS.search(aside)
    for stretch in map(re.Match.group, _WITHOUT_WORDS.finditer(aside)) if in_one else [aside]:
        run = symbols.with_suits_joined(values_in(stretch))
        enough = runs.like_a_deck(run) or (in_one and len(run) >= runs.NEARLY_A_DECK)
        if enough and run not in known and not runs.counts_up(run[:52]):
            return True
    return False
