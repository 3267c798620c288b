"""Python's copy of what the page has stored, and the changes that it should store next."""

import zlib
from collections.abc import Callable, Mapping
from typing import TypeVar

from game.errors import InputError

Value = TypeVar("Value")
Changes = dict[str, str | None]

ASIDE = "aside/"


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

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self._entries if key.startswith(prefix)]

    def text(self, key: str) -> str | None:
        return self._entries.get(key)

    def load(self, key: str, read: Callable[[str], Value], what: str) -> Value | None:
        """Read an entry. One that cannot be read is kept aside, and the player is told."""
        text = self._entries.get(key)
        if text is None:
            return None
        try:
            return read(text)
        except InputError as error:
            self.write(self.aside_key(key, text), text)
            self.write(key, None)
            cause = str(error).rstrip(".")
            self.warnings.append(f"{what} could not be opened: {cause}. It has been kept aside.")
            return None

    @staticmethod
    def aside_key(key: str, text: str) -> str:
        """Named for its text, so that one thing kept aside never replaces another."""
        return f"{ASIDE}{zlib.crc32(text.encode(errors='replace')):08x}/{key}"

    def write(self, key: str, text: str | None) -> None:
        if self._entries.get(key) != text:
            self.absorb({key: text})
            self._writes[key] = text

    def take_writes(self) -> Changes:
        writes, self._writes = self._writes, {}
        return writes
