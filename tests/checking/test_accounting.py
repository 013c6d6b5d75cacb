"""Nothing unexplained stands beside `right`, and doubt is `unclear`. The chances are seeded."""

import csv
import json
import random
import re
from itertools import accumulate, groupby

import pytest

from solitaire import mark, mark_text, play_clock, play_frustration, play_many
from solitaire.cards import RANK_NAMES
from solitaire.checking import AnswerError, WhichColumnError, mark_files, marked_files_csv
from solitaire.checking.causes import diagnosis
from tests.checking.outputs import RIGHT, status
from tests.checking.solvers import count

DECKS = play_many(RIGHT.cards[:40])


def clock_facts(deck):
    game = play_clock(deck)
    return {
        "won": game.won,
        "count": game.turned,
        "left": 52 - game.turned,
        "piles": game.unfinished_piles,
        "card": game.last_card.code,
        "nearly": game.turned >= 51,
        "trace": "\n".join(f"Turned {move.card.name}" for move in game.moves),
    }


def frustration_facts(deck):
    game = play_frustration(deck)
    first = game.first_match or 0
    return {
        "won": game.won,
        "count": first,
        "before": first - 1,
        "rank": (first - 1) % 13 + 1,
        "matches": len(game.matches),
        "misses": 52 - len(game.matches),
        "places": list(game.matches),
        "shifted": [place + 2 for place in game.matches],
    }


def games_of(facts_of):
    games = list(map(facts_of, DECKS.cards.tolist()))
    wins = accumulate(int(game["won"]) for game in games)
    return [
        game
        | {"n": n, "wins": so_far, "word": "won" if game["won"] else "lost"}
        | {"rate": so_far / n, "late": (so_far - game["won"]) / n, "earlier": so_far - game["won"]}
        | {"more": game["count"] + 3, "score": 7 * game["count"] + 3, "ms": n % 3}
        for n, (game, so_far) in enumerate(zip(games, wins, strict=True), 1)
    ]


GAMES = {"clock": games_of(clock_facts), "frustration": games_of(frustration_facts)}
WINS = GAMES["clock"][-1]["wins"]
LONGEST_LOSING_STREAK = max(len([*run]) for won, run in groupby(DECKS.clock_won) if not won)
MEAN_OF_LOSSES = DECKS.cards_turned[~DECKS.clock_won].mean()
RECORDS = [{"won": game["won"]} for game in GAMES["clock"]]


def blocks(game, won, lost=None, when="won"):
    """Fill in one template for each deck of which `when` is true, and another for the rest."""
    return [(won if it[when] or lost is None else lost).format(**it) for it in GAMES[game]]


def printed(*templates, game="clock"):
    return "\n".join(blocks(game, *templates))


RIGHT_OUTPUTS = [
    ("clock", "{word} after {count} draws"),
    ("clock", "{won} {wins}"),
    ("clock", "{n}\n{word}\n{count}"),
    ("clock", "{word} {count} {left}"),
    ("clock", "{count},{card}"),
    ("clock", "You win!", "You lose, {left} cards left"),
    ("clock", "Cards turned: {count}\nYou win!", "Cards turned: {count}"),
    ("clock", "{count}", "{count}\nYou lose"),
    ("clock", "Turned {count} cards\nYou cleared the clock", "Turned {count} cards"),
    ("clock", "Dealing the cards\nYou {word}, with {piles} piles unfinished\nThank you"),
    ("clock", "--- Game {n} ---\n{won}\nPlay again? (y/n)"),
    ("clock", "Game {n}: {word}\nWins so far: {wins}"),
    ("clock", "{{'won': {won}, 'spare': {left}}}"),
    ("frustration", "({won}, {matches})"),
    ("frustration", "{word} {places}"),
    ("frustration", "You win", "You lose at index {before}\nBad luck"),
    ("frustration", "New game\nYou win", "New game\nYou lose: matched on {rank}"),
    ("frustration", "No match", "Match on card {count}"),
]


@pytest.mark.parametrize("output", RIGHT_OUTPUTS, ids=str)
def test_no_right_output_stays_right_with_a_count_or_a_line_changed(output, monkeypatch):
    # The search for a cause takes most of the time, and cannot make anything right.
    monkeypatch.setattr(diagnosis, "fitting_causes", lambda attempt: [])
    monkeypatch.setattr(diagnosis, "nearest_convention", lambda attempt: None)
    chance, game, whole = random.Random(str(output)), output[0], blocks(*output)
    assert status("\n".join(whole), DECKS, game) == "right"
    winners = [at for at in range(1, len(whole) - 1) if GAMES[game][at]["won"]]
    for at in (chance.choice([1, len(whole) - 2]), chance.choice(winners)):
        for block in changes(whole[at], chance):
            text = "\n".join([*whole[:at], block, *whole[at + 1 :]])
            assert status(text, DECKS, game) != "right", (at, block)


def changes(block, chance):
    """Yield the block with each count changed, each line of words dropped, and a line added."""
    for number in re.finditer(r"\d+", block):
        other = int(number[0]) + chance.choice([1, 2, 3, 10])
        yield f"{block[: number.start()]}{other}{block[number.end() :]}"
    lines = block.split("\n")
    worded = [at for at, line in enumerate(lines) if re.search("[a-z]", line)]
    for at in worded:
        yield "\n".join(lines[:at] + lines[at + 1 :])
    for extra in ("Well played", "You win!", *(lines[at] for at in worded)):
        at = chance.randint(0, len(lines))
        yield "\n".join([*lines[:at], extra, *lines[at:]])


@pytest.mark.parametrize(
    ("expected", "output"),
    [
        ("right", ("clock", "{word} in {ms} ms")),
        ("right", ("clock", "{count} 0.{n}5")),
        ("right", ("clock", "Dealing 52 cards into 13 piles\n{word}")),
        ("right", ("clock", "{trace}\nYou {word}")),
        ("right", ("clock", "{count} cards turned: ja", "{count} cards turned: nein")),
        ("right", ("clock", "{word} with {left} cards left after {count} moves")),
        ("right", ("clock", "{word} with {left} cards left in {piles} piles")),
        ("right", ("clock", "{word}, {count} turned {left} left")),
        ("right", ("clock", "[{n}/40] {word}. {wins} wins in {n} games")),
        ("right", ("clock", "{word}, {left} un-turned cards")),
        ("right", ("clock", "{word}, {left} is all", "{word}, {left} are all", "nearly")),
        ("right", ("frustration", "{word}, {misses} non-matches")),
        ("unclear", ("frustration", "{word}, {more} non-matches")),
        ("unclear", ("clock", "[{count}]", "{count}", "nearly")),
        ("unclear", ("clock", "'{count}'", "{count}", "nearly")),
        ("unclear", ("clock", "{count} CARDS TURNED", "{count} cards turned", "nearly")),
        ("right", ("clock", "Wins so far: {earlier}\n{word}")),
        ("unclear", ("clock", "{word}. Wins so far: {earlier}")),
        ("unclear", ("clock", "{word}, remaining: {count}")),
        ("unclear", ("clock", "{word}, {count} cards left")),
        ("unclear", ("clock", "{word}: turned {count}, left {count}")),
        ("unclear", ("clock", "{word}, {left} piles unfinished")),
        ("unclear", ("clock", "{word}, {left} piles left")),
        ("unclear", ("clock", "{word} ({count} cards turned, {piles} cards left)")),
        ("right", ("clock", "{word} ({count} cards turned, {piles} piles left)")),
        ("unclear", ("clock", "{word}. Wins so far: {n}")),
        ("unclear", ("clock", "{word}. Losses: {wins}")),
        ("unclear", ("frustration", "You win", "You lose, matched rank {count}")),
        ("right", ("frustration", "You win", "You lose: card number {count} was unlucky")),
        ("unclear", ("frustration", "You win", "You lose: card number {rank} was unlucky")),
        ("unclear", ("frustration", "You win", "You lose, frustrated at position {rank}")),
        ("right", ("frustration", "You win", "You lose with a {rank} at position {count}")),
        ("right", ("clock", "{word}, win rate {rate:.1%}, exact win rate 7.69%")),
        ("right", ("clock", "Won, with 100% of the cards", "Lost at {count}%")),
        ("unclear", ("clock", "{word}, win rate 0%")),
        ("unclear", ("clock", "{word}, win rate so far: {late:.1%}")),
        ("unclear", ("clock", "{word}, win rate {late:.1%}")),
        ("unclear", ("clock", "{word} after {more} draws")),
        ("unclear", ("clock", "{word} {more}")),
        ("unclear", ("clock", "{trace}\n{word}, score {score}")),
        ("unclear", ("clock", "You win", "You lose, 0 to go")),
        ("unclear", ("clock", "{count}\nCongratulations")),
        ("unclear", ("clock", "{count}", "{count}\nCongratulations")),
        ("unclear", ("clock", "Cards turned: {count}. Finished: False")),
        ("unclear", ("clock", "{count}\nYou win!", "{count}", "nearly")),
        ("unclear", ("clock", "Turned {count} cards :)", "Turned {count} cards :(", "nearly")),
        ("unclear", ("clock", "{count}\nWill you win next time?")),
        ("unclear", ("clock", "{piles}")),
        ("unclear", ("frustration", "{count}, Frustration!")),
        ("unclear", ("frustration", "{word}, {more} did not match")),
        ("unclear", ("frustration", "{matches}")),
        ("unclear", ("frustration", "{word} {shifted}")),
        ("unclear", ("frustration", "You win", "You lose on card {rank}")),
        ("unclear", ("frustration", "{word}, cards turned: 52")),
        ("wrong", ("clock", "{word} after {more} moves")),
        ("wrong", ("clock", "You win!", "You lose, {more} cards left")),
        ("wrong", ("clock", "You win", "You lose, 5 cards left")),
        ("wrong", ("clock", "{more}")),
        ("wrong", ("clock", "You win", "Sadly you lost after {more} cards")),
        ("wrong", ("frustration", "Matches found: {more}")),
        ("wrong", ("clock", "{nearly}, score {score}")),
    ],
    ids=str,
)
def test_what_is_left_over_decides_between_right_and_unclear(expected, output):
    assert status("\n".join(blocks(*output)), DECKS, output[0]) == expected


@pytest.mark.parametrize(("field", "expected"), [("left", "right"), ("score", "unclear")])
def test_every_form_is_accounted_for_alike(field, expected):
    pairs = [(game["won"], game[field]) for game in GAMES["clock"]]
    texts = [
        str(pairs),
        json.dumps(pairs, indent=1),
        json.dumps([{"won": won, "extra": extra} for won, extra in pairs]),
        "won,extra\n" + "\n".join(f"{won},{extra}" for won, extra in pairs),
    ]
    assert [status(text, DECKS) for text in texts] == [expected] * len(texts)

    def solver(deck):
        return count(deck) == 52, 52 - count(deck) if field == "left" else 7 * count(deck)

    assert mark(solver, "clock", DECKS).status == expected
    assert mark(solver, "clock", DECKS, only="won").status == "right"


@pytest.mark.parametrize(
    "write",
    [
        lambda wins: printed("{count}") + f"\nGames won: {wins} of 40",
        lambda wins: printed("{word}") + f"\nWins: {WINS} Losses: {40 - wins}",
        lambda wins: printed("{won:d}") + f"\n{wins}",
        lambda wins: f"Wins: {wins}\n" + printed("{word}"),
        lambda wins: "deck,won\n" + printed("{n},{won:d}") + f"\nTotal,{wins}",
        lambda wins: json.dumps({"wins": wins, "games": RECORDS}),
    ],
)
def test_a_total_has_to_agree(write):
    assert (status(write(WINS), DECKS), status(write(WINS + 1), DECKS)) == ("right", "unclear")


@pytest.mark.parametrize(
    ("expected", "summary"),
    [
        ("right", f"Won {WINS} of 40 games played, a win rate of {WINS / 40:.1%}."),
        ("right", f"Win percentage: {100 * WINS // 40}%"),
        ("right", f"Wins/losses: {WINS}/{40 - WINS}"),
        ("right", "Chance of winning: 1 in 13, or 7.69%"),
        ("right", "Played 40 decks in 12 milliseconds"),
        ("right", f"Win rate: {WINS / 40:.2%} +/- 3.86%"),
        ("right", "Process finished with exit code 0"),
        ("unclear", f"Win rate: {(WINS + 1) / 40:.1%}"),
        ("unclear", "Win rate: 0"),
        ("unclear", f"Win rate: {1 - WINS / 40:.3f}"),
        ("unclear", f"Won {WINS} of 39 games"),
        ("unclear", f"Wins: {40 - WINS} Losses: {WINS}"),
        ("unclear", "Games played: 39"),
        ("right", "The longest losing game went to card 51"),
        ("unclear", "The longest losing game went to card 37"),
        ("right", f"Longest losing streak: {LONGEST_LOSING_STREAK}"),
        ("right", f"Longest losing run: {LONGEST_LOSING_STREAK}"),
        ("right", f"Total cards turned: {DECKS.cards_turned.sum()}"),
        ("right", f"Average cards turned in a loss: {MEAN_OF_LOSSES:.2f}"),
        ("right", f"Games with no cards left: {WINS}"),
        ("right", f"{WINS} of 40 games"),
        # Each of these is a true figure, under the name of another.
        ("unclear", f"Longest losing streak: {40 - WINS}"),
        ("unclear", f"Losses: {LONGEST_LOSING_STREAK}"),
        ("unclear", f"Games played: {40 - WINS}"),
        ("unclear", f"Won {WINS} of {40 - WINS} games"),
        ("unclear", "Win rate: 7.69%"),
        ("unclear", "Total cards turned: 52"),
        ("unclear", "Fewest cards turned: 0"),
        ("unclear", f"Average cards turned: {MEAN_OF_LOSSES:.2f}"),
        ("unclear", f"Average cards turned in a loss: {DECKS.cards_turned.mean():.2f}"),
        ("unclear", f"Average cards left: {DECKS.cards_turned.mean():.2f}"),
    ],
)
def test_each_figure_in_a_summary_has_to_be_true(expected, summary):
    assert status(f"{printed('{word}')}\n{summary}", DECKS) == expected


def test_a_false_figure_is_given_the_true_wins():
    marking = mark_text(printed("{word}") + "\nWin rate: 3%", DECKS, game="clock")
    assert f"which win {WINS} ({WINS / 40:.2%}) of 40." in marking.headline


def test_a_false_average_or_streak_is_given_the_true_one():
    def headline(summary):
        return mark_text(f"{printed('{word}')}\n{summary}", DECKS, game="clock").headline

    mean = round(float(DECKS.cards_turned.mean()), 2)
    assert f"give {mean} for “average turned”" in headline(f"Wins: {WINS}, average turned: 12.3")
    assert f"give {LONGEST_LOSING_STREAK} for “losing streak”" in headline("Losing streak: 99")


def test_a_wrong_count_is_told_as_it_was_printed_and_without_talk_of_columns():
    lines = blocks("clock", "{word}, {left} cards left")
    lines[0] = "lost, 49 cards left"
    marking = mark_text("\n".join(lines), DECKS, game="clock")
    assert (marking.simplest.expected, marking.simplest.got) == ("lost, 48 cards left", lines[0])
    assert "column" not in str(marking)


def test_unknown_words_are_asked_about_beside_a_count_that_answers_nothing():
    games = GAMES["frustration"]
    records = (
        {"outcome": "pass" if it["won"] else "fail", "unturned": -it["count"] % 52} for it in games
    )
    text = "\n".join(map(str, records))
    with pytest.raises(AnswerError, match="cannot tell which is a win"):
        mark_text(text, DECKS, game="frustration")
    assert mark_text(text, DECKS, game="frustration", won="pass").status == "right"


def test_two_numbers_for_each_loss_are_not_one_for_each_deck():
    games = sorted(range(40), key=lambda at: not GAMES["clock"][at]["won"])[: 2 * WINS]
    lines = blocks("clock", "You win", "You lose, having turned {count} of the 52 cards")
    assert status("\n".join(lines[at] for at in games), DECKS.cards[games]) == "right"


def test_a_table_may_end_with_none_or_with_a_summary_in_single_words():
    games = sorted(range(40), key=lambda at: GAMES["frustration"][at]["won"])
    rows = blocks("frustration", "None,won", "{count},lost")
    table, decks = (
        "\n".join(["first_match,result", *(rows[at] for at in games)]),
        DECKS.cards[games],
    )
    assert status(table, decks, "frustration") == "right"
    assert status(f"{table}\nDone\n0: 8\n1: 3", decks, "frustration") == "right"


def test_a_rare_wording_among_many_is_no_third_kind_of_answer():
    def line(game):
        return "Phew!" if game["won"] else f"Argh, I said {RANK_NAMES[game['rank']]}"

    text = "\n".join(map(line, GAMES["frustration"]))
    assert status(text, DECKS, "frustration", won="Phew") == "right"


def test_a_streak_starts_again_after_a_win():
    def with_streaks(step):
        streaks = accumulate((game["won"] for game in GAMES["clock"]), step, initial=0)
        games = zip(GAMES["clock"], list(streaks)[1:], strict=True)
        return ["won" if game["won"] else f"lost, losses in a row: {run}" for game, run in games]

    assert status("\n".join(with_streaks(lambda run, won: 0 if won else run + 1)), DECKS) == "right"
    assert status("\n".join(with_streaks(lambda run, won: run + (not won))), DECKS) == "unclear"


def test_a_count_after_a_prompt_is_no_deck_number():
    text = printed("deck> {matches} match(es), you {word}", game="frustration")
    assert status(text, DECKS, "frustration") == "right"


@pytest.mark.parametrize("field", ["matched_rank", "match_call"])
def test_a_field_about_the_match_need_not_be_an_answer(field):
    def record(game):
        name = None if game["won"] else RANK_NAMES[game["rank"]]
        return json.dumps({"won": game["won"], field: name})

    assert status("\n".join(map(record, GAMES["frustration"])), DECKS, "frustration") == "right"


def test_a_line_that_is_worded_like_the_others_is_no_heading():
    lines = [f"{game['word']}, last card {game['card']}" for game in GAMES["clock"]]
    lines[3] = lines[3][:-2] + "QD"  # no other line has this text
    marking = mark_text("\n".join(lines), DECKS, game="clock")
    assert (marking.status, marking.first_wrong) == ("wrong", 4)


def test_a_closing_average_has_to_agree():
    def with_average(words):
        return status(printed("{word}") + "\n" + words, DECKS)

    mean = play_many(DECKS).cards_turned.mean()
    assert with_average(f"Average cards turned: {mean:.2f}") == "right"
    assert with_average(f"Mean number of cards left = {52 - mean:.0f}") == "right"
    assert with_average("Average time per card: 0.003 ms") == "right"
    assert with_average(f"Average cards turned: {mean - 52 * WINS / 40:.2f}") == "unclear"
    assert with_average(f"Average draws per deck: {int(mean)}.00") == "unclear"
    assert with_average(f"Average cards turned: {mean + 0.3:.2f}") == "unclear"


@pytest.mark.parametrize("of", ["", " in lost games"])
def test_wins_do_not_count_as_0_in_the_average_first_match(of):
    def with_average(decks):
        average = f"Average first match{of}: {DECKS.first_match.sum() / decks:.2f}"
        return status(f"{printed('{word}', game='frustration')}\n{average}", DECKS, "frustration")

    assert (with_average((~DECKS.frustration_won).sum()), with_average(40)) == ("right", "unclear")


def test_a_bare_number_that_is_not_the_count_is_said_back_as_what_it_is():
    text = printed("won,-", "lost,{before}", game="frustration")
    marking = mark_text(text, DECKS, game="frustration")
    assert marking.status == "right"
    assert marking.read_as[-1].endswith("was read as the cards before the first match.")


def test_unclear_says_what_is_right_quotes_a_deck_and_gives_the_way_on():
    text = printed("{word}, score {score}")
    marking = mark_text(text, DECKS, game="clock")
    assert marking.headline == (
        "The result is unclear. Every verdict is right. Deck 1 has “lost, score 31”, and we cannot"
        " account for “31”. Mend that, or leave it out, or mark only the verdict."
    )
    assert (marking.wrong, marking.first_wrong, marking.ways_on) == (0, None, ("won",))
    files = mark_files([("ann.txt", text)], DECKS, game="clock")
    (row,) = csv.DictReader(marked_files_csv(files).splitlines())
    assert (row["status"], row["summary"]) == ("unclear", marking.headline)


@pytest.mark.parametrize(
    ("output", "ways_on"),
    [
        (("clock", "{word} after {count} cards, score {score}"), ("won", "count")),
        (("clock", "{count}\nYou win!", "{count}", "nearly"), ("count",)),
        (("frustration", "You win", "You lose on card {rank}"), ("won",)),
        (("frustration", "{matches}"), ()),
    ],
    ids=str,
)
def test_each_way_on_leads_to_right(output, ways_on):
    text, game = "\n".join(blocks(*output)), output[0]
    marking = mark_text(text, DECKS, game=game)
    assert (marking.status, marking.ways_on) == ("unclear", ways_on)
    for only in ways_on:
        marking = mark_text(text, DECKS, game=game, only=only)
        assert (marking.status, marking.ways_on) == ("right", ())
        assert "Not marked: anything else in the output." in marking.notes


def test_only_marks_its_own_part_and_needs_it():
    assert status(printed("{nearly} {count}"), DECKS, only="count") == "right"
    assert status(printed("{nearly} {count}"), DECKS, only="won") == "wrong"
    assert status(printed("{won} {more}"), DECKS, only="count") == "wrong"
    with pytest.raises(AnswerError, match="no count for each deck"):
        mark_text(printed("{word}"), DECKS, game="clock", only="count")
    with pytest.raises(AnswerError, match="no “won” or “lost” for each deck"):
        mark_text(printed("{count}"), DECKS, game="clock", only="won")
    with pytest.raises(ValueError, match="only"):
        mark_text(printed("{count}"), DECKS, game="clock", only="both")


def test_a_chosen_column_sets_all_else_aside():
    text = "won,score\n" + printed("{won},{score}")
    assert (status(text, DECKS), status(text, DECKS, column="won")) == ("unclear", "right")


def test_a_column_that_a_plain_paste_lacks_is_said_to_be_missing():
    with pytest.raises(WhichColumnError, match="no column “mine”") as asked:
        mark_text(printed("{won}"), DECKS, game="clock", column="mine")
    assert status(printed("{won}"), DECKS, column=asked.value.candidates[0]) == "right"
    with pytest.raises(AnswerError, match="Found 3 answers for 40 decks"):
        mark_text("True\nFalse\nFalse", DECKS, game="clock", column="mine")


def test_a_trace_is_said_not_to_be_marked():
    def says_so(text):
        return any("moves" in note for note in mark_text(text, DECKS, game="clock").notes)

    assert (says_so(printed("{trace}\n{word}")), says_so(printed("{word}"))) == (True, False)


def test_a_quoted_output_cannot_steer_a_terminal():
    marking = mark_text(printed("{word}, \x07score {score}"), DECKS, game="clock")
    assert (marking.status, marking.headline.isprintable()) == ("unclear", True)
