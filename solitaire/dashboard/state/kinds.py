"""The kinds of setting. A kind fixes how a value is parsed, printed and controlled."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar, cast

from solitaire.rules import SettingError, typed_number, whole_number
from solitaire.wording import quoted

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    parameter: str  # in the address
    default: T
    label: str = ""
    help: str | None = field(default=None, kw_only=True)

    def parse(self, text: str, name: str = "it") -> T:
        raise NotImplementedError

    def printed(self, value: T) -> str:
        return str(value)


@dataclass(frozen=True, eq=False)
class Text(Setting[str]):
    """Has no control of its own. `tidy` raises SettingError for a wrong text."""

    tidy: Callable[[str], str] = str

    def parse(self, text: str, name: str = "it") -> str:
        return self.tidy(text)


class Flag(Setting[bool]):
    def parse(self, text: str, name: str = "it") -> bool:
        if text not in ("0", "1"):
            raise SettingError(f"{name} must be 0 or 1.")
        return text == "1"

    def printed(self, value: bool) -> str:
        return str(int(value))


@dataclass(frozen=True, eq=False, kw_only=True)
class Choice(Setting[T]):
    names: Mapping[T, str]
    style: Literal["buttons", "list", "menu"] = "buttons"
    captions: tuple[str, ...] | None = None

    def parse(self, text: str, name: str = "it") -> T:
        values = {str(value): value for value in self.names}
        if text not in values:
            raise SettingError(f"{name} must be {' or '.join(map(quoted, values))}.")
        return values[text]


@dataclass(frozen=True, eq=False, kw_only=True)
class Number(Setting[T]):
    """A whole number, typed. With the default None, it may also be left out."""

    lowest: int
    highest: int

    def parse(self, text: str, name: str = "it") -> T:
        return cast(T, whole_number(name, typed_number(name, text), self.lowest, self.highest))


@dataclass(frozen=True, eq=False, kw_only=True)
class Slider(Number[int]):
    """A slider stops at its `steps`, if it has any. An address may give a number between them."""

    steps: tuple[int, ...] = ()


@dataclass(frozen=True)
class Box:
    """A place to paste or upload. A short text is in the address; the rest is on the shelf."""

    text: Text
    held: Text  # the ticket of what is on the shelf, which counts instead of the text
