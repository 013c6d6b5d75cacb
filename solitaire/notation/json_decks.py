"""JSON objects, such as the output of `solitaire check --json`, reduced to their cards."""

import json
import re

from solitaire.cards import DeckError

_STARTS_WITH_AN_OBJECT = re.compile(r'[\s\[]*+\{\s*+"[^"]*+"\s*+:')
_SPACE = re.compile(r"\s*+")
_CARD_KEYS = ("decks", "cards", "deck", "ranks", "code", "card")
_RANK_KEYS = ("rank", "face", "value")
_MOST_BRACKETS = 1_200_000  # more than 20 MB of cards can need, and each costs memory


def cards_from_json(text: str) -> str | None:
    """The cards as bracketed text, a line for each document; None if the text is not such JSON."""
    if not _STARTS_WITH_AN_OBJECT.match(text) or text.count("[") + text.count("{") > _MOST_BRACKETS:
        return None
    decoder, lines, at = json.JSONDecoder(), [], 0
    try:
        while (space := _SPACE.match(text, at)) and space.end() < len(text):
            document, at = decoder.raw_decode(text, space.end())
            lines.append(_spelled(document))
    except DeckError:
        raise
    except (ValueError, RecursionError):
        return None
    return "\n".join(lines)


def _spelled(node: object) -> str:
    if isinstance(node, list):
        return f"[{' '.join(map(_spelled, node))}]"
    if not isinstance(node, dict):
        return str(node).replace("\0", "?")
    fields = {key.lower(): value for key, value in node.items() if value is not None}
    if key := next((key for key in _CARD_KEYS if key in fields), None):
        return _spelled(fields[key])
    if key := next((key for key in _RANK_KEYS if key in fields), None):
        return f"({_spelled(fields[key])} {_spelled(fields.get('suit', ''))})"
    if fields and all(map(str.isdigit, fields)):
        return " ".join(f"{position}: {_spelled(card)}" for position, card in fields.items())
    if len(lists := [value for value in fields.values() if isinstance(value, list)]) == 1:
        return _spelled(lists[0])
    raise DeckError("A JSON object has no cards: it needs the key “cards”, or “rank” and “suit”.")
