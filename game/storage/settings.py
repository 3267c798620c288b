"""The player's preferences. Each has its own entry, so that tabs do not undo each other's."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from game.core.messages import _
from game.errors import InputError, quoted
from game.storage.documents import (
    LARGEST,
    Json,
    optional,
    read_document,
    write_document,
    wrong_field,
)
from game.storage.saves.saved_games import now_ms
from game.storage.store import Store

PREFIX = "setting/"
_SWITCH = (False, True)
# Each setting's possible values, the default first.
CHOICES: dict[str, tuple[bool | str, ...]] = {
    "auto_move": _SWITCH,
    "extended_deals": _SWITCH,
    "sound": (True, False),
    "theme": ("dark", "green", "burgundy", "walnut", "light", "contrast"),
    "back": ("moon", "lattice", "sun", "waves"),
    "face": ("classic", "bold"),
    "speed": ("normal", "slow", "fast", "off"),
    "tap": ("moves", "picks_up"),
    "slow_hands": _SWITCH,
    "four_colour": _SWITCH,
    "large_print": _SWITCH,
    "left_handed": _SWITCH,
    "classic_stock": _SWITCH,
    "show_winnable": _SWITCH,
    "deals": ("winnable", "any", "easy", "medium", "hard"),
    "lost_deals": _SWITCH,  # stands in for "deals" where most deals cannot be won
    "in_order": _SWITCH,
    "hide_clock": _SWITCH,
    "hide_score": _SWITCH,
}


def checked(name: str, value: object) -> object:
    """Names that we do not know are carried along."""
    if name in CHOICES:
        known = any(value == choice and type(value) is type(choice) for choice in CHOICES[name])
    else:
        known = isinstance(value, int | str)
    if not known:
        raise InputError(
            _(
                "{value} is not a choice for {setting}.",
                value=quoted(str(value)),
                setting=quoted(name),
            )
        )
    return value


class Choice(NamedTuple):
    """Its value may be one that only a later release knows."""

    value: object
    chosen: int = 0  # when, in milliseconds since 1970; earlier releases did not say


def read_choice(text: str, undated: int = 0) -> Choice:
    document = read_document(text)
    if not isinstance(document.get("value"), int | str):
        raise wrong_field("value")
    chosen = optional(document, "chosen", int)
    return Choice(document["value"], undated if chosen is None else chosen)


def _rank(name: str, choice: Choice) -> tuple[bool, int, str]:
    try:
        checked(name, choice.value)
    except InputError:
        return False, choice.chosen, repr(choice.value)
    return True, choice.chosen, repr(choice.value)


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._chosen: Json = {}
        self.defaults = {name: choices[0] for name, choices in CHOICES.items()}

    def refresh(self, key: str) -> None:
        """A choice that cannot be read may be a later release's, so it is left where it is."""
        name = key.removeprefix(PREFIX)
        self._chosen.pop(name, None)
        with suppress(InputError):
            if choice := self.stored(name):
                self._chosen[name] = checked(name, choice.value)

    def stored(self, name: str) -> Choice | None:
        """Of two choices with no date, the one that was made here counts as the later."""
        with suppress(InputError):
            return read_choice(self._store.text(PREFIX + name) or "", undated=1)
        return None

    def __getitem__(self, name: str) -> bool | str:
        value: bool | str = self._chosen.get(name, self.defaults[name])
        return value

    def is_chosen(self, name: str) -> bool:
        return name in self._chosen

    def __setitem__(self, name: str, value: object) -> None:
        before = self.stored(name)
        chosen = min(max(now_ms(), before.chosen + 1 if before else 0), LARGEST)
        self._write(name, Choice(checked(name, value), chosen))

    def _write(self, name: str, choice: Choice) -> None:
        self._store.write(PREFIX + name, write_document(**choice._asdict()))
        self.refresh(PREFIX + name)

    def number(self, name: str) -> int:
        """A setting that is no choice from a list. It is 0 until it is set."""
        value = self._chosen.get(name)
        return value if type(value) is int else 0

    def merge(self, others: Mapping[str, Choice]) -> None:
        """The later choice stands, as it does between tabs."""
        for name, theirs in others.items():
            ours = self.stored(name)
            if not ours or _rank(name, theirs) > _rank(name, ours):
                self._write(name, theirs)

    def values(self) -> dict[str, bool | str]:
        return {name: self[name] for name in CHOICES}
