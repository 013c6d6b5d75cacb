"""Output as programs print it. Each form is read with right answers, one slip, and all opposite."""

import pickle

import pytest

from solitaire import mark_text, play_clock, play_many, shuffled_decks
from solitaire.checking import (
    AnswerError,
    UnknownWordsError,
    WhichColumnError,
    has_answers,
)
from solitaire.checking.aligning import align
from solitaire.checking.answers.meaning import Choices
from solitaire.checking.answers.reader import read_submission
from solitaire.checking.assignment import assign
from solitaire.notation.vocabulary import read_card
from tests.checking.outputs import FORMS, OTHER, RIGHT, SET, WON, each, status

SLIP = 57


@pytest.mark.parametrize("form", FORMS)
def test_what_varies_is_the_answer(form):
    def marked(verdicts):
        submission = read_submission(FORMS[form](verdicts), len(WON), Choices("clock"))
        return align(submission, assign(SET)).answers["clock_won"].tolist()

    assert mark_text(FORMS[form](WON), SET, game="clock").status == "right"
    slipped = [won != (n == SLIP) for n, won in enumerate(WON, 1)]
    for verdicts in (slipped, [not won for won in WON]):
        assert marked(verdicts) == verdicts


@pytest.mark.parametrize("form", [it for it in FORMS if it != "game over"])  # that is asked about
def test_if_nothing_varies_the_repeated_line_is_the_answer(form):
    answers = read_submission(FORMS[form]([False] * len(WON)), len(WON), Choices("clock")).answers
    assert answers["clock_won"].tolist() == [False] * len(WON)


@pytest.mark.parametrize("form", FORMS)
def test_a_summary_never_stands_in_for_a_missing_answer(form):
    assert status(FORMS[form](WON[:-1])) in ("incomplete", "refused")


def test_a_lone_win_in_other_words_is_no_banner():
    text = each("Hooray, you win!", "You lose.")([True] + [False] * (len(WON) - 1))
    assert mark_text(text, SET, game="clock").wrong == sum(WON[1:]) + (not WON[0])


@pytest.mark.parametrize(
    ("won", "lost"),
    [
        ("Won after 52 cards", "Lost after {} cards"),
        ("No match", "Match at card {}"),
        ("You win!", "Match on card {}"),
        ("first match: None", "first match: {}"),
        ("won=True turned=52", "won=False turned={}"),
        ("match: False", "match: True"),
        ("Won: no match", "Lost: match on 7"),
        ("no matches found", "match found at index 3"),
        ("won 0", "lost {}"),
    ],
)
def test_frustration_in_its_own_words(won, lost):
    text = "\n".join(lost.format(at) if at else won for at in RIGHT.first_match)
    assert mark_text(text, SET, game="frustration").status == "right"


def test_a_loop_that_goes_on_after_the_match_is_no_fault():
    text = "cards checked,won\n" + "\n".join(f"52,{won}" for won in OTHER)
    assert mark_text(text, SET, game="frustration").status == "right"


@pytest.mark.parametrize(
    "error",
    [
        'Traceback (most recent call last):\n  File "clock.py", line 9\nIndexError: empty list',
        'Exception in thread "main" java.lang.NullPointerException\n\tat Clock.main(Clock.java:9)',
    ],
)
def test_a_crash_is_called_that_unless_it_comes_after_the_last_answer(error):
    for answered in (0, 40):
        with pytest.raises(AnswerError, match="stopped with an error"):
            mark_text(each("{v}", after=f"\n{error}")(WON[:answered]), SET, game="clock")
    assert mark_text(each("{v}", after=f"\n{error}")(WON), SET, game="clock").status == "right"


@pytest.mark.parametrize(
    "line",
    ["{w}, {left} cards left", "{left} cards remaining", "{w}, {left} to go"],
)
def test_other_numbers_are_not_taken_for_cards_turned(line):
    rows = (
        line.format(w="won" if it == 52 else "lost", left=52 - it)
        for it in RIGHT.cards_turned.tolist()
    )
    assert mark_text("\n".join(rows), SET, game="clock").status == "right"


def test_the_reading_is_said_back():
    marking = mark_text(each("you win", "you did not win")(WON), SET, game="clock")
    assert marking.read_as == ("“you win” was read as won, and “you did not win” as lost.",)


@pytest.mark.parametrize(
    ("write", "won"),
    [
        (each("Du vann", "Du förlorade", "Välkommen\n", "\nVinster: {}"), "vann"),
        (
            each("Spiel {n}: gewonnen", "Spiel {n}: nicht gewonnen", order=sorted),
            "Spiel 1: gewonnen",
        ),
        (each("Partie {n}\ngagné", "Partie {n}\nperdu après {i} cartes"), "GAGNÉ"),
        (each("勝ち", "負け"), "勝ち"),
        (each("Hurra\nPoäng: clock {i}0", "Tyvärr\nPoäng: clock {i}0"), "hurra"),
        (
            lambda it: "\n".join(
                f"Giv {n}\n" + ("Hurra" if won else f"Synd\nKvar: {'x' * (n % 9)}")
                for n, won in enumerate(it, 1)
            ),
            "hurra",
        ),
        (each("Spel {n}\nLäge: klar", "Spel {n}\nLäge: fast\nSynd\nTyvärr"), "klar"),
        (each("Game {n}: You win.", "Game {n}: Beaten.", "=========\nCLOCK\n=========\n"), "win"),
        (each("Attempt {n} was a real success", "Attempt {n} was a real failure"), "success"),
        (each("🎉", "💀"), "🎉"),
        (each("Player wins", "Dealer wins"), "player"),
        (each("{n};Player wins", "{n};Computer wins", "Deck;Result\n"), "player"),
        (each("verloren={x}"), "false"),
        (each("True", "None"), "true"),
        (each("1", "-1"), "1"),
        (each("{n},1", "{n},2", "deck,result\n"), "1"),
        (each("Spiel {n}: gewonnen", "Spiel {n}: nicht gewonnen"), "gewonnen"),
        (each("Ny giv\nEss\nTvå\nTre\nHurra", "Ny giv\nEss\nTyvärr"), "hurra"),
        (each("Ess\nTvå\nEss\nHurra\nSlut", "Två\nTyvärr\nSlut"), "hurra"),
        (each("{n},vann", "{n},förlorade", "deck,result\n"), "vann"),
        (each("ja,{f}", "nej,{f}", "clock_won,frustration_won\n"), "ja"),
        (lambda it: str(["ja" if won else "nej" for won in it]), "ja"),
    ],
)
def test_unknown_words_are_asked_about_and_never_guessed(write, won):
    with pytest.raises(UnknownWordsError) as asked:
        mark_text(write(WON), SET, game="clock")
    candidates = pickle.loads(pickle.dumps(asked.value)).candidates
    wrong = {mark_text(write(WON), SET, game="clock", won=it).wrong for it in candidates}
    assert wrong == {0, len(WON)}
    assert mark_text(write(WON).encode(), SET, game="clock", won=won).wrong == 0


@pytest.mark.parametrize(
    ("heading", "line", "untold"),
    [
        ("Nr | Karten | Ergebnis\n", "{n} | {count} | {word}", "refused"),
        ("", "{count} cards turned: {word}", "unclear"),
    ],
)
def test_right_counts_do_not_pass_for_verdicts_in_unknown_words(heading, line, untold):
    counts = RIGHT.cards_turned.tolist()
    text = heading + "\n".join(
        line.format(n=n, count=count, word="ja" if count >= 51 else "nein")
        for n, count in enumerate(counts, 1)
    )
    assert status(text) == untold
    assert mark_text(text, SET, game="clock", won="ja").wrong == counts.count(51)


@pytest.mark.parametrize("card", ["{0.code}", "{0}", "{0.suit}K", "{0.name}"])
def test_the_last_card_is_spelt_as_in_a_deck(card):
    cards = (card.format(read_card(code)) for code in RIGHT.last_card)
    text = "\n".join(map("{}/52, {}".format, RIGHT.cards_turned, cards))
    answers = read_submission(text, len(WON), Choices("clock")).answers
    assert answers["last_card"].tolist() == [read_card(it).number for it in RIGHT.last_card]
    assert answers["cards_turned"].tolist() == RIGHT.cards_turned.tolist()


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (each("You win!\nYou lose!", "You lose!"), "go on after its result"),
        (lambda verdicts: f"Wins: {sum(verdicts)}", "Totals"),
        (each("game {n} score: 0", "game {n} score: 1{i}"), "what “score” counts"),
    ],
)
def test_output_with_no_verdict_for_each_deck_is_told_what_it_lacks(write, cause):
    with pytest.raises(AnswerError, match=cause):
        mark_text(write(WON), SET, game="clock")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("won", "lost", "words"),
    [
        ("Tu as gagné", "Il fallait gagner", {"won": "gagné"}),
        ("Partie {n} : gagné !", "Partie {n} : rien à gagner", {"won": "GAGNÉ"}),
        ("Du vann", "Du förlorade", {"lost": "förlor"}),
    ],
)
def test_typed_words_are_found_however_the_file_was_saved(encoding, won, lost, words):
    saved = each(won, lost)(WON).encode(encoding)
    assert mark_text(saved, SET, game="clock", **words).status == "right"


@pytest.mark.parametrize(
    "write",
    [
        each("{n},{x},{v}", before="nr,défaite,réussite\n"),
        each('{{"défaite": {x}, "réussite": {v}}}'),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_chosen_column_needs_no_heading_that_we_know(write, encoding):
    saved = write(WON).encode(encoding)
    assert mark_text(saved, SET, game="clock", column="Réussite").status == "right"
    assert mark_text(saved, SET, game="clock", column="défaite").wrong == len(WON)


def test_a_line_of_far_too_many_numbers_is_refused_by_its_length():
    with pytest.raises(AnswerError, match="words and numbers on a line"):
        mark_text("7 " * 990_000, SET, game="clock")


def test_one_unknown_answer_for_every_deck_is_asked_about():
    text = each("perdu après 1{i} cartes")(WON)
    with pytest.raises(UnknownWordsError, match="Every answer is “perdu après … cartes”"):
        mark_text(text, SET, game="clock")
    assert mark_text(text, SET, game="clock", won="gagné").wrong == sum(WON)


@pytest.mark.parametrize(
    ("odd", "cause"), [("IndexError", "stopped with an error"), ("oavgjort", "a third kind")]
)
@pytest.mark.parametrize("words", [{"won": "vann"}, {"won": "vann", "lost": "förlorade"}])
def test_a_third_kind_of_answer_is_no_loss(odd, cause, words):
    lines = each("vann", "förlorade")(WON).split("\n")
    lines[WON.index(False)] = odd
    with pytest.raises(AnswerError, match=f"“{odd}”.*{cause}"):
        mark_text("\n".join(lines), SET, game="clock", **words)
    lines[WON.index(False, 1)] = odd
    assert status("\n".join(lines), **words) != "right"


def test_two_unnamed_answers_are_asked_about():
    text = each("{v} {f}")(WON)
    with pytest.raises(WhichColumnError) as asked:
        mark_text(text, SET, game="clock")
    assert mark_text(text, SET, game="clock", column=asked.value.candidates[0]).wrong == 0


def beside_the_key(heading, verdicts):
    rows = zip(SET.key_csv().splitlines(), [heading, *verdicts], strict=True)
    return "\n".join(f"{row},{verdict}" for row, verdict in rows)


@pytest.mark.parametrize("heading", ["actual", "my_clock_won", "mine", "Clock result"])
def test_a_column_beside_our_key_is_the_one_marked(heading):
    text = beside_the_key(heading, [False] * len(WON))
    assert mark_text(text, game="clock").wrong == sum(WON)


def test_a_copied_column_does_not_pass_for_an_empty_one():
    with pytest.raises(AnswerError, match="“actual” is empty"):
        mark_text(each("{n},{v},", before="deck,clock_won,actual\n")(WON), SET)


def test_a_column_with_a_strange_heading_is_asked_about():
    text = beside_the_key("Ann", [False] * len(WON))
    with pytest.raises(WhichColumnError) as asked:
        mark_text(text, game="clock")
    assert asked.value.candidates[0] == "Ann"
    assert mark_text(text, game="clock", column="Ann").wrong == sum(WON)


@pytest.mark.parametrize(
    "text", [SET.key_csv(), beside_the_key("actual", [""] * len(WON))], ids=len
)
def test_our_key_passes_nobody(text):
    marking = mark_text(text, SET, game="clock")
    assert (marking.status, "our own answers" in marking.headline) == ("ours", True)


OWN = play_many(shuffled_decks(4, 40))


def piles(deck):
    return "\n".join(
        f"Pile {at + 1}: {[it.code for it in deck[4 * at : 4 * at + 4]]}" for at in range(13)
    )


def piles_at_the_end(deck):
    """Each card that was turned lies under the pile of its rank."""
    up = [move.card for move in play_clock(deck).moves]
    down = [[it for it in deck[at : at + 4] if it not in up] for at in range(0, 52, 4)]
    by_pile = [pile + [it for it in up if it.rank == rank] for rank, pile in enumerate(down, 1)]
    return piles([card for pile in by_pile for card in pile])


LOGS = {
    "piles before and after": lambda n, deck, won: (
        f"{piles(deck)}\n{won}\n{piles_at_the_end(deck)}"
    ),
    "labels over the piles": lambda n, deck, won: f"{piles(deck)}\n{won}".replace(": ", ":\n"),
    "a list, then a verdict": lambda n, deck, won: (
        f"Game {n}\nDeck: {list(deck.numbers)}\nYou {won}!"
    ),
    "one line": lambda n, deck, won: f"{n}: {deck} => {won}",
    "the verdict first": lambda n, deck, won: f"{won} {deck}",
    "names": lambda n, deck, won: f"Shuffled: {[it.name for it in deck]}\n{won}",
    "piles": lambda n, deck, won: f"{piles(deck)}\nResult: {won}\n",
    "piles and moves": lambda n, deck, won: (
        f"{piles(deck)}\nFlipped over JD\nFlipped over 2S\n{won}"
    ),
    "NumPy": lambda n, deck, won: f"{OWN.cards[n - 1]}\n{won}",
}


def log(form, turn=lambda deck: deck):
    verdicts = ["won" if it else "lost" for it in OWN.clock_won]
    games = (LOGS[form](at + 1, turn(OWN.deck(at)), won) for at, won in enumerate(verdicts))
    return "Welcome to Clock\n" + "\n".join(games) + f"\nWins: {OWN.clock_won.sum()}"


@pytest.mark.parametrize("form", LOGS)
def test_a_log_brings_its_own_decks(form):
    assert OWN.clock_won.any()
    assert has_answers(log(form))
    assert mark_text(log(form), game="clock").headline == "All 40 are right."
    assert mark_text(log(form), OWN, game="clock").headline == "All 40 are right."
    against_ours = mark_text(log(form), SET, game="clock")
    assert (against_ours.status, against_ours.lists_other_decks) == ("incomplete", True)
    assert "own decks, not the" in against_ours.headline


def test_a_log_may_list_the_bottom_card_first():
    text = log("one line", lambda deck: deck.reversed())
    assert mark_text(text, game="clock").wrong > 0
    assert mark_text(text, game="clock", bottom_first=True).wrong == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("won" + "," * 10_000 + "\n" + "1\n" * 10_000, "250 columns"),
        ("deck,won" + ",x" * 200 + "\n1,1" + ",1" * 200 + "\n1" * 10_000, "1 cell under 202"),
        ("\n" * 2_000_000, "no answers"),
        ("1\n" * 500_001, "500,000 lines"),
        pytest.param(("1 " * 1001 + "\n") * 1000, "1,000,000 words", marks=pytest.mark.slow),
        ("1 " * 1_000_001, "2,000,000 characters on a line"),
        (b"PK\x03\x04\x00\x00", "not a text file"),
    ],
    ids=lambda it: str(it)[:12],
)
def test_answers_have_limits(text, cause):
    with pytest.raises(AnswerError, match=cause):
        mark_text(text, SET, game="clock")
