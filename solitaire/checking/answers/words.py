"""The English that gives a value its meaning. Any other word means nothing until the user says."""

from solitaire.rules import GAMES, Game


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _either(won: str, lost: str) -> dict[str, bool]:
    return dict.fromkeys(won.split(), True) | dict.fromkeys(lost.split(), False)


# An outcome can be the answer (“you win”) or the label of one (`win = False`).
OUTCOMES = _either(
    "won win wins winner winning winnable victory success successful succeeded solved solvable",
    "lost lose loses loose loss loser losing unwinnable defeat defeated fail failed failure"
    " unsuccessful unsolved unsolvable",
)
TRUTHS = _either("true t yes y w ✓ ✔ ✅", "false f no n l ✗ ✘ ❌")
# These tell the result only where nothing plainer does: “Game over. You win!” is a win.
HINTS = _either("congratulations congrats", "sorry stuck blocked gameover betterluck match")
# As the label of a flag, these mean a loss: `stuck = True`.
SETBACKS = _words("stuck blocked match matched")
NEGATIONS = _words(
    "not no never cannot didnt dont cant isnt wasnt couldnt doesnt nearly almost unable impossible"
)
# A negation reaches no further than the next of these: “no moves left so you lose”.
SUBJECTS = _words("you i we it player so game deck")
# It is sure to reach an outcome across these: “did not quite manage to win”.
LINKS = _words("a an the to be been have get quite really yet even manage managed able possible")
ERRORS = _words("error exception traceback invalid crashed panic fatal aborted segmentation")
NOTHING = _words("none null nil nan na nothing inf undefined nomatch")
GAME_NAMES: dict[str, Game] = {game: game for game in GAMES}

# The labels of numbers.
COUNTERS = _words("deck game case test trial round run id deal hand shuffle row line index attempt")
TURNED = _words(
    "turned turning turns moves flipped flipping flips revealed drawn exposed played steps"
)
COUNTS = TURNED | _words("card cards position pos after")
LEFT = _words("left remaining remain remains down unturned unplayed hidden")
HOW_MANY = _words("count num number total")
NEVER_ANSWERS = _words(
    "pile piles king kings index idx rank far average mean rate percent time ms seconds seed games"
    " score points survived without before call"
)

# A column headed by these words alone holds the answer, whatever the question is.
ANSWERS = _words("result results answer answers ans verdict outcome output got mine actual")
FILLERS = _words(
    "my your you the a is was it did has can be this for of on at in with solitaire patience play"
    " returned returns status value out solution solve student program check txt csv info debug"
    " input next have"
)
SUCCESSES = _words("success successful succeeded fail failed failure")  # perhaps of the run
REGRETS = _words("fail failed failure sorry")
TALLIES = _words("wins losses")
NOT_THEIRS = _words("expected should correct key ours reference")
PLAIN = ANSWERS | FILLERS | COUNTERS | NOT_THEIRS | NOTHING | frozenset(GAME_NAMES)
# With any other word, a number may count something else: “lost with 8 cards to go”.
BESIDE_A_COUNT = (
    PLAIN | COUNTS | HOW_MANY | set(HINTS) | _words("over up face only just seen used checked")
) - _words("with student program check status input next")
ABOUT_A_GAME = BESIDE_A_COUNT | LEFT | NEVER_ANSWERS | {"with", "status"}
NAMES_OF_COUNTS = BESIDE_A_COUNT | LEFT | FILLERS | _words("first last matches firstmatch")
