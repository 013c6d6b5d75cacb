"""Checking someone's own program: its answers, the cards that it turned, and its shuffle."""

from solitaire.checking.answers import AnswerError
from solitaire.checking.auditing import Audit, audit
from solitaire.checking.marking import Marking, mark, mark_text
from solitaire.checking.sheets import has_answers
from solitaire.checking.thorough import thorough_test_decks
from solitaire.checking.turned_cards import first_difference

__all__ = [
    "AnswerError",
    "Audit",
    "Marking",
    "audit",
    "first_difference",
    "has_answers",
    "mark",
    "mark_text",
    "thorough_test_decks",
]
