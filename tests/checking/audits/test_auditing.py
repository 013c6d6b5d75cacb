import re

import numpy as np
import pytest

from solitaire import audit, play_many, shuffled_decks, simulate
from solitaire.checking import full_test_decks, thorough_test_decks
from solitaire.checking.sets.plain import make_test_decks
from solitaire.clock import DEALS
from solitaire.odds.lookalikes import wrong_rates
from solitaire.rules import GAMES, STANDARD
from solitaire.simulation.given.intake import ranks_of


def swapped(count, pairs):
    """`pairs` gives the places to swap, from a function that draws one for every deck."""
    generator, rows = np.random.default_rng(1), np.arange(count)
    decks = np.tile(np.arange(1, 53, dtype=np.uint8), (count, 1))
    for here, there in pairs(lambda *span: generator.integers(*span, size=count)):
        decks[rows, here], decks[rows, there] = decks[rows, there], decks[rows, here]
    return decks


def sattolo(count):
    return swapped(count, lambda draw: ((at, draw(at)) for at in range(51, 0, -1)))


def overhand(count):
    generator, decks = np.random.default_rng(1), []
    for _ in range(count):
        deck = np.arange(1, 53)
        for _ in range(20):
            deck = np.concatenate(np.split(deck, np.flatnonzero(generator.random(52) < 0.15))[::-1])
        decks.append(deck)
    return decks


def never_reset(shuffles):
    decks = [np.arange(1, 53)]
    for shuffle in shuffles:
        decks.append(decks[-1][shuffle - 1])
    return decks[1:]


def kept_apart(kind):
    decks = []
    for left in shuffled_decks(1, 100).tolist():
        deck = [left.pop()]
        while left:
            deck.append(next((card for card in left if kind(card) != kind(deck[-1])), left[0]))
            left.remove(deck[-1])
        decks.append(deck)
    return decks


def different(draw):
    here = draw(52)
    return here, (here + draw(1, 52)) % 52


BY_RANK = np.arange(1, 53).reshape(4, 13).T.ravel()
OTHER_SUITS = np.arange(1, 53).reshape(4, 13)[[3, 2, 0, 1]].ravel()
CAUSES = (
    "with any card",
    "Sattolo",
    "too few riffles",
    "too few swaps",
    "overhand",
    "never moves",
    "fixed number of swaps",
    "kept apart",
    "of the next",
)
HOW_MANY = {1: "just one riffle", **{count: f"about {count} riffles" for count in (2, 3, 4)}}
BIASED = {
    "swap-any": (lambda: shuffled_decks(1, 1000, shuffle="swap-any"), "with any card"),
    "Sattolo": (lambda: sattolo(20), "Sattolo"),
    "seven riffles": (lambda: shuffled_decks(1, 100, shuffle="riffle:7"), "too few riffles"),
    "few seeds": (lambda: shuffled_decks(1, 200)[[*range(200), 7]], "1 deck repeats"),
    "52 random swaps": (
        lambda: swapped(100, lambda draw: ((draw(52), draw(52)) for _ in range(52))),
        "too few swaps",
    ),
    "last card left out": (
        lambda: swapped(100, lambda draw: ((at, draw(at + 1)) for at in range(51))),
        "never moves",
    ),
    "overhand": (lambda: overhand(30), "overhand"),
    "never reset": (lambda: never_reset(shuffled_decks(1, 100, shuffle="riffle:7")), "of the next"),
    "ranks alone": (lambda: ranks_of(shuffled_decks(1, 300, shuffle="riffle:3")), "Cards favour"),
    "500 swaps of two cards": (
        lambda: swapped(20, lambda draw: (different(draw) for _ in range(500))),
        "fixed number of swaps",
    ),
    "riffles from rank order": (
        lambda: BY_RANK[shuffled_decks(1, 200, shuffle="riffle:7") - 1],
        "too few riffles",
    ),
    "Sattolo from other suits": (lambda: OTHER_SUITS[sattolo(2000) - 1], "Sattolo"),
    "swap-any from rank order": (
        lambda: BY_RANK[shuffled_decks(1, 3000, shuffle="swap-any") - 1],
        "with any card",
    ),
    "riffles, dealt from the end": (
        lambda: shuffled_decks(1, 100, shuffle="riffle:6")[:, ::-1],
        "too few riffles",
    ),
    "overhand from rank order": (lambda: BY_RANK[np.array(overhand(100)) - 1], "overhand"),
    "suits apart": (lambda: kept_apart(lambda card: (card - 1) // 13), "kept apart"),
    "colours apart": (lambda: kept_apart(lambda card: 13 < card < 40), "kept apart"),
    "ranks apart": (lambda: kept_apart(lambda card: card % 13), "kept apart"),
    "one riffle": (lambda: shuffled_decks(1, 500, shuffle="riffle:1"), "too few riffles"),
}


@pytest.mark.parametrize("name", BIASED)
def test_a_bad_shuffle_is_caught_and_its_pattern_named(name):
    make, suggestion = BIASED[name]
    found = audit(make())
    assert found.verdict == "biased"
    assert any(suggestion in it.sentence for it in found.findings if it.flagged)
    named = {cause for cause in CAUSES if cause in str(found)}
    assert named - {suggestion} == ({"too few riffles"} if name == "never reset" else set())


def named_causes(found):
    return [finding.cause for finding in found.findings if finding.cause]


def finding_called(name, found):
    (finding,) = (finding for finding in found.findings if finding.name == name)
    return finding


@pytest.mark.parametrize(
    ("cards", "position", "every", "named"),
    [([40], 1, 25, "A♠"), ([1], 1, 4, "A♣"), ([1, 14, 27, 40], 52, 12, "any ace")],
)
def test_one_favoured_place_is_found_and_given_no_cause(cards, position, every, named):
    decks = shuffled_decks(4, 1000)
    for turn, deck in enumerate(decks[::every]):
        places = [position - 1, deck.tolist().index(cards[turn % len(cards)])]
        deck[places] = deck[places[::-1]]
    found = audit(decks)
    finding = finding_called("Card by position", found)
    times = np.isin(decks[:, position - 1], cards).sum()
    assert finding.flagged
    assert f"{named} at position {position}: {times} times" in finding.sentence
    assert named_causes(found) == []


def test_a_stuck_card_is_not_taken_for_sattolos_shuffle():
    others = np.delete(np.arange(52), 20)
    pairs = zip(others[:0:-1], range(50, 0, -1), strict=True)
    found = audit(swapped(60, lambda draw: ((at, others[draw(below)]) for at, below in pairs)))
    assert "The card at position 21 never moves." in named_causes(found)
    assert "Sattolo" not in str(found)


def test_a_sort_by_coin_tosses_is_described_and_given_no_cause():
    generator, decks = np.random.default_rng(1), []
    for _ in range(200):
        decks.append([])
        for card in range(1, 53):
            decks[-1].insert(max(card - generator.geometric(0.5), 0), card)
    found = audit(decks)
    assert (found.verdict, named_causes(found)) == ("biased", [])
    assert "too many for chance" in finding_called("Cards left in place", found).sentence


@pytest.mark.parametrize("form", [np.asarray, ranks_of])
@pytest.mark.parametrize("count", [3, 60])
@pytest.mark.parametrize("step", [shuffled_decks(6, 1)[0], np.roll(np.arange(1, 53), -1)])
def test_the_same_step_each_time_is_called_that_alone(form, count, step):
    found = audit(form(np.array(never_reset([step] * count))))
    assert "same permutation" in finding_called("One deck to the next", found).sentence
    assert (found.verdict, found.selection, named_causes(found)) == ("biased", None, [])


def riffles_of(count, riffles):
    return shuffled_decks(8, count, shuffle=f"riffle:{riffles}")


def flagged_text(found):
    return " ".join([found.headline, *(it.sentence for it in found.findings if it.flagged)])


@pytest.mark.parametrize("start", [np.arange(1, 53), shuffled_decks(9, 1)[0]])
@pytest.mark.parametrize("count", [2, 3, 5, 100])
@pytest.mark.parametrize("riffles", [1, 2, 3])
def test_a_log_of_riffles_gets_their_number_and_no_start(start, count, riffles):
    log = start[np.array([np.arange(1, 53), *never_reset(riffles_of(count - 1, riffles))]) - 1]
    for listed in (log, log[::-1], log[:, ::-1]):
        found = audit(listed)
        finding = finding_called("One deck to the next", found)
        assert finding.flagged
        assert f"each deck has at most {2**riffles} rising sequences" in finding.sentence
        assert finding.sentence.endswith(f"{HOW_MANY[riffles]}.")
        assert "From the order" not in str(found)


def test_a_log_may_start_again_from_another_deck():
    first, second = np.split(np.array(never_reset(riffles_of(12, 1))), 2)
    said = flagged_text(audit([*first, *shuffled_decks(9, 1)[0][second - 1]]))
    assert "most decks have at most 2 rising sequences" in said
    assert "just one riffle" in said


@pytest.mark.parametrize("count", [2, 5, 100])
@pytest.mark.parametrize("riffles", [1, 2])
def test_riffles_of_a_sorted_pack_are_named_though_the_top_card_stays(count, riffles):
    decks = riffles_of(600, riffles)
    found = audit(decks[decks[:, 0] == 1][:count])
    (cause,) = named_causes(found)
    assert cause.endswith(f"{HOW_MANY[riffles]}.")
    assert finding_called("Rising sequences", found).measured.startswith("From the order 1 to 52,")
    assert not finding_called("One deck to the next", found).flagged


@pytest.mark.parametrize("count", [2, 3, 5])
def test_a_few_riffles_of_an_unusual_order_seldom_pass_for_a_chain(count):
    lists = shuffled_decks(9, 1)[0][riffles_of(10 * count, 1) - 1].reshape(10, count, 52)
    said = [flagged_text(audit(decks)) for decks in lists]
    assert any("too alike" in it for it in said)
    assert not any("overhand" in it for it in said)
    assert sum("of the next" in it for it in said) <= 1  # so few decks can line up by chance


def test_a_short_log_of_cuts_is_still_named():
    decks = [np.roll(shuffled_decks(9, 1)[0], cut) for cut in (0, 9, 30, 17)]
    assert "only cut" in flagged_text(audit(decks))


def test_four_riffles_of_an_unusual_order_are_not_called_eight():
    lists = (start[riffles_of(300, 4) - 1] for start in shuffled_decks(9, 6))
    assert not any("too few riffles" in flagged_text(audit(decks)) for decks in lists)


def test_riffles_of_an_unusual_order_get_no_start_and_no_count():
    found = audit(shuffled_decks(9, 1)[0][riffles_of(100, 1) - 1])
    assert (found.verdict, named_causes(found)) == ("biased", [])
    assert "From the order" not in str(found)


@pytest.mark.parametrize(
    ("deal", "named"), [("blocks", "dealt in fours"), ("round", "dealt round")]
)
def test_the_line_on_clocks_wins_names_its_deal(deal, named):
    played = play_many(riffles_of(100, 1), deal)
    measured = finding_called("Clock wins", audit(played)).measured
    assert float(measured.partition("%")[0]) == played.clock_won.sum()
    assert named in measured


@pytest.mark.parametrize("shuffle", ["fair", "riffle:1"])
@pytest.mark.parametrize("count", [1, 5, 300])
def test_only_findings_that_say_so_reveal_a_win_rate(shuffle, count):
    found = audit(play_many(shuffled_decks(1, count, shuffle=shuffle), "round"))
    rates = re.compile(r"7\.69|1\.62%|1 in (13|62)")
    assert not rates.search(found.headline)
    for finding in found.findings:
        assert finding.reveals_win_rate == bool(rates.search(finding.sentence))
    assert sum(finding.reveals_win_rate for finding in found.findings) == (2 if count > 1 else 0)


def test_a_seed_from_the_clock_repeats_its_steps():
    (cause,) = named_causes(audit(never_reset(shuffled_decks(6, 12).repeat(5, axis=0))))
    assert "seeded again" in cause


@pytest.mark.parametrize("start", [np.arange(1, 53), BY_RANK, OTHER_SUITS[::-1]])
@pytest.mark.parametrize("riffles", [1, 2, 3, 4])
def test_one_deck_tells_its_riffles(start, riffles):
    for deck in shuffled_decks(7, 10, shuffle=f"riffle:{riffles}"):
        found = audit([start[deck - 1]])
        rising = 1 + np.count_nonzero(np.diff(deck.argsort()) < 0)
        assert found.verdict == "biased"
        # Another order of the suits may fit a little better than the true one.
        assert any(f"has {runs} rising seq" in found.headline for runs in (rising, rising - 1))
        assert found.headline.endswith(f"too few riffles: {HOW_MANY[riffles]}.")


@pytest.mark.parametrize(("cut", "cause"), [(0, "still in order"), (19, "only cut")])
def test_one_deck_that_was_never_shuffled(cut, cause):
    assert audit([np.roll(BY_RANK, cut)]).headline.endswith(f"{cause}.")


def test_one_riffle_in_thick_packets_is_no_overhand_shuffle():
    deck = np.r_[27:33, 1:8, 33:44, 8:20, 44:53, 20:27]
    assert audit([deck]).headline.endswith("too few riffles: just one riffle.")


def test_one_fair_deck_learns_what_it_rules_out():
    found = audit(shuffled_decks(1, 1))
    assert "has 23 rising sequences" in found.headline
    assert "better mixed than four riffles" in found.headline


def test_winners_and_a_sorted_list_are_not_blamed_on_the_shuffle():
    decks = shuffled_decks(1, 4000)
    winners = audit(decks[play_many(decks).clock_won])
    assert (winners.selection, winners.verdict) == ("winners", "too few")
    for key in (list, str, lambda deck: deck[::-1]):
        found = audit(sorted(decks.tolist(), key=key))
        assert (found.selection, found.verdict) == ("sorted", "no sign of bias")


def test_no_sign_of_bias_says_what_could_hide():
    few, many = (audit(shuffled_decks(3, count)).headline for count in (100, 1000))
    assert "riffled 9 times may pass too. The swap-any bug takes about 1,000 decks" in few
    assert "riffled 10 times may pass too, and so may a generator" in many


def test_repeats_are_not_blamed_on_anything_else():
    found = audit(shuffled_decks(1, 5)[[0, 1, 2, 3, 4] * 40])
    assert [it.name for it in found.findings if it.flagged] == ["Repeated decks"]


@pytest.mark.slow
@pytest.mark.parametrize("form", [np.asarray, ranks_of])
def test_no_test_gives_a_fair_shuffle_too_many_small_p_values(form):
    audits = [audit(decks) for decks in np.split(form(shuffled_decks(2, 20_000)), 200)]
    assert sum(it.verdict == "biased" for it in audits) <= 2
    for findings in zip(*(it.findings for it in audits), strict=True):
        assert np.mean([finding.p_value < 0.05 for finding in findings]) < 0.1


@pytest.mark.parametrize(
    ("count", "verdict"), [(1, "too few"), (99, "too few"), (100, "no sign of bias")]
)
def test_a_fair_shuffle_is_never_called_fair(count, verdict):
    found = audit(shuffled_decks(3, count))
    assert found.verdict == verdict
    assert "fair" not in str(found)


def test_the_table_counts_each_card_at_each_position():
    decks = shuffled_decks(3, 40)
    found = audit(decks)
    assert (found.cards[13].code, found.counts[13, 5]) == ("AD", (decks[:, 5] == 14).sum())
    assert audit([decks[0], ranks_of(decks[1])]).counts.shape == (13, 52)


@pytest.mark.slow
@pytest.mark.parametrize("deal", DEALS)
def test_our_own_test_decks_are_not_accused(deal):
    for cases in (
        make_test_decks(7, 12, deal),
        make_test_decks(8, 300, deal),
        thorough_test_decks(9, deal, 12),
        full_test_decks(1, deal, 3),
    ):
        found = audit(sorted((case.verdicts.deck for case in cases), key=str))
        assert (found.chosen, found.verdict, found.findings) == (True, "too few", ())


@pytest.mark.slow
def test_the_estimated_lookalike_rates_are_those_of_their_shuffles():
    games = 400_000
    swap_any = simulate(games, 1, shuffle="swap-any")
    for game, shuffle, wins in (
        *((game, "any card at all", swap_any.wins(game)) for game in GAMES),
        ("frustration", "Sattolo", play_many(sattolo(games)).frustration_won.sum()),
    ):
        (rate,) = (it.rate for it in wrong_rates(game, STANDARD) if shuffle in it.cause)
        assert abs(wins - games * rate) < 3 * float(games * rate) ** 0.5
