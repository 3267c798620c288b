"""Python's copy of what the page has stored, and the changes that it should store next."""

import os
import zlib
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeVar

from game.core.messages import Message
from game.errors import InputError
from game.games import GAMES

Value = TypeVar("Value")
Changes = dict[str, str | None]

UNREADABLE = "unreadable/"
DRAFT = "draft/"  # a position that is half entered. It stays on its device


class Unreadable(NamedTuple):
    """An entry that has just failed to be read."""

    key: str
    cause: Message


def unreadable_key(key: str, text: str) -> str:
    """Named for its text, so that one unreadable entry never replaces another."""
    return f"{UNREADABLE}{zlib.crc32(text.encode(errors='replace')):08x}/{key}"


def contents_of_key(key: str) -> tuple[Literal["game", "records", "settings", "other"], str]:
    """What an entry of any format holds, and for a game or its records, that game's id."""
    kind, game_id, *_ = *key.split("/"), ""
    if game_id in GAMES and kind in ("saved", "game"):
        return "game", game_id
    if game_id in GAMES and kind in ("results", "records"):
        return "records", game_id
    return "settings" if kind == "settings" else "other", ""


class Store:
    def __init__(self) -> None:
        self._entries: dict[str, str] = {}
        self._writes: Changes = {}
        self._unreadable: dict[object, Unreadable] = {}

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
        """Read an entry. One that cannot be read moves to `UNREADABLE`, and the player is told."""
        text = self._entries.get(key)
        if text is None:
            return None
        try:
            return read(text)
        except InputError as error:
            self.keep_unreadable(key, text, error)
            return None

    def keep_unreadable(self, key: str, text: str, error: InputError) -> None:
        self.write(unreadable_key(key, text), text)
        self.write(key, None)
        self._unreadable[contents_of_key(key), str(error)] = Unreadable(key, error.message)

    def add(self, prefix: str, text: str) -> str:
        """Write under a new key. Tabs that only ever add and remove cannot overwrite each other."""
        key = prefix + os.urandom(6).hex()
        self.write(key, text)
        return key

    def write(self, key: str, text: str | None) -> None:
        if self._entries.get(key) != text:
            self.absorb({key: text})
            self._writes[key] = text

    @property
    def has_writes(self) -> bool:
        return bool(self._writes)

    def take_writes(self) -> Changes:
        writes, self._writes = self._writes, {}
        return writes

    def take_unreadable(self) -> list[Unreadable]:
        """One of each kind and cause, since a damaged import may hold thousands."""
        unreadable, self._unreadable = self._unreadable, {}
        return list(unreadable.values())
