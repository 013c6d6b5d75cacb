"""Thirteen piles of four, which is what most Clock programs print. Their labels give the order."""

import re
from collections.abc import Iterator

from solitaire.cards import DECK_SIZE, RANKS, DeckError
from solitaire.notation.layouts.proposal import NUMBERED_SUITS, Column, Proposal, Sheet
from solitaire.notation.lexer import symbols
from solitaire.notation.lexer.page import Page
from solitaire.notation.lexer.symbols import CARD, GAP, NUMBERS, VALUE, Symbols, rewrite, values_in
from solitaire.notation.lexer.words import read_word

_MEANING = re.compile(  # a word becomes U for up, D for down, Y, N, S or the rank that it names
    r"(?:is)?(?:face)?(?:(?P<U>up|revealed|visible)|(?P<D>down|hidden))(?:cards|pile)?"
    r"|(?P<Y>true)|(?P<N>false)|(?P<S>suit)"
    r"|(?:pile|stack|p)?(?P<rank>\d\d?|[a-z]{3,5}?)(?:s|(?<=x)es|st|nd|rd|th)?(?:pile)?"
)
_UP_PART = re.compile(f"U:(?:[\n(:?]*+{CARD}|\\(?+(?!{NUMBERS[0]}){VALUE}(?!:))")
_UP_FLAG = re.compile(f"{VALUE}(?<!{NUMBERS[0]})[(:?]{{0,2}}+U(?![:YN(])|U:?Y|D:?N")
_WITH_SUITS = re.compile(f"{CARD}(?:[^{symbols.CARDS}]*+{CARD}){{3}}")
_FLAGGED = re.compile(f"(?:{VALUE}[(?:,\n]{{0,4}}+[UDN][\0-\xff]{{0,9}}+){{4}}")
_IN_A_RUN = re.compile(f"{VALUE}{{4}}(?!{VALUE}|:)(?<!{VALUE}{{6}})")
_CARDS, _NAMED_LABEL = re.compile(f"{CARD}++"), re.compile(f"[^{NUMBERS}]:")
PILES = (
    "The piles were taken from ace to king, the centre being the king's, with the first card of"
    " each on top. If each lists its top card last, choose the deal “blocks-last”."
)
_FROM_ZERO = "Pile 0 was taken as the ace's. If it is the centre, label it K."
_IN_COLUMNS = "Each column was taken as a pile. If the rows list the deck, remove the headings."
_UNLABELLED = "No labels that we know order the piles, so the first was taken as the ace's."
_UNDER_WAY = "this game is already under way. Paste the piles as dealt, before the first move."


def propose(page: Page) -> Proposal | None:
    start = _simplified(page, page.symbols[:8_000])
    rows = [row for row in map(values_in, start.split(maxsplit=20)) if len(row) >= 13]
    if len(rows) == 5 and rows[0] != NUMBERS[:13] and _ranks(rows[0]):  # 0 … 12 heads any grid
        piles = ["".join(pile) for pile in zip(*(row[-13:] for row in rows[1:]), strict=True)]
        if max(map(len, rows)) <= 14:  # an index may stand before the cards
            return Proposal([_sheet(piles, rows[0], _IN_COLUMNS)], " in piles")
    pile = next((it for it in (_WITH_SUITS, _FLAGGED) if len(it.findall(start)) > 6), _IN_A_RUN)
    labels = [labels for _, labels in _games(pile, start)]
    marks = (start.count("D"), start.count(":") if _NAMED_LABEL.search(start) else 0)
    in_parts = 13 * max(len(labels), 1) in marks  # labelled, if in no way that we know
    # A word beside every card or every pile marks none of them out.
    turned = _UP_PART.search(start) or len(_UP_FLAG.findall(start)) % 13
    if turned and (any(labels) or in_parts):
        raise DeckError(f"Some cards are face up, so {_UNDER_WAY}")
    if not any(labels) and _are_uneven(values_in(start)):
        raise DeckError(f"Not every pile has four cards: one is mistyped, or {_UNDER_WAY}")
    if not any(labels) and not (in_parts and labels):
        return None
    stream = _simplified(page, page.symbols)
    numbered = pile is _WITH_SUITS and not symbols.A_SUIT.search(page.symbols)
    sheets = [_sheet(*game, *[NUMBERED_SUITS] * numbered) for game in _games(pile, stream)]
    if pile is _WITH_SUITS and len(stream) - len(rewrite(_CARDS, "", stream)) > 52 * len(sheets):
        return None
    left_over = sum(1 for _ in pile.finditer(stream)) % 13
    return None if left_over else Proposal(sheets, " in piles", rewrite(pile, GAP, stream))


def _simplified(page: Page, stream: Symbols) -> Symbols:
    """With whole cards, and with each word as what it says of a pile."""
    meanings = {symbol: _meaning(word.lower().rstrip("([{")) for symbol, word in page.words.items()}
    stream = rewrite(symbols.A_WORD, lambda word: meanings.get(word[0], GAP), stream)
    numbers = NUMBERS[:4] if f"S:{NUMBERS[0]}" in stream else NUMBERS[1:5]
    for number, suit in zip(numbers, symbols.SUITS, strict=True):
        stream = stream.replace(f"S:{number}", suit)
    return symbols.with_suits_joined(stream.replace("S", GAP))


def _meaning(word: str) -> Symbols:
    found = _MEANING.fullmatch(word)
    if found and found["rank"]:  # "Aces", "pile7", "3rd"
        return GAP + rank if (rank := read_word(found["rank"]) or GAP) in symbols.RANKS else GAP
    return found.lastgroup or GAP if found else GAP


def _games(pile: re.Pattern[str], stream: Symbols) -> Iterator[tuple[list[Symbols], Symbols]]:
    """Each thirteen piles, with the labels that stand at one place before each, or after it."""
    for found in zip(*[pile.finditer(stream)] * 13, strict=False):
        ends = [max(found[0].start() - 50, 0), *(it.end() for it in found)]
        starts = [*(it.start() for it in found), ends[-1] + 50]
        gaps = [values_in(stream[a:b]) for a, b in zip(ends, starts, strict=True)]
        piles = [values_in(it[0]) for it in found]
        places = range(min(len(gaps[1]), 4))
        before = ("".join([gap[-1 - at :][:1] for gap in gaps[:-1]]) for at in places)
        after = ("".join([gap[at : at + 1] for gap in gaps[1:]]) for at in places)
        sets = filter(_ranks, (*before, *after))
        labels = max(sets, key=lambda it: len(it.strip(NUMBERS)), default="")  # names beat numbers
        # What every card has, such as a counter, is no label. Nor is a grid's bare index.
        everywhere = len(gaps[1]) <= (len(piles[0]) - 4) // 3
        index = labels in NUMBERS and len(stream[ends[1] : starts[1]].strip("\n(),;")) == 1
        yield piles, "" if everywhere or index else labels


def _ranks(labels: Symbols) -> list[int]:
    """Of thirteen different labels: A–K, 1–13, 2–14, 0–12, or 0–11 and the centre."""
    labels = labels.replace(symbols.SUITS[0], NUMBERS[13])  # C is the centre here, not clubs
    ranks = [1 if rank == 14 else rank for rank in map(symbols.value_of, labels)]
    ranks = [min(rank + 1, 13) for rank in ranks] if 0 in ranks else ranks
    return ranks if sorted(ranks) == list(RANKS) else []


def _sheet(piles: list[Symbols], labels: Symbols, *notes: str) -> Sheet:
    cards = "".join(pile for _, pile in sorted(zip(_ranks(labels) or RANKS, piles, strict=True)))
    if not labels or NUMBERS[0] in labels:
        notes += (_FROM_ZERO if labels else _UNLABELLED,)
    return Sheet([Column("", "".join(_CARDS.findall(cards)) or cards)], (PILES, *notes))


def _are_uneven(values: Symbols) -> bool:
    sizes = list(map(len, _CARDS.findall(values)))
    labelled = set(map(symbols.value_of, _CARDS.sub("", values))) - {0} == set(RANKS)
    return labelled and 9 <= len(sizes) <= 26 and sum(sizes) <= DECK_SIZE and set(sizes) != {4}
