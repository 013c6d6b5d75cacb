"""Files as they are really saved, to text with plain line ends."""

import codecs
import re

from solitaire.cards import DeckError
from solitaire.notation.limits import require_size

_MARKED_ENCODINGS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DOCUMENT_SIGNATURES = (b"%PDF", b"{\\rtf")
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_NEVER_IN_TEXT = "\x00\x01\x02\x03\x04\x05\x06"
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_BINARY = "This is a binary file, not text. Save the deck as plain text or CSV, or paste it."


def as_text(source: str | bytes) -> str:
    require_size(len(source))
    if isinstance(source, str):
        require_size(len(source.encode(errors="replace")))
        text = source
    else:
        text = _decode(bytes(source))
    if any(character in text for character in _NEVER_IN_TEXT):
        raise DeckError(_BINARY)
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    text = _TERMINAL_COLOUR.sub("", text)
    return text.lstrip("\ufeff").rstrip("\x1a")  # DOS ends a file with Ctrl-Z


def _decode(data: bytes) -> str:
    if data.startswith(_WORKBOOK_SIGNATURES):
        raise DeckError(
            "This is a workbook or another zipped or Office file."
            " Save the sheet as CSV, or copy its cells and paste them."
        )
    if data.startswith(_DOCUMENT_SIGNATURES):
        raise DeckError("This is a PDF or rich-text document. Copy the deck out of it as text.")
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise DeckError(_BINARY)


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for marks, encoding in _MARKED_ENCODINGS:
        if data.startswith(marks):
            return (encoding,)
    # UTF-16 without its mark shows as a zero in most of the even or most of the odd bytes.
    start = data[:1000]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) // 8:
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return ("utf-8", "cp1252")
