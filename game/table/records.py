"""Finished games. Every statistic is worked out from this list, so two lists can be merged."""

from collections.abc import Iterable
from dataclasses import dataclass
from dataclasses import field as default
from typing import NamedTuple

from game.rules import Game
from game.table.documents import field, read_document, write_document
from game.table.store import Store

PREFIX = "records/"


class Result(NamedTuple):
    attempt: str
    deal: int
    won: bool
    elapsed_ms: int
    moves: int
    home: int
    ended: int  # milliseconds since 1970
    daily: str  # the date, if it was a daily deal

    @classmethod
    def read(cls, row: object) -> "Result":
        named = dict(zip(cls._fields, row, strict=False)) if isinstance(row, list) else {}
        return cls(*(field(named, name, kind) for name, kind in cls.__annotations__.items()))

    def outranks(self, other: "Result") -> bool:
        """Of two results of one game, its first win stands, or else its best loss."""
        if self.won or other.won:
            return self.won and (not other.won or self.ended < other.ended)
        return self.home > other.home


@dataclass
class Records:
    """One game's results, by attempt."""

    results: dict[str, Result] = default(default_factory=dict)
    best_ms: int | None = None

    @classmethod
    def read(cls, text: str) -> "Records":
        records = cls()
        records.add(map(Result.read, field(read_document(text), "results", list)))
        return records

    def text(self) -> str:
        return write_document(results=self.history())

    def history(self) -> list[Result]:
        """The results, oldest first."""
        return sorted(self.results.values(), key=lambda result: result.ended)

    def add(self, results: Iterable[Result]) -> bool:
        """Returns whether anything changed."""
        changed = False
        for result in results:
            known = self.results.get(result.attempt)
            if not known or result.outranks(known):
                self.results[result.attempt] = result
                changed = True
        if changed:
            times = (result.elapsed_ms for result in self.results.values() if result.won)
            self.best_ms = min(times, default=None)
        return changed


class RecordBook:
    """Every game's records, each in an entry of its own and read when first wanted."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: dict[str, Records] = {}

    def refresh(self, key: str) -> None:
        self._open.pop(key, None)

    def of(self, game: Game) -> Records:
        key = PREFIX + game.id
        if key not in self._open:
            stored = self._store.load(key, Records.read, f"The list of {game.title} records")
            self._open[key] = stored or Records()
        return self._open[key]

    def reset(self, game: Game) -> None:
        self._store.write(PREFIX + game.id, None)
        self.refresh(PREFIX + game.id)

    def add(self, game: Game, results: Iterable[Result]) -> None:
        records = self.of(game)
        if records.add(results):
            self._store.write(PREFIX + game.id, records.text())
