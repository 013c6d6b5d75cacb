"""What the wrong decks have in common, for when no cause that we know gives every answer."""

from collections.abc import Iterator
from itertools import product
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solitaire.cards import DECK_SIZE, KING, RANK_NAMES, RANKS, SUIT_NAMES
from solitaire.checking.causes.cause import a_rank
from solitaire.checking.causes.deals import named_dealing
from solitaire.checking.causes.fitting import Attempt
from solitaire.checking.causes.nearest import BY_LUCK, Convention
from solitaire.checking.causes.plays import POSITIONS
from solitaire.checking.questions import QUESTIONS, told
from solitaire.text.narration import outcome
from solitaire.text.wording import counted, listed

_FEWEST_FOR_A_RATE = 50
_UNRELATED_SIGMAS = 3
_FEWEST_TO_BLAME_A_CARD = 4  # decks: one in 13 has a given rank at a given place
_FEWEST_FOR_A_TREND = 3  # decks
_MOST_POSITIONS_LISTED = 4
_MOSTLY_WRONG = 0.75
_FIRST_COURT_CARD = 11
_KEPT_STATE = (
    "Something may be kept from one game to the next: start each with new piles and flags."
)
_UNRELATED = {
    "clock": "it shuffles for itself, loses or misplaces cards as it deals, or sends cards to the"
    " wrong piles. Compare the cards that it turns on one deck.",
    "frustration": "it shuffles for itself, its calls or its ranks are out of step, or the call"
    " does not start again at the ace for each deck. Print each call beside its card on two decks.",
}


class _Trait(NamedTuple):
    says: str  # completes “All 12 that differ …”
    held_by: NDArray[np.bool_]
    advice: str = ""


def in_common(attempt: Attempt, convention: Convention | None, is_table: bool) -> list[str]:
    """Facts about the answers. Each is true as it stands, and only its advice is a guess."""
    if found := [*_other_questions(attempt)] or _of_one_card(attempt):
        return found
    if convention:
        attempt = convention.applied_to(attempt)
        found = [
            f"Your answers come nearest to {convention.doing}, which is no fault. Played that way,"
            f" {attempt.wrong.sum():,} would differ."
        ]
    found += _right_columns(attempt) if is_table else ()
    return [*found, *(_over_time(attempt) or _of_the_decks(attempt))]


def _of_one_card(attempt: Attempt) -> list[str]:
    """Find a single card that decides every result, as it does in a loop that ends at once."""
    won = attempt.given.get(f"{attempt.game}_won")
    if won is None or len(won) < _FEWEST_FOR_A_RATE or won.all() or not won.any():
        return []
    rarer = won == (2 * won.sum() < len(won))
    for position, ranks in enumerate(attempt.played.ranks.T, 1):
        rank = int(ranks[rarer][0])
        if rarer.sum() >= _FEWEST_TO_BLAME_A_CARD and (rarer == (ranks == rank)).all():
            return [
                f"You answer “{outcome(won[rarer][0])}” exactly when card {position} of the list is"
                f" {a_rank(rank)}, whatever the others are. See whether each card overwrites the"
                " result, or the loop ends at its first card."
            ]
    return []


def questions_answered_instead(attempt: Attempt) -> Iterator[str]:
    """Find the other questions to which the wrong answers are the right ones."""
    for question, other in product(attempt.wrong_questions, QUESTIONS):
        if attempt.given[question].tolist() == getattr(attempt.played, other).tolist():
            yield other


def _other_questions(attempt: Attempt) -> Iterator[str]:
    for other in questions_answered_instead(attempt):
        yield (
            f"Every answer is right as {QUESTIONS[other].asks}. If that is what they are, choose"
            f" {QUESTIONS[other].game.title()} as the game, and say so beside them."
        )


def _right_columns(attempt: Attempt) -> Iterator[str]:
    if same := [QUESTIONS[it].asks for it in attempt.given if it not in attempt.wrong_questions]:
        yield (
            f"Nothing differs in {listed(same)}. If that came with the decks, remove it, since a"
            " mistake has to fit every column."
        )


def _over_time(attempt: Attempt) -> list[str]:
    """Describe answers that depend on the games before."""
    question = attempt.wrong_questions[0]
    given, right = attempt.given[question], attempt.right[question]
    if attempt.wrong.sum() < -np.log2(BY_LUCK):
        return []
    if (given[1:] == right[:-1]).all():
        return [f"Each answer is the right one for the deck before. {_KEPT_STATE}"]
    if (given[:-1] == right[1:]).all():
        return ["Each answer is the right one for the next deck. Is the first deck skipped?"]
    stuck_from = int(np.flatnonzero(given != given[-1]).max(initial=-1)) + 1
    if 0 < stuck_from <= attempt.wrong.argmax():
        answer = told({question: given}, -1)
        return [f"From deck {stuck_from + 1:,} on, every answer is “{answer}”. {_KEPT_STATE}"]
    if given.dtype != bool and len(given) > DECK_SIZE and (given[1:] >= given[:-1]).all():
        return [f"The numbers only ever grow. {_KEPT_STATE}"]
    return []


def _of_the_decks(attempt: Attempt) -> list[str]:
    wrong, verdict = attempt.wrong, f"{attempt.game}_won"
    won = getattr(attempt.played, verdict)
    count = int(wrong.sum())
    those = "The one that differs is" if count == 1 else f"All {count:,} that differ are"
    found, among = [], np.ones_like(wrong)
    in_verdicts = verdict in attempt.given and (attempt.given[verdict] != won)[wrong].all()
    if in_verdicts and len(set(won[wrong].tolist())) == 1:
        among = won == won[wrong][0]
        really, said = outcome(won[wrong][0]), outcome(not won[wrong][0])
        found.append(f"{those} really {really}, and you answer “{said}”.")
    elif in_verdicts:
        missed = int(won[wrong].sum())
        losses = counted(count - missed, "loss", "losses")
        found.append(f"You call {counted(missed, 'win')} lost, and {losses} won.")
    trends = list(_constant_errors(attempt))
    found += trends
    traits = _clock_traits(attempt) if attempt.game == "clock" else _frustration_traits(attempt)
    shared = [trait for trait in (*traits, *_traits_of_order(won)) if trait.held_by[wrong].all()]
    narrowest = min(shared, key=lambda trait: trait.held_by[among].sum(), default=None)
    if narrowest and narrowest.held_by[among].mean() ** count < BY_LUCK:
        found.append(f"All {count:,} {narrowest.says}. {narrowest.advice}".strip())
    elif not trends and _is_another_game(attempt):
        found.append(
            "Your answers have little to do with ours, as if your program played some other game."
            f" Usually {_UNRELATED[attempt.game]}"
        )
    return found


def _constant_errors(attempt: Attempt) -> Iterator[str]:
    for question, given in attempt.given.items():
        if given.dtype != bool and question != "last_card":
            errors = (given.astype(int) - attempt.right[question])[attempt.wrong]
            if len(errors) >= _FEWEST_FOR_A_TREND and (errors.min() > 0 or errors.max() < 0):
                by = f"{abs(errors[0])} " if errors.min() == errors.max() else ""
                way = "high" if errors[0] > 0 else "low"
                asks = QUESTIONS[question].asks
                yield f"Where it differs, your answer for {asks} is {by}too {way}."
            elif given.max() > DECK_SIZE:
                yield f"You count as far as {given.max():,}, so a card is turned or counted twice."


def _is_another_game(attempt: Attempt) -> bool:
    if len(attempt.played) < _FEWEST_FOR_A_RATE:
        return False
    if (verdict := f"{attempt.game}_won") in attempt.given:
        return _are_unrelated(attempt.given[verdict], attempt.right[verdict])
    right = attempt.right
    return all(
        (given != right[name]).mean() > _MOSTLY_WRONG for name, given in attempt.given.items()
    )


def _are_unrelated(given: NDArray[np.bool_], right: NDArray[np.bool_]) -> bool:
    """Whether most wins on either side are losses on the other, or they agree only by chance."""
    if given.std() == 0 or right.std() == 0:
        return False
    few_shared = 2 * (given & right).sum() < min(given.sum(), right.sum())
    sigmas = abs(np.corrcoef(given, right)[0, 1]) * sqrt(len(right))
    return bool(few_shared or sigmas < _UNRELATED_SIGMAS)


def _traits_of_order(won: NDArray[np.bool_]) -> Iterator[_Trait]:
    at = np.arange(len(won))
    yield _Trait("come after the first win", at > won.argmax(), _KEPT_STATE)
    yield _Trait("come straight after a win", np.r_[False, won[:-1]], _KEPT_STATE)
    yield _Trait("come straight after a loss", np.r_[False, ~won[:-1]], _KEPT_STATE)


def _clock_traits(attempt: Attempt) -> Iterator[_Trait]:
    play = attempt.trial.clock(named_dealing(attempt.played.deal))
    left, unfinished = DECK_SIZE - play.count, np.count_nonzero(play.face_down, axis=1)
    test = "Look at your test for a win."
    for pile in range(1, KING):
        name = f"the {RANK_NAMES[pile]} pile"
        yield _Trait(f"leave only {name} unfinished", play.only_unfinished(pile), test)
    for piles in range(1, KING - 1):
        by = "one pile" if piles == 1 else f"at most {piles} piles"
        yield _Trait(f"are lost by {by}", (left > 0) & (unfinished <= piles), test)
        lower, higher = play.face_down[:, :piles], play.face_down[:, piles:]
        hours = f"from ace to {RANK_NAMES[piles]}" if piles > 1 else "of aces"
        yield _Trait(f"finish the piles {hours}", (left > 0) & ~lower.any(axis=1), test)
        hours = f"from {RANK_NAMES[piles + 1]} to king"
        yield _Trait(f"finish the piles {hours}", (left > 0) & ~higher.any(axis=1), test)
    for cards in range(1, DECK_SIZE // 2):
        by = "one card" if cards == 1 else f"at most {cards} cards"
        yield _Trait(f"are lost by {by}", (left > 0) & (left <= cards), test)
    one_each = (left > 0) & (play.face_down.max(axis=1) == 1)
    yield _Trait("leave at most one card in any pile", one_each, test)
    kings_last = play.count == play.count_at_king(3) + 1
    yield _Trait("end with two kings in a row", kings_last, "Look at how your game ends.")
    yield _Trait("start with a king", play.turned[:, 0] % KING == 0, "Look at your first move.")


def _frustration_traits(attempt: Attempt) -> Iterator[_Trait]:
    play = attempt.trial
    lost, matches = play.matched.any(axis=1), play.matched.sum(axis=1)

    def only(where: str, allowed: NDArray[np.bool_], advice: str) -> _Trait:
        elsewhere = np.asarray((play.matched & ~allowed).any(axis=1))
        return _Trait(f"match only {where}", lost & ~elsewhere, advice)

    spelling, loop = "See how those cards are compared.", "Check which cards your loop reaches."
    for rank in RANKS:
        yield only(f"at the {RANK_NAMES[rank]}", play.ranks == rank, spelling)
    court = play.ranks >= _FIRST_COURT_CARD
    yield only("at jacks, queens and kings", court, spelling)
    yield only("at aces, jacks, queens and kings", court | (play.ranks == 1), spelling)
    yield only("at ranks from two to ten", ~court & (play.ranks > 1), spelling)
    for rank in range(2, KING):
        yield only(f"at ranks from {RANK_NAMES[rank]} to king", play.ranks >= rank, spelling)
    if attempt.played.has_suits.all():
        for suit, name in enumerate(SUIT_NAMES):
            yield only(f"at {name}", (play.cards - 1) // KING == suit, spelling)
            yield only(f"at suits other than {name}", (play.cards - 1) // KING != suit, spelling)
    for position in range(2, DECK_SIZE):
        yield only(f"from card {position} on", position <= POSITIONS, loop)
        yield only(f"in the first {position} cards", position >= POSITIONS, loop)
    # These are chosen after the fact, so each has to be seen twice.
    times = play.matched[attempt.wrong].sum(axis=0)
    if times.any() and 1 not in times and np.count_nonzero(times) <= _MOST_POSITIONS_LISTED:
        yield only(
            f"at position {listed(POSITIONS[times > 0]).replace(' and', ' or')}", times > 0, loop
        )
    yield only("at even positions", POSITIONS % 2 == 0, loop)
    yield only("at odd positions", POSITIONS % 2 == 1, loop)
    for count in (1, 2):
        says = f"have {'exactly' if count == 1 else 'at most'} {counted(count, 'match', 'matches')}"
        yield _Trait(says, lost & (matches <= count), "A single match loses the game.")
