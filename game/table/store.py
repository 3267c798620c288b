"""Python's copy of what the page has stored, and the changes that it should store next."""

import os
import zlib
from collections.abc import Callable, Mapping
from typing import TypeVar

from game.errors import InputError
from game.games import GAMES

Value = TypeVar("Value")
Changes = dict[str, str | None]

UNREADABLE = "unreadable/"
_KINDS = {
    "saved": "A saved {} game",
    "game": "A saved {} game",
    "results": "A list of {} records",
    "records": "A list of {} records",
}


def unreadable_key(key: str, text: str) -> str:
    """Named for its text, so that one thing kept aside never replaces another."""
    return f"{UNREADABLE}{zlib.crc32(text.encode(errors='replace')):08x}/{key}"


def describe(key: str) -> str:
    """What an entry holds, in a player's words."""
    kind, _, rest = key.partition("/")
    game = GAMES.get(rest.partition("/")[0])
    if game and kind in _KINDS:
        return _KINDS[kind].format(game.title)
    return "The list of settings" if kind == "settings" else "Some saved data"


class Store:
    def __init__(self) -> None:
        self._entries: dict[str, str] = {}
        self._writes: Changes = {}
        self.warnings: list[str] = []

    def absorb(self, changes: Mapping[str, str | None]) -> None:
        """Take in what the page found stored: everything at first, then other tabs' changes."""
        for key, text in changes.items():
            if text is None:
                self._entries.pop(key, None)
            else:
                self._entries[key] = text

    def entries(self, prefix: str = "") -> dict[str, str]:
        return {key: text for key, text in self._entries.items() if key.startswith(prefix)}

    def text(self, key: str) -> str | None:
        return self._entries.get(key)

    def load(self, key: str, read: Callable[[str], Value]) -> Value | None:
        """Read an entry. One that cannot be read is kept aside, and the player is told."""
        text = self._entries.get(key)
        if text is None:
            return None
        try:
            return read(text)
        except InputError as error:
            self.keep_aside(key, error)
            return None

    def keep_aside(self, key: str, error: InputError) -> None:
        text, cause = self._entries[key], str(error).rstrip(".")
        self.write(unreadable_key(key, text), text)
        self.write(key, None)
        warning = f"{describe(key)} could not be opened: {cause}. It is kept aside in My games."
        if warning not in self.warnings[-1:]:
            self.warnings.append(warning)

    def add(self, prefix: str, text: str) -> str:
        """Write under a new key. Tabs that only ever add and remove cannot overwrite each other."""
        key = prefix + os.urandom(6).hex()
        self.write(key, text)
        return key

    def write(self, key: str, text: str | None) -> None:
        if self._entries.get(key) != text:
            self.absorb({key: text})
            self._writes[key] = text

    def take_writes(self) -> Changes:
        writes, self._writes = self._writes, {}
        return writes
