"""What one paste box has been given, and which of it is in use."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal
from zlib import crc32

from solitaire.dashboard.dealt_decks import Shuffle
from solitaire.dashboard.entries.entry import Entry
from solitaire.dashboard.links.reading import Link
from solitaire.notation.limits import MOST_BYTES

LONGEST_IN_A_LINK = 4000  # characters: a server refuses an address that is many times as long
MOST_FILES = 100
TOLD = ("won", "lost", "column", "only")  # what a visitor can tell us of their program's output


@dataclass
class Box:
    key: str
    text: Entry
    in_use: Literal["text", "files", "shuffle"] = "text"  # the last one given
    files: list[Entry] = field(default_factory=list)
    shuffle: Shuffle | None = None
    awaited: str = ""  # the checksum of a long text that a new session has not yet been sent
    in_uploader: set[str] = field(default_factory=set)  # the ids of the files that it showed last
    times_given: int = 0

    @classmethod
    def from_link(cls, key: str, link: Link) -> "Box":
        told = {name: link.text(name) for name in TOLD if key == "answers" and link.text(name)}
        box = cls(key, Entry(link.text(key), told=told), awaited=link.text(f"{key}-paste"))
        if key == "deck" and link.shuffle:
            box.in_use, box.shuffle = "shuffle", link.shuffle
        elif link.text(f"{key}-file"):
            box.in_use = "files"
        return box

    @property
    def in_a_link(self) -> dict[str, object]:
        """Enough for a new session to restore what is short, and to name what is lost."""
        is_long = len(self.text.content) > LONGEST_IN_A_LINK
        seed, game, kind = (self.in_use == "shuffle" and self.shuffle) or (None, 0, "fair")
        paste = _checksum(self.text) if is_long else self.awaited
        is_long_paste = any(file.id == "paste" for file in self.entries)
        return {
            "number": seed,
            "nth": game + 1 if game else None,
            "shuffled": None if kind == "fair" else kind,
            self.key: None if is_long else self.text.content,
            f"{self.key}-paste": "long" if is_long_paste else paste,
            f"{self.key}-file": 1 if self.in_use == "files" and not is_long_paste else None,
        }

    @property
    def out_of_sight(self) -> dict[str, object]:
        """The same for another view's address, which drops the controls that go with the text."""
        checksum = {f"{self.key}-paste": _checksum(self.text)} if self.has_text else {}
        return self.in_a_link | {self.key: None} | checksum

    @property
    def is_lost(self) -> bool:
        """Whether a new session lacks the input that was in use."""
        return (
            not self.files
            if self.in_use == "files"
            else self.in_use == "text" and bool(self.awaited)
        )

    @property
    def has_text(self) -> bool:
        return bool(self.text.content.strip())

    @property
    def entries(self) -> list[Entry]:
        """The files or the text, whichever is in use."""
        if self.in_use == "files":
            return self.files
        return [self.text] if self.in_use == "text" and self.has_text else []

    def use(self, source: Literal["text", "files", "shuffle"]) -> None:
        self.in_use, self.awaited = source, ""
        self.times_given += 1

    def deal(self, shuffle: Shuffle) -> None:
        self.shuffle = shuffle
        self.use("shuffle")

    def put(self, entry: Entry) -> None:
        """Use a text or a file from another page."""
        if isinstance(entry.content, str) and not entry.id:
            self.text = entry
            self.use("text")
        else:
            self.files = [entry]
            self.use("files")

    def hear_text(self, typed: str) -> None:
        """Use the box's text if it has changed. After a restart, the browser sends the old one."""
        if typed == self.text.content:
            return
        earlier, self.text = self.text, Entry(typed)
        if self.awaited == _checksum(self.text):
            self.text.told, self.awaited = earlier.told, ""
        elif self.has_text:
            self.use("text")

    def hear_files(self, uploaded: Mapping[str, Entry], many: bool, was_drawn: bool) -> bool:
        """Take the uploader's new files, and drop those crossed out. False if there is no room.

        An uploader that was not drawn last time is empty, though nothing has been crossed out.
        """
        gone = self.in_uploader - uploaded.keys() if was_drawn else set()
        new = [entry for id, entry in uploaded.items() if id not in self.in_uploader]
        self.in_uploader = set(uploaded)
        if any(file.id in gone for file in self.files):
            self.keep_files([file for file in self.files if file.id not in gone])
        if not new:
            return True
        files = [*(file for file in self.files if many and file.name), *new]
        if len(files) > MOST_FILES or sum(len(file.content) for file in files) > MOST_BYTES:
            return False
        self.files = files
        self.use("files")
        return True

    def keep_files(self, files: list[Entry]) -> None:
        self.files = files
        if self.in_use == "files" and not files:
            self.use("text")


def _checksum(text: Entry) -> str:
    return text.remembered("checksum", None, lambda: f"{crc32(str(text.content).encode()):08x}")
