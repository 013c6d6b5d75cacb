"""Output as programs print it. Each form is a function of Clock's verdicts on the full set."""

import json
import random
import textwrap
from itertools import accumulate, cycle

import pandas as pd

from solitaire import mark_text
from solitaire.checking import AnswerError, DeckSet

SET = DeckSet()
RIGHT = SET.played()
WON = RIGHT.clock_won.tolist()
OTHER = RIGHT.frustration_won.tolist()


def each(won, lost=None, before="", after="", order=list):
    """`n` is the deck's number, `v` its verdict, `x` the opposite and `f` that of Frustration."""

    def write(verdicts):
        rows = [
            (won if v or lost is None else lost).format(
                n=n,
                i=n - 1,
                wins=sum(verdicts[:n]),
                v=v,
                x=not v,
                f=f,
                t=random.Random(n).random(),
                w="won" if f else "lost",
            )
            for n, (v, f) in enumerate(zip(verdicts, cycle(OTHER)), 1)
        ]
        wins = sum(verdicts)
        return before + "\n".join(order(rows)) + after.format(wins, len(verdicts) - wins)

    return write


def shuffled(rows):
    return random.Random(1).sample(rows, len(rows))


def frame(verdicts):
    return pd.DataFrame({"deck": range(1, len(verdicts) + 1), "won": verdicts})


def records(record):
    return lambda verdicts: [record(n, v) for n, v in enumerate(verdicts, 1)]


def as_json(record, around=lambda it: it, **options):
    return lambda verdicts: json.dumps(around(records(record)(verdicts)), **options)


FORMS = {
    "both on a line": each(
        "Deck {n}: Clock: WIN, Frustration: {w}", "Deck {n}: Clock: LOSE, Frustration: {w}"
    ),
    "the other game first": each("Frustration {w} Clock won", "Frustration {w} Clock lost"),
    "games after their verdicts": each(
        "You won Clock and {w} Frustration", "You lost Clock and {w} Frustration"
    ),
    "alternate lines": each("Clock: {v}\nFrustration: {f}"),
    "alternate numbered lines": each("Deck {n} clock {v}\nDeck {n} frustration {f}"),
    "games over their verdicts": each(
        "Playing Clock\nResult: {v}\nPlaying Frustration\nResult: {f}"
    ),
    "sections": lambda it: (
        each("{v}", before="Clock results\n")(it)
        + each("{f}", before="\nFrustration results\n")(it)
    ),
    "flags": each("clock_won={v:d} frustration_won={f:d}"),
    "flags the other way": each("wonClock={v} wonFrustration={f}"),
    "a flag for a loss": each("lost = {x}"),
    "a number for a loss": each("game {n} lost: {x:d}"),
    "a function for a loss": each("is_lost(deck) -> {x}"),
    "a question": each("Did you win? Yes", "Did you win? No"),
    "a list of losses": lambda it: f"lost = {[not v for v in it]}",
    "a heading for losses": each("{x}", before="lost\n"),
    "a banner that wins": each("won", "lost", "Clock Solitaire: can you win?\n=====\n"),
    "two closing counts": each("won", "lost", after="\nWins: {}\nLosses: {}\nExact win rate: 7.7%"),
    "closing sentences": each("You won!", "You lost.", after="\nYou won {} games and lost {}."),
    "closing count after digits": each("{v:d}", after="\nTotal wins: {}"),
    "a running tally": each(
        "Game {n}: win (wins so far: {wins}/{n})", "Game {n}: loss (wins so far: {wins}/{n})"
    ),
    "contractions": each("Well done, you won!", "You didn't win this time."),
    "sentences": each("Congratulations, you win!", "Sorry, you did not win."),
    "a row a game": each("{n},clock,{v}\n{n},frustration,{f}", before="deck,game,won\n"),
    "a row a game, no headings": each("{n} - Clock - {v}\n{n} - Frustration - {f}"),
    "MATLAB's losses": each("lost =\n\n   {x:d}\n", after="\n>> "),
    "a series of losses": lambda it: (~pd.Series(it, name="lost")).to_string(name=True, dtype=True),
    "a legend": each("{x:d}", before="Results (0 = win, 1 = loss)\n"),
    "a success beside the verdict": each('{{"success": true, "won": {v:d}}}'),
    "two words for a win": each("Victory! You win.", "No win"),
    "game over": each("You win!", "Game over"),
    "game over each time": each("Game over.\nYou win!", "Game over.\nYou lose!"),
    "an extra line for a loss": each("You win!", "You lose!\nSome cards were left face down."),
    "no cards left": each("Won: no cards left", "Lost: no more moves"),
    "a prompt each time": each("You won\nPlay again? y", "You lost\nPlay again? y"),
    "times": each("Game {n} of 204: {v} ({t:.4f} s)"),
    "the deck's size": each("Deck {n} (52 cards): {v}"),
    "a logger": each("2024-03-01 10:00:07.{i:03} INFO game={n} result={v}"),
    "a code fence": each(
        "{v}", before="```text\n$ python clock.py < decks.txt\n", after="\n```\n$ "
    ),
    "a Python prompt": lambda it: f">>> [won(deck) for deck in decks]\n{it}\n>>> ",
    "colours": each("\x1b[32mWON\x1b[0m", "\x1b[31mLOST\x1b[0m"),
    "dicts": each("{{'deck': {n}, 'won': {v}}}", order=shuffled),
    "one dict": lambda it: str(dict(shuffled(list(enumerate(it, 1))))),
    "records in Java": each("Result[deckId={n}, isWin={v}]"),
    "JSON lines": each('{{"id": {n}, "Clock-Won": {v:d}}}', order=shuffled),
    "nested JSON": as_json(lambda n, v: {"clock": {"lost": not v}}, indent=2),
    "JSON in a wrapper": as_json(lambda n, v: {"WON": v}, lambda it: {"games": 206, "results": it}),
    "JSON of lists": lambda it: json.dumps({"clock": it, "frustration": OTHER}),
    "pandas JSON": lambda it: pd.DataFrame({"won": it}).to_json(),
    "labels sorted as text": each("Deck {n}: {v}", order=sorted),
    "file names": each("deck_{n}.txt: {v}", order=sorted),
    "counted from 0": each("{i} {v:d}", order=shuffled),
    "a name first": each("Ann,{n},{v}", before="name,deck,clock_won\n", order=shuffled),
    "a new index": lambda it: frame(it).sort_values("won").reset_index(drop=True).to_csv(),
    "a row of totals": each("{n},{v:d}", before="deck,won\n", after="\nTotal,{}"),
    "a table and a remark": each("{n}\t{v}", before="Deck\tWon?\n", after="\nWon {} games"),
    "a ruled table": each(
        "| {n} | {v} |", before="+---+---+\n| Deck | Result |\n+---+---+\n", after="\n+---+---+"
    ),
    "expected and got": each("Test {n}: expected True, got {v}"),
    "a label over each value": each("id =\n\n  {i}\n\nwin =\n\n  logical\n\n  {v:d}"),
    "games in brackets": each("WIN (clock) {w} (frustration)", "LOSE (clock) {w} (frustration)"),
    "games after a dash": each("{w} - Frustration\nwon - Clock", "{w} - Frustration\nlost - Clock"),
    "bare numbers over both games": each("{n}\nClock: {v}\nFrustration: {f}", order=sorted),
    "any contraction": each("You have won", "You haven't won"),
    "a distant negation": each("You did win", "You did not quite manage to win"),
    "a negation of something else": each("no cards left you win", "no moves you lose"),
    "a mark before the word": each("✓ win", "✗ loss"),
    "a mark alone, in UTF-8": lambda it: each("deck {n} ✔", "deck {n} ✘")(it).encode(),
    "a flag for being stuck": each("{{ id: {i}, stuck: {x} }}"),
    "a prompt before each answer": each("Enter deck: {v}"),
    "a share beside the verdict": each("won (100%)", "lost (85%)"),
    "a bare count first": each("{v:d}", before="206\n"),
    "a running score": lambda it: "\n".join(
        f"Score: wins {wins}, losses {n - wins}"
        for n, wins in enumerate(accumulate(it, initial=0))
        if n
    ),
    "wrapped letters": lambda it: textwrap.fill("".join("LW"[won] for won in it), 50),
    "letters under a banner": lambda it: f"W=WON L=LOST\n{''.join('LW'[v] for v in it)}\nREADY.",
    "a frame and its size": lambda it: frame(it).to_string(show_dimensions=True),
    "a remark as wide as the table": each("{n} {v}", before="deck won\n", after="\nrate: 0.087"),
    "a table and a count": each("{n},{v}", before="deck,won\n", after="\n{} wins in all"),
    "sorted columns as JSON": lambda it: frame(it).sort_values("won").to_json(),
    "sorted columns as a dict": lambda it: str(frame(it).sort_values("won").to_dict("list")),
    "records under sorted keys": lambda it: json.dumps(
        {f"deck {n}": {"won": won, "ms": 3} for n, won in enumerate(it, 1)}, sort_keys=True
    ),
    "a trace": each("Flipped over JD\n" * 52 + "You win", "Flipped over KS\n" * 9 + "You lose"),
}


def status(text, decks=SET, game="clock", **options):
    try:
        return mark_text(text, decks, game=game, **options).status
    except AnswerError:
        return "refused"
