"""Naming the cause when a text is no deck."""

import re

from solitaire.cards import DeckError
from solitaire.notation.lexer.document import Document
from solitaire.notation.lexer.symbols import A_WORD, VALUE, WORD, Symbols
from solitaire.notation.lexer.words import JOKER, plain
from solitaire.notation.patterns import symbol_pattern, text_pattern
from solitaire.text.wording import quoted

_FOREIGN_CARD = text_pattern(
    r"""
      [bdvrz] [cdhs♣♦♥♠♧♢♡♤] | [cdhs♣♦♥♠♧♢♡♤] [bdvrz] | [bvr]  # Bube, Dame, Valet, Roi…
    | (?: [2-9] | 10 | [akqjdv] ) p                             # Pique, Pik
    | de | valet | dame | roi | c (?: oe | œ ) urs? | carreaux? | piques? | trèfles?  # French
    | ass | bube | könig | herz | karo | pik | kreuz                                  # German
    | boer | vrouw | heer | harten | ruiten | schoppen | klaveren                     # Dutch
    | sota | caballo | reina | rey | corazones | diamantes | picas | tréboles         # Spanish
    | oros | copas | espadas | bastos
    | di | asso | fante | donna | regina | cuori | quadri | fiori | picche            # Italian
    """,
    matches=["d♥", "10p", "coeur", "herz"],
    but_not=["xx"],
)
_KNIGHT = text_pattern("[🂬🂼🃌🃜]", matches=["🂼"])
_LOST_SUIT = text_pattern(
    r"\w{0,2} [?\ufffdâ] .*+  # what ♥ becomes in the wrong encoding", matches=["5?", "10â™¥"]
)
_RANGE = text_pattern(r"-? \d++ (?: : | \.\. ) .*+", matches=["1:99", "1..99"])
OUT_OF_ORDER = "The list is numbered out of order. Sort it from the top, or remove the numbering."
DECIMAL = text_pattern(r"\d++ \. \d++", matches=["5.9"], but_not=["1st"])
_CALL = text_pattern(r"[\w.]*+ [(\[{] :*+", matches=["np.flip(", "[::"])
_HINTS: dict[re.Pattern[str], str] = {
    JOKER: "Both games use 52 cards and no jokers: remove them.",
    _FOREIGN_CARD: (
        "It looks like another language's cards: use A, J, Q, K and C, D, H, S, or numbers 1–52."
    ),
    _KNIGHT: "That is a knight, which the 52-card deck does not have.",
    _LOST_SUIT: "A suit symbol seems to be lost: save as UTF-8, or use C, D, H, S.",
    _RANGE: "A range must stay within 0 to 52 and step towards its end.",
    DECIMAL: "Put spaces or commas between cards, and not full stops.",
    _CALL: "Code is never run: paste what it prints.",
}
_USUAL_HINT = "Cards look like 31, QH, Q♥ or Queen of Hearts."

_FAULTY_WORD = symbol_pattern(rf"{WORD} (?= \* )", finds=["Joker"], but_not=["oops"])
_BOARD = text_pattern(
    r"(?im) ^ \W{0,9}+ (?: foundations? | freecells? | talon | tableau | waste ) [ ]*+ :",
    finds=["Foundations: H-0"],
    but_not=["Pile 1:"],
)
ROWS_LEFT_OUT = symbol_pattern(
    rf"""
      \n ~++ [,)]*+ \n               # a line of dots
    | ~ {VALUE} {WORD}{{2}} [\n)]    # Node's "... 4 more items"
    """,
    finds=["5\n ...,\n6", "... 4 more items]"],
    but_not=["5 6 ...\n7"],
)
_CARDS_LEFT_OUT = symbol_pattern(
    f"~ (?<= {VALUE} ~ ) ~*+ {VALUE}", finds=["5, ..., 6"], but_not=["5 ...\n6"]
)
_SAYS_IT_IS_SHORTENED = text_pattern(
    r"\d [ ] more [ ] rows | reached [ ] getOption  # R",
    finds=["# 42 more rows", '[ reached getOption("max.print") ]'],
)

_RECORD_OF_HANDS = text_pattern(
    r"""(?i)
      (?: [01] [\s,;'"]{0,4}+ ){26,}+
    | (?: [12] [\s,;'"]{0,4}+ ){26,}+
    | (?: (?: left | right | [lr] ) [\s,;'"]{0,4}+ ){26,}+
    """,
    matches=["1 2 " * 13, "LRRL" * 13],
    but_not=["1 2 3 " * 13],
)
_MOST_OF_A_TEXT = 2 / 3

_START_OF_A_WORD = 60  # characters
_START_OF_A_TEXT = 1000
_END_OF_A_TEXT = 500
_SAMPLE = 10_000  # symbols


class MisfitError(DeckError):
    """What a layout took for the cards makes no decks. The reader has one more layout to try."""


def word_at_fault(stream: Symbols) -> Symbols:
    """A word that can only be a mistake, or else the first word."""
    word = _FAULTY_WORD.search(stream) or A_WORD.search(stream)
    return Symbols(word[0] if word else "")


def not_a_card(document: Document, stream: Symbols, from_line: int = 1) -> MisfitError:
    """The refusal of the word at fault in a stream, with its place and a hint."""
    word = word_at_fault(stream)
    written = plain(document.spell(word)[:_START_OF_A_WORD])
    hint = next((hint for it, hint in _HINTS.items() if it.fullmatch(written)), _USUAL_HINT)
    return MisfitError(f"{document.place(word, from_line)} is not a card. {hint}")


def positions_alone(heading: str) -> MisfitError:
    return MisfitError(
        f"The numbers are headed {quoted(heading)}, and no cards stand beside them."
        " Add the cards, or if these are the cards, head them “card”."
    )


def require_no_board(document: Document) -> None:
    """Refuse a FreeCell or Klondike board, whose 52 cards would otherwise read as a deck."""
    if _BOARD.search(document.text, 0, _START_OF_A_TEXT):
        raise DeckError("This is a solitaire board, not a deck. List the cards from the top down.")


def require_no_record_of_hands(document: Document) -> None:
    """Refuse rows of two signs by name: that is how people write down their riffles."""
    sample = document.text[:_SAMPLE]
    records = _RECORD_OF_HANDS.findall(sample)
    if sum(map(len, records)) <= _MOST_OF_A_TEXT * len(sample):
        return
    if "0" in records[0]:
        what = "0s and 1s, which may mark hits, or"
    else:
        what = f"{'1s and 2s' if records[0][0].isdigit() else 'L and R'}, which may"
    raise DeckError(
        f"There are only {what} record which hand each card fell from in a riffle."
        " They are no decks. Give the cards themselves, in their order after each shuffle."
    ) from None


def require_unshortened(document: Document) -> None:
    sample = document.symbols[:_SAMPLE]
    has_dots = ROWS_LEFT_OUT.search(sample) or _CARDS_LEFT_OUT.search(sample)
    if has_dots or _SAYS_IT_IS_SHORTENED.search(document.text[-_END_OF_A_TEXT:]):
        raise DeckError(
            "This print-out was shortened, so cards are missing. Print all of it: with"
            " print(x.tolist()) for NumPy, print(x.to_csv()) for pandas, JSON.stringify(x) for"
            " JavaScript or write.csv(x) for R."
        ) from None
