"""A card with its suit is its own evidence: whole decks of them, whatever stands around."""

import re

from solitaire.cards import DECK_SIZE
from solitaire.notation.layouts.proposal import Column, Proposal, Sheet
from solitaire.notation.lexer import runs, symbols
from solitaire.notation.lexer.page import Page
from solitaire.notation.lexer.symbols import CARD, CARDS, Symbols, rewrite, values_in
from solitaire.wording import listed, quoted

_A_CARD, _NO_CARD = re.compile(CARD), re.compile(f"[^{CARDS}]++")
_CODE_ON_CARDS = re.compile(f"![^!\n]{{0,9}}?{CARD}{{13}}|{CARD}\\)++.!")


def propose(page: Page) -> Proposal | None:
    if not symbols.A_SUIT.search(page.symbols):
        return None
    stream = symbols.with_suits_joined(rewrite(symbols.A_WORD, symbols.GAP, page.symbols))
    cards, rest = rewrite(_NO_CARD, "", stream), rewrite(_A_CARD, symbols.GAP, stream)
    faulty = symbols.FAULT in stream or _CODE_ON_CARDS.search(stream, 0, 10_000)
    skipped = "".join(symbols.A_WORD.findall(page.symbols, 0, 10**5)) or values_in(rest)
    if faulty or not cards or len(cards) % DECK_SIZE or not skipped:
        return None
    note = skipped_note(page, skipped)
    if len(values_in(rest)) >= runs.NEARLY_A_DECK:
        note += " Many numbers were set aside too: if they are a deck, paste those alone."
    return Proposal([Sheet([Column("", cards.replace("", symbols.LINE))], (note,))])


def skipped_note(page: Page, skipped: Symbols) -> str:
    names = listed((quoted(page.spell(it)) for it in dict.fromkeys(skipped[:1000])), 5)
    return f"The reader skipped {names}. If that changes the order, paste the cards alone."
