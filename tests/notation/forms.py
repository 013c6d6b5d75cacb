"""Ways to write a list of cards. Each form writes whatever it is given, faults included."""

import json
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd

from solitaire.cards import RANK_LABELS, RANK_NAMES, SUIT_LETTERS, SUIT_NAMES


class Form(NamedTuple):
    write: Callable
    suits: bool = True
    note: str | None = None


def suit_of(card):
    return SUIT_LETTERS.index(card.suit)


def letter(card, ten="T"):
    return ten if card.rank == 10 else RANK_LABELS[card.rank]


def picture(card):
    return chr(0x1F0A0 + 16 * "SHDC".index(card.suit) + card.rank + (card.rank > 11))


def suit_name(card):
    return SUIT_NAMES[suit_of(card)]


def groups(items, size):
    items = list(items)
    return [items[at : at + size] for at in range(0, len(items), size)]


def grid(items, width, between=" "):
    return "\n".join(between.join(map(str, row)) for row in groups(items, width))


def numbers(cards):
    return [card.number for card in cards]


def each(write, between=" ", around="{}", **options):
    """`write` is a function of the card, or a format with c for the card and n for its position."""

    def one(position, card):
        if callable(write):
            return str(write(card))
        names = {"rank": RANK_NAMES[card.rank], "suit": suit_name(card), "s": suit_of(card)}
        return write.format(
            c=card, n=position, i=position - 1, call=(position - 1) % 13 + 1, **names
        )

    return Form(lambda cards: around.format(between.join(map(one, range(1, 99), cards))), **options)


def column(write, head="", **options):
    return each(write, "\n", head + "{}\n", **options)


def matlab_sections(rows, width, colon=""):
    return "".join(
        f"\n  Columns {at + 1} through {min(at + width, len(rows[0]))}{colon}\n\n"
        + "".join("".join(f"{it:6}" for it in row[at : at + width]) + "\n" for row in rows)
        for at in range(0, len(rows[0]), width)
    )


def r_vector(items, width, prefix=""):
    rows = enumerate(groups(items, width))
    return "\n".join(
        f"{prefix}{f'[{at * width + 1}]':>4} {' '.join(map(str, it))}" for at, it in rows
    )


def r_matrix(cards):
    rows = (f"{f'[{n},]':>5} {grid(row, 4)}" for n, row in enumerate(groups(numbers(cards), 4), 1))
    return "      [,1] [,2] [,3] [,4]\n" + "\n".join(rows)


def frame(cards):
    """As after `DataFrame.sample`, with a shuffled index."""
    columns = {"rank": [letter(it, "10") for it in cards], "suit": list(map(suit_name, cards))}
    return pd.DataFrame(columns, index=[it.number - 1 for it in cards])


def under_positions(cards, head, first="", between=","):
    positions = between.join(map(head.format, range(1, 53)))
    cells = between.join(card.code for card in cards)
    return f"{first}{positions}\n{first and 'Card' + between}{cells}"


FORMS = {
    # Numbers and ranks.
    "numbers": each("{c.number}"),
    "numbers with dashes": each("{c.number:02}", "-"),
    "numbers from 0": each(lambda it: it.number - 1, ", ", "[{}]", note="0 to 51"),
    "ranks 1-13": each("{c.rank}", ",", suits=False),
    "ranks 0-12": each(lambda it: it.rank - 1, suits=False, note="0 to 12"),
    "ranks 2-14": each(lambda it: it.rank if it.rank > 1 else 14, suits=False),
    "rank letters": each(lambda it: letter(it, "10").lower(), suits=False),
    "rank words": each("{rank}", ", ", suits=False),
    "ranks run together": each(letter, "", suits=False),
    "ranks run together with 10": each(lambda it: letter(it, "10"), "", suits=False),
    "ranks run together with 0": each(lambda it: letter(it, "0"), "", suits=False),
    "ranks in fours": Form(lambda it: grid(map(letter, it), 4, "").replace("\n", " "), False),
    "ranks wrapped": Form(lambda it: grid(map(letter, it), 7, ""), False),
    # Codes and names.
    "codes": each("{c.code}"),
    "codes in mixed case": each(lambda it: letter(it) + it.suit.lower(), ","),
    "codes with 0": each(lambda it: letter(it, "0") + it.suit, " | "),
    "codes with numbers": each("{c.rank}{c.suit}"),
    "codes with a dash": each(lambda it: f"{letter(it)}-{it.suit}", ", "),
    "codes run together": each("{c.code}", ""),
    "suit first": each(lambda it: it.suit + letter(it)),
    "suit first run together": each(lambda it: it.suit.lower() + letter(it, "10"), ""),
    "suit symbols": each(str),
    "suit symbols apart": each(lambda it: f"{letter(it)} {str(it)[-1]}", "  "),
    "emoji run together": each("{c}\ufe0f", ""),
    "outline symbols": each(lambda it: "♧♢♡♤"[suit_of(it)] + letter(it), "\xa0"),
    "pictures": each(picture, ""),
    "pictures apart": each(picture),
    "names": each(lambda it: it.name.title(), ", "),
    "names wrapped": Form(lambda it: grid(" ".join(card.name for card in it).split(), 11)),
    "names in one word": each("{rank}_of_{suit}"),
    "names suit first": column("{suit} {rank}"),
    "curly quotes": each("“{c.code}”", ", "),
    "UVa 170": Form(lambda it: grid((letter(c) + c.suit for c in it), 13) + "\n#\n", note="UVa"),
    "codes in four rows": Form(lambda it: grid((card.code for card in it), 13)),
    # Lists and tuples.
    "bullets": column("• {c.name}", "My shuffled deck\n\n"),
    "Markdown bullets": column("- {c.rank} of {suit}", "# Deck 1\n"),
    "numbered": column("{n}. {c.number}"),
    "numbered tightly": column("{n}.{c.code}"),
    "numbered with brackets": column("{n}) {c.rank} of {suit}"),
    "numbered from 0": column("{i}: {c.rank}", suits=False),
    "numbered on one line": each("{n}. {c.code}", ", "),
    "numbered tuples": column("{n}. ({c.rank}, '{suit}')"),
    "labelled": column("Card {n}: {c.name}"),
    "in sentences": column("Card {n} is the {c.name}."),
    "in brackets under a label": each("({c.number})", around="My deck:\n{}"),
    "tight bullets": column("-{c.code}"),
    "tight brackets": column("{n}){c.rank}", suits=False),
    "labelled piles": Form(
        lambda it: "\n".join(f"Pile {n}: {grid(p, 4)}" for n, p in enumerate(groups(it, 4), 1)),
        note="first card of each on top",
    ),
    "tuples": each("({c.rank}, '{suit}')", ", ", "[{}]"),
    "tuples suit first": each("('{c.suit}', '{rank}')", ",\n ", "[{}]"),
    "tuples of numbers": each("({c.rank}, {s})", ", ", "[{}]", note="Suits are numbers"),
    "tuples from 0": each(lambda it: (it.rank - 1, it.suit), ", ", note="0 to 12"),
    "named tuples": each("Card(rank='{c.rank}', suit='{suit}')", ", ", "[{}]"),
    "dictionaries": each("{{'suit': '{suit}', 'rank': {c.rank}}}", ", ", "[{}]"),
    "enumerated": each("({i}, '{c.code}')", ", ", "[{}]"),
    "a dictionary of positions": each("{n}: {c.number}", ", ", "{{{}}}"),
    "under a possessive": each("{c.number}", around="Ann's {}"),
    "numbered under a title": column("{n}. {c.number}", "Card order\n"),
    "tuples wrapped anywhere": each("({n}\n {c.number})", around="({})"),
    "quoted": Form(lambda it: "> " + grid(numbers(it), 10).replace("\n", "\n> ")),
    # Consoles.
    "MATLAB": Form(
        lambda it: ">> deck = randperm(52)\n\ndeck =\n" + matlab_sections([numbers(it)], 13)
    ),
    "Octave": Form(lambda it: "octave:1> d\nd =\n" + matlab_sections([numbers(it)], 16, ":")),
    "Octave typed": each("{c.number}", around="octave:12> [{}]"),
    "MATLAB typed": each("{c.number}", around=">> A = [{}]; % my deck"),
    "MATLAB continued": Form(
        lambda it: "x = [" + grid(numbers(it), 13).replace("\n", " ...\n") + "];"
    ),
    "MATLAB column": column("    {c.number}", "ans =\n\n  52×1 uint8 column vector\n\n"),
    "MATLAB cells": each("{{'{c.code}'}}", "    ", "  1×52 cell array\n\n{}"),
    "MATLAB grid": Form(
        lambda it: f"[{grid(numbers(it), 13).replace(chr(10), '; ')}]", note="4×13"
    ),
    "grid": Form(lambda it: grid(numbers(it), 13), note="4×13"),
    "Python session": each(
        "{c.number}", ", ", ">>> deck = list(range(1, 53))\n>>> shuffle(deck)\n>>> deck\n[{}]\n>>>"
    ),
    "Python wrapped": Form(
        lambda it: "deck = [\n" + grid(numbers(it), 13, ", ").replace("\n", ",\n") + "\n]"
    ),
    "Python labelled": each("{c.number}", ", ", "Seed: 42\nShuffled deck (top first): [{}]"),
    "Python printed with a word": each("'{c.code}'", ", ", "shuffled deck [{}]"),
    "IPython": each("{c.number}", ", ", "In [3]: rng.permutation(52) + 1\nOut[3]: array([{}])"),
    "NumPy repr": Form(lambda it: repr(np.array(numbers(it), np.int32))),
    "NumPy floats": Form(lambda it: str(np.array(numbers(it), float))),
    "NumPy strings": Form(lambda it: repr(np.array([card.code for card in it]))),
    "NumPy scalars": each("np.int64({c.number})", ", ", "[{}]"),
    "NumPy column": Form(lambda it: str(np.array(numbers(it))[:, None])),
    "NumPy savetxt": column("{c.number:.18e}"),
    "NumPy piles": Form(lambda it: str(groups(numbers(it), 4))),
    "pandas series": Form(lambda it: repr(pd.Series(numbers(it), name="card"))),
    "pandas frame": Form(lambda it: frame(it).to_string()),
    "pandas column with its index": Form(lambda it: pd.Series(numbers(it)).to_csv()),
    "pandas shuffled column": Form(
        lambda it: pd.DataFrame({"card": numbers(it)}, frame(it).index).to_string()
    ),
    "Python annotated": each("'{c.code}'", ", ", "deck: list[str] = [{}]"),
    "Python objects": each("<Card {c.code}>", ", ", "deck = [{}]"),
    "terminal colours": each("\x1b[31m{c}\x1b[0m"),
    "R": Form(lambda it: "> sample(1:52)\n" + r_vector(numbers(it), 25)),
    "R strings": Form(lambda it: r_vector((f'"{card.code}"' for card in it), 13, "## ")),
    "R data frame": column("## {n:<2}   {c.number:>2}  {call:>2} no", "##    card call hit\n"),
    "R's write.table": column('"{n}","{rank}","{suit}",0.5', '"face","suit","p"\n'),
    "R typed": each("{c.number}L", ", ", "> deck <- c({})"),
    "R matrix": Form(r_matrix),
    "Mathematica": each("{c.number}", ", ", "In[1]:= RandomSample[Range[52]]\n\nOut[1]= {{{}}}"),
    "Mathematica pairs": each("{{{call},\n{c.rank}}}", ", ", "Out[2]= {{{}}}", suits=False),
    "Mathematica suits": each("{suit}[{c.rank}]", ", ", "{{{}}}"),
    "C": each("{c.number}", ", ", "int deck[52] = {{{}}};"),
    "JSON": Form(lambda it: json.dumps({"seed": 7, "cards": numbers(it)}, indent=2)),
    "JSON cards": Form(lambda it: json.dumps([{"value": c.rank, "suit": c.suit} for c in it])),
    "Java": each('"{c.code}"', ", ", "String[] deck = new String[]{{{}}};"),
    "Java list": each("{c.number}", ", ", "List<Integer> deck = Arrays.asList({});"),
    "Kotlin": each("{c.number}", ", ", "val deck = listOf({})"),
    "Go": each("{c.number}", ", ", "deck := []int{{{}}}"),
    "Rust": each("{c.number}", ", ", "let deck: Vec<u8> = vec![{}];"),
    "PHP": each("    [{i}] => {c.code}", "\n", "Array\n(\n{}\n)"),
    "a string with escapes": each("{c.code}", "\\n", 'input = "{}";'),
    "Octave's save": each(
        "{c.number}",
        around="# Created by Octave 9.2.0, Mon Mar 03 10:30:00 2025 UTC <ann@laptop>\n"
        "# name: deck\n# type: uint8 matrix\n# ndims: 2\n 1 52\n {}\n\n",
    ),
    "under its address": each("{c.number}", around="https://example.org/1/2/3/4/5/6/7/8\n{}"),
    "under a comment": column("{c.code}", "# Starts Ace, 2, 3, ..., King of Spades, then Hearts\n"),
    "beside its hits": each("{c.number}", around="{}\n" + "0 1 0 0 " * 13, note="0s and 1s"),
    # Records and logs.
    "rank words with suit letters": each(lambda it: RANK_NAMES[it.rank].title() + it.suit),
    "Node records": each(
        "  {{ suit: '{suit}', rank: {c.rank}, color: 'red', faceUp: false }}", ",\n", "[\n{}\n]"
    ),
    "Rust records": each(
        "  Card {{\n    pip: {rank},\n    suit: {suit},\n  }},", "\n", "Deck {{ cards: [\n{}\n] }}"
    ),
    "Go records": each("{{Rank:{c.rank} Suit:{suit} Up:false}}", " ", "[{}]"),
    "Java records": each("PlayingCard[rank={rank}, suit={suit}, id={c.number}]", ", ", "[{}]"),
    "C# records": column("Card {{ Suit = {suit}, Value = {rank} }}"),
    "Ruby records": each('#<Card:0x00{n}f @rank={c.rank}, @suit="{suit}">', ", ", "[{}]"),
    "Python enums": each(
        "Card(rank=<Rank.{rank}: {c.rank}>, suit=<Suit.{suit}: {s}>)", ", ", "[{}]"
    ),
    "Rust enums": each("(Rank::{rank}, Suit::{suit})", ", ", "deck = [{}]"),
    "XML elements": each(
        "<card><suit>{suit}</suit><rank>{c.rank}</rank></card>", "\n", "<deck>\n{}\n</deck>"
    ),
    "XML attributes": each(
        '<card n="{n}" rank="{c.rank}" suit="{c.suit}"/>', "", "<deck>{}</deck>"
    ),
    "YAML": column("- rank: {c.rank}\n  suit: {suit}", "cards:\n"),
    "JSON with escapes": Form(lambda it: json.dumps({"deck": list(map(str, it))})),
    "JSON pictures": Form(lambda it: json.dumps({"deck": list(map(picture, it))})),
    "JSON ranks and suits": Form(
        lambda it: json.dumps({"ranks": [c.rank for c in it], "suits": [c.suit for c in it]})
    ),
    "JSON from pandas": Form(lambda it: frame(it).reset_index(drop=True).to_json()),
    "JSON positions": each('"{n}": "{c.code}"', ", ", "{{{}}}"),
    "an API's reply": each(
        '{{"code": "{c.code}", "image": "https://example.org/{c.code}.png", "value": "{rank}",'
        ' "suit": "{suit}"}}',
        ", ",
        '{{"success": true, "cards": [{}], "remaining": 0}}',
    ),
    "records with a counter": each('{{"card": {n}, "rank": {c.rank}, "suit": "{suit}"}}', "\n"),
    "a log with calls": column("Drew {c.name}, count = {call}", note="skipped “Drew”"),
    "a log of ranks": column("Turn {n}: said {call}, got {c.rank}", suits=False, note="skipped"),
    "a log with times": column("2025-03-01 10:30:{i:02},120 INFO dealt a {c}", note="skipped"),
    "a log in varied words": Form(
        lambda it: grid((f"{['Ann', 'Bob', 'Cy'][n % 3]} {c} n={n}" for n, c in enumerate(it)), 1),
        note="skipped",
    ),
    # Spreadsheets.
    "a row of cells": each("{c.number}", "\t"),
    "a labelled row": each("{c.number}", ";", "Deck 1;{};;"),
    "a column": column("{c.number}", "Card\n"),
    "a column with gaps": column("{c.code},,\n,,", "Exported 2025-03-01 10:30,,\n,,\nCard,,\n"),
    "position and card": column("{n}\t{c.number}", "Position\tCard\n"),
    "card and position": column("{c.number};{n}", "sep=;\nCard;Position\n"),
    "position and card unheaded": column("{n},{c.number}"),
    "position, rank and suit unheaded": column("{n}\t{c.rank}\t{suit}"),
    "position and card under a title": column("{n},{c.number}", "Cards,\n"),
    "unknown headings": column("{n};{c.code}", "Nr;Karte\n"),
    "card as the counter": column("{n},{c.number}", "Card,Shuffled\n"),
    "a total": each("{n},{c.number}", "\n", "Position,Card\n{}\nTotal,1378"),
    "rank and suit": column('"{rank}","{suit}",10', 'My deck,,\n,,\n"face","suit","value"\n'),
    "suit and rank": column("{i},{suit},{c.rank}", ",Suit,Rank\n"),
    "numbered suits": column("{c.rank},{s}", "rank,suit\n", note="Suits are numbers"),
    "other columns": column('{n},{c.name},0.{n}3,"red, or black"', "#,Card,Random,Remark\n"),
    "call and card": column("{call},{c.rank},no", "Call,Card,Match\n", suits=False),
    "Markdown table": column("| {n} | {c} |", "| Position | Card |\n|---|:-:|\n"),
    "a heading for each position": Form(lambda it: under_positions(it, "Card {}")),
    "a row of positions": Form(lambda it: under_positions(it, "{}", "Position\t", "\t")),
    "a bare row of positions": Form(lambda it: under_positions(it, "{}"), note="taken as headings"),
    "a row of ranks over a row of suits, unheaded": Form(
        lambda it: f"{grid(map(letter, it), 99, ',')}\n{grid(map(suit_name, it), 99, ',')}"
    ),
    "a row of ranks and a row of suits": Form(
        lambda it: (
            f"Rank,{grid(map(letter, it), 99, ',')}\nSuit,{grid(map(suit_name, it), 99, ',')}"
        )
    ),
}
