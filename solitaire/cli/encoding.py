"""Plain stand-ins for the characters that a Windows code page, or an ASCII pipe, does not have."""

import codecs
import io
import re
import sys

from solitaire.cards import SUIT_LETTERS, SUIT_SYMBOLS

_RAISED = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"
_STAND_INS = str.maketrans(
    {
        **dict(zip(SUIT_SYMBOLS, SUIT_LETTERS, strict=True)),
        **dict(zip(_RAISED, "-0123456789", strict=True)),
        **dict(zip("“”‘’–—−×\xa0", "\"\"''---x ", strict=True)),
        "→": "->",
        "…": "...",
    }
)


def print_plainly_where_needed() -> None:
    codecs.register_error(__name__, _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=__name__)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    # A code page may have ² but not ⁵, so a power is taken whole.
    power = re.compile(f"[{_RAISED}]+").match(error.object, error.start)
    text = f"^{power[0]}" if power else error.object[error.start]
    plain = text.translate(_STAND_INS).encode("ascii", "backslashreplace").decode()
    return plain, power.end() if power else error.start + 1
