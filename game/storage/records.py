"""Finished games. Every statistic is worked out from these rows, so two lists can be merged.

Like a saved game, an entry never changes, so tabs that finish at once both keep their result.
"""

from collections.abc import Container, Iterable
from functools import cached_property, partial
from typing import NamedTuple

from game.errors import InputError
from game.messages import _
from game.rules import Game
from game.storage.documents import LARGEST, field, read_document, strings, write_document
from game.storage.store import Store

PREFIX = "results/"
# Each result starts as an entry of its own. Short entries are joined, since a key costs as much
# room as a row, and long ones are left alone, so that no win has to write the whole list again.
MOST_SHORT_ENTRIES = 20
SHORT_LENGTH = 20_000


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
    def read(cls, game: Game, row: object) -> "Result":
        # Checked whole rather than field by field, as there may be tens of thousands.
        if not isinstance(row, list) or [*map(type, row)] != _KINDS:
            raise InputError(_("One of its results is incomplete or wrong."))
        result = cls(*row)
        if not 1 <= result.deal <= game.last_extended_deal:
            raise InputError(
                _("It has a result for deal {deal}, which does not exist.", deal=result.deal)
            )
        numbers = result.elapsed_ms, result.moves, result.home, result.ended
        if min(numbers) < 0 or max(numbers) > LARGEST:
            raise InputError(_("One of its results has a number that is out of range."))
        return result

    def outranks(self, other: "Result") -> bool:
        """Of two results of one attempt, its first win stands, or else its best loss."""
        if self.won != other.won:
            return self.won
        if self.won or self.home == other.home:
            return self.ended < other.ended
        return self.home > other.home


_KINDS = list(Result.__annotations__.values())


class Records:
    """One game's results, by attempt."""

    def __init__(self, results: Iterable[Result] = (), days: Iterable[str] = ()) -> None:
        self.results: dict[str, Result] = {}
        self.days = set(days)  # daily deals won, whose results have been erased
        self.add(results)

    @classmethod
    def read(cls, game: Game, text: str) -> "Records":
        document = read_document(text)
        rows = field(document, "results", list)
        return cls(map(partial(Result.read, game), rows), strings(document, "days"))

    def text(self) -> str:
        return write_document(results=self.history(), days=sorted(self.days))

    def history(self) -> list[Result]:
        """The results, oldest first."""
        return sorted(self.results.values(), key=lambda result: result.ended)

    def days_won(self) -> set[str]:
        return self.days | {r.daily for r in self.results.values() if r.won and r.daily}

    @cached_property
    def best_ms(self) -> int | None:
        return min((r.elapsed_ms for r in self.results.values() if r.won), default=None)

    def add(self, results: Iterable[Result]) -> list[Result]:
        """Returns those that changed anything."""
        added = []
        for result in results:
            known = self.results.get(result.attempt)
            if not known or result.outranks(known):
                self.results[result.attempt] = result
                added.append(result)
        vars(self).pop("best_ms", None)
        return added

    def join(self, other: "Records") -> "Records":
        """Take in another list. Returns the part of it that was new."""
        new = Records(self.add(other.results.values()), other.days - self.days)
        self.days |= new.days
        return new


class AllRecords:
    """Every game's records, each read when first wanted."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: dict[str, Records] = {}

    def refresh(self, key: str) -> None:
        self._open.pop(key.split("/")[1], None)

    def of(self, game: Game) -> Records:
        if game.id not in self._open:
            self._open[game.id] = self._read(game, self._entries(game))
        return self._open[game.id]

    def add(self, game: Game, records: Records) -> None:
        new = self.of(game).join(records)
        if new.results or new.days:
            self._replace(game, (), new)
        short = [key for key, text in self._entries(game).items() if len(text) < SHORT_LENGTH]
        if len(short) > MOST_SHORT_ENTRIES:
            self._replace(game, short, self._read(game, short))

    def withdraw(self, game: Game, attempts: Container[str]) -> None:
        """Take out the losses of these attempts."""
        records = self.of(game)
        kept = [r for r in records.results.values() if r.won or r.attempt not in attempts]
        if len(kept) < len(records.results):
            self._start_again(game, Records(kept, records.days))

    def reset(self, game: Game) -> None:
        """Erase the results. The days won are the calendar's, and stay."""
        self._start_again(game, Records(days=self.of(game).days_won()))

    def _start_again(self, game: Game, records: Records) -> None:
        self._replace(game, self._entries(game), records)
        self._open[game.id] = records

    def _entries(self, game: Game) -> dict[str, str]:
        return self._store.entries(f"{PREFIX}{game.id}/")

    def _read(self, game: Game, keys: Iterable[str]) -> Records:
        records = Records()
        for key in keys:
            if stored := self._store.load(key, partial(Records.read, game)):
                records.add(stored.results.values())
                records.days |= stored.days
        return records

    def _replace(self, game: Game, keys: Iterable[str], records: Records) -> None:
        if records.results or records.days:
            self._store.add(f"{PREFIX}{game.id}/", records.text())
        for key in keys:
            self._store.write(key, None)
