"""Naming the cause when a text is no deck."""

import re

from solitaire.cards import DeckError
from solitaire.notation.lexer.page import Page
from solitaire.notation.lexer.symbols import A_WORD, VALUE, WORD, Symbols
from solitaire.notation.lexer.tokens import JOKER
from solitaire.notation.lexer.words import plain

_HINTS = {
    JOKER.pattern: "Both games use 52 cards and no jokers: remove them.",
    r"[bdvrz][cdhs♣♦♥♠♧♢♡♤]|[cdhs♣♦♥♠♧♢♡♤][bdvrz]|[bvr]|(?:[2-9]|10|[akqjdv])p"
    r"|de|di|valet|dame|roi|c(?:oe|œ)urs?|carreaux?|piques?|trèfles?"
    r"|ass|bube|könig|herz|karo|pik|kreuz|boer|vrouw|heer|harten|ruiten|schoppen|klaveren"
    r"|sota|caballo|reina|rey|corazones|diamantes|picas|tréboles|oros|copas|espadas|bastos"
    r"|asso|fante|donna|regina|cuori|quadri|fiori|picche": (
        "It looks like another language's cards: use A, J, Q, K and C, D, H, S, or numbers 1–52."
    ),
    "[🂬🂼🃌🃜]": "That is a knight, which the 52-card deck does not have.",
    r"\w{0,2}[?\ufffdâ].*+": "A suit symbol seems to be lost: save as UTF-8, or use C, D, H, S.",
    r"-?\d++(?::|\.\.).*+": "A range must stay within 0 to 52 and step towards its end.",
    r"[\w.]*+[(\[{]:*+": "Code is never run: paste what it prints.",
    ".*+": "Cards look like 31, QH, Q♥ or Queen of Hearts.",
}
_FAULTY_WORD = re.compile(rf"{WORD}(?=\*)")
_BOARD = re.compile(r"^\W{0,9}+(?:foundations?|freecells?|talon|tableau|waste) *+:", re.I | re.M)
ROWS_LEFT_OUT = re.compile(f"\n~++[,)]*+\n|~{VALUE}{WORD}{{2}}[\n)]")  # or "... 4 more items"
_CARDS_LEFT_OUT = re.compile(f"~(?<={VALUE}~)~*+{VALUE}")


class MisfitError(DeckError):
    """What a layout took for the cards makes no decks."""


def telling_word(stream: Symbols) -> Symbols:
    """One that can only be a fault, or else the first."""
    word = _FAULTY_WORD.search(stream) or A_WORD.search(stream)
    return word[0] if word else ""


def no_card(page: Page, stream: Symbols, line: int = 1) -> MisfitError:
    word = telling_word(stream)
    written = plain(page.spell(word)[:60])
    hint = next(hint for pattern, hint in _HINTS.items() if re.fullmatch(pattern, written))
    return MisfitError(f"{page.place(word, line)} is not a card. {hint}")


def require_no_board(page: Page) -> None:
    if _BOARD.search(page.text, 0, 1000):
        raise DeckError("This is a solitaire board, not a deck. List the cards from the top down.")


def require_unshortened(page: Page) -> None:
    start = page.symbols[:10_000]
    cut = ROWS_LEFT_OUT.search(start) or _CARDS_LEFT_OUT.search(start)
    if cut or re.search(r"\d more rows|reached getOption", page.text[-500:]):
        raise DeckError(
            "This print-out was shortened, so cards are missing. Print all of it: with"
            " print(x.tolist()) for NumPy, print(x.to_csv()) for pandas, JSON.stringify(x) for"
            " JavaScript or write.csv(x) for R."
        ) from None
