"""The result of one attempt, and a game's results in the order that they came."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from operator import not_
from typing import Any, NamedTuple

from game.core.messages import _
from game.errors import InputError
from game.rules.game import Game
from game.storage.documents import LARGEST
from game.storage.records.packing import Fields, Values


class Result(NamedTuple):
    attempt: str
    deal: int
    won: bool
    elapsed_ms: int
    moves: int
    home: int
    ended: int  # milliseconds since 1970
    daily: str  # the date, if it was a daily deal
    # Earlier releases did not keep these two, so None is "unknown".
    score: int | None = None
    clean: bool | None = None  # whether it was played with no undo and no hint

    @classmethod
    def read(cls, game: Game, row: object) -> "Result":
        # Checked whole rather than field by field, as there may be tens of thousands.
        if not isinstance(row, list) or tuple(map(type, row)) not in _ROW_KINDS:
            raise InputError(_("One of its results is incomplete or wrong."))
        result = cls(*row)
        if not 1 <= result.deal <= game.rules.last_extended_deal:
            raise InputError(
                _("It has a result for deal {deal}, which does not exist.", deal=result.deal)
            )
        numbers = result.elapsed_ms, result.moves, result.home, result.ended, abs(result.score or 0)
        if min(numbers) < 0 or max(numbers) > LARGEST:
            raise InputError(_("One of its results has a number that is out of range."))
        return result

    def joined(self, other: "Result") -> "Result":
        """Of two results of one attempt, its first win stands. Or else its best loss does, with
        the date of its last."""
        if wins := [result for result in (self, other) if result.won]:
            first = min(wins, key=lambda win: (win.ended, win._figures))
            return first._replace(daily=max(win.daily for win in wins))
        best = max(self, other, key=lambda loss: loss._figures)
        return best._replace(ended=max(self.ended, other.ended), daily=max(self.daily, other.daily))

    @property
    def _figures(self) -> tuple[object, ...]:
        known = repr((self.score, self.clean))
        return self.home, self.score or 0, self.moves, self.elapsed_ms, self.deal, known


_FIRST_KINDS = (str, int, bool, int, int, int, int, str)
_ROW_KINDS = {_FIRST_KINDS} | {
    (*_FIRST_KINDS, score, clean) for score in (int, type(None)) for clean in (bool, type(None))
}


def fields_of(results: Iterable[Result]) -> Sequence[Values]:
    return list(zip(*results, strict=True)) or [()] * len(Result._fields)


def values_in(fields: Fields, field: str) -> Values:
    return fields[Result._fields.index(field)]


def result_in(fields: Fields, row: int) -> Result:
    return Result(*[values_in(fields, field)[row] for field in Result._fields])


class History:
    """Some rows of `fields`, in the order given."""

    def __init__(self, fields: Fields, rows: list[int]) -> None:
        self._by_field, self._rows = fields, rows
        self._picked: dict[str, list[Any]] = {}

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[Result]:
        return map(Result, *map(self.values_of, Result._fields))

    def __getitem__(self, stretch: slice) -> "History":
        return History(self._by_field, self._rows[stretch])

    def values_of(self, field: str) -> list[Any]:
        if field not in self._picked:
            whole = values_in(self._by_field, field)
            self._picked[field] = list(map(whole.__getitem__, self._rows))
        return self._picked[field]

    def of_wins(self, field: str) -> Iterator[Any]:
        return compress(self.values_of(field), self.values_of("won"))

    def of_losses(self, field: str) -> Iterator[Any]:
        return compress(self.values_of(field), map(not_, self.values_of("won")))

    def where(self, wanted: Iterable[object]) -> "History":
        """`wanted` has a truth value for each result."""
        return History(self._by_field, list(compress(self._rows, wanted)))

    def without(self, rows: set[int]) -> "History":
        return History(self._by_field, [r for r in self._rows if r not in rows]) if rows else self

    def at(self, deal: int) -> "History":
        return self.where(map(deal.__eq__, self.values_of("deal")))
