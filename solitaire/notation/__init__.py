r"""Text and files to decks, and decks to text. A paste goes through three folders in turn.

>>> from solitaire.notation.layouts import fields
>>> from solitaire.notation.lexer.page import Page
>>> deck = parse_deck("2:2:52 1:2:51")
>>> paste = "".join(f"Drew {card.name}, count = {n}\n" for n, card in enumerate(deck, 1))

`lexer` makes one symbol of each token: a rank, a suit, a card, a number, a word or a mark.
>>> page = Page(paste)
>>> page.spell(page.symbols[:6])
'Drew 2 ♣ count : 1'

The first of the `layouts` to know the shape proposes every column that it sees.
>>> [(it.name, page.spell(it.values[:3])) for it in fields.propose(page).sheets[0].columns]
[('drew', '2 4 6'), ('drew', '♣ ♣ ♣'), ('count', '1 2 3')]

`decks` joins ranks to suits, prefers those cards to the counter, and owns up to the rest.
>>> [(it.deck == deck, it.notes[0][:37]) for it in read_decks(paste)]
[(True, 'The reader skipped “Drew” and “count”')]
"""

from solitaire.notation.reader import parse_deck, parse_decks, read_decks
from solitaire.notation.reading import Reading, describe_readings

__all__ = ["Reading", "describe_readings", "parse_deck", "parse_decks", "read_decks"]
