"""What the dashboard should show after any run of actions, as plainly as it can be said."""

from dataclasses import dataclass, field

from solitaire import parse_decks, play_clock, play_frustration, shuffled_deck

PATHS = {"Play": "/", "Exact odds": "/exact-odds", "Check": "/check"}
DEFAULTS = {
    "deal": "blocks",
    "bottom-first": False,
    "calls": 13,
    "ranks": 13,
    "Play": None,
    "Check": None,
    "view": "tests",
    "thorough": True,
}
# What each page's address holds. "Play" and "Check" are what was given to that page.
HELD_BY = {
    "Play": ("deal", "bottom-first", "calls", "Play"),
    "Exact odds": ("calls", "ranks"),
    "Check": ("deal", "bottom-first", "calls", "ranks", "view", "thorough"),
}


@dataclass(frozen=True)
class Shuffled:
    seed: int
    game: int = 0


@dataclass(eq=False)
class File:
    text: str
    displaced: object
    lost: bool = False


@dataclass
class Model:
    page: str = "Play"
    values: dict = field(default_factory=lambda: dict(DEFAULTS))
    files: list = field(default_factory=list)

    def __post_init__(self):
        self.history, self.at = [self._entry()], 0

    def _entry(self):
        names = HELD_BY[self.page] + (("Check",) if self.page == "Check" and self.has_box else ())
        return self.page, {name: self.values[name] for name in names}

    def do(self, changes=None, page=None):
        self.values |= changes or {}
        self.page = page or self.page
        if self._entry() != self.history[self.at]:
            self.history[self.at + 1 :] = [self._entry()]
            self.at += 1

    def move(self, steps):
        self.at += steps
        self.page, values = self.history[self.at]
        self.values |= values

    def reload(self):
        self.values = dict(DEFAULTS)
        self.move(0)
        for file in self.files:
            file.lost = True

    def upload(self, text):
        self.files.append(File(text, self.file.displaced if self.file else self.given))
        self.do({self.page: self.files[-1]})

    @property
    def has_box(self):
        return self.page == "Play" or (self.page == "Check" and self.values["view"] == "decks")

    @property
    def given(self):
        return self.values[self.page] if self.has_box else None

    @property
    def file(self):
        return self.given if isinstance(self.given, File) and not self.given.lost else None

    @property
    def text(self):
        """What is in the box."""
        match self.page, self.given:
            case _, str(text):
                return text
            case "Play", File(text, lost=True):
                return str(parse_decks(text)[0])
            case "Play", Shuffled(seed, game):
                return str(shuffled_deck(seed, game))
            case "Play", None:
                return str(shuffled_deck(1, 420))
        return ""

    @property
    def decks(self):
        text = self.file.text if self.file else self.text
        decks = parse_decks(text) if text else []
        return [deck.reversed() for deck in decks] if self.values["bottom-first"] else decks

    def verdicts(self, deck):
        clock, frustration = (
            play_clock(deck, self.values["deal"]),
            play_frustration(deck, self.values["calls"]),
        )
        return [clock.won, clock.turned, frustration.first_match]

    @property
    def address(self):
        plain = {**DEFAULTS, "view": "result", "thorough": False}
        query = {
            name: str(int(value) if isinstance(value, bool) else value)
            for name, value in self._entry()[1].items()
            if name not in PATHS and value != plain[name]
        }
        match self.given:
            case str(text):
                query["deck" if self.page == "Play" else "decks"] = text
            case Shuffled(seed, game):
                query |= {"seed": str(seed)} | ({"game": str(game)} if game else {})
            case File(text):
                query["list"] = "a ticket"
                query |= {"deck": str(parse_decks(text)[0])} if self.page == "Play" else {}
        return PATHS[self.page], query
