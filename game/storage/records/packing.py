"""Rows held as a list for each field, and the compact form in which such lists are stored.

Tens of thousands of rows are read and summed up like this with no Python running for each, and a
column that nobody asks for is never decoded.
"""

import struct
from base64 import b64decode, b64encode
from bisect import bisect_right
from collections.abc import Sequence
from itertools import chain
from typing import Any, Protocol

from game.storage.documents import Json

Column = Sequence[Any]


class Columns(Protocol):
    def __getitem__(self, field: int, /) -> Column: ...


def packed(column: Column) -> Json:
    """Whole numbers are written in binary. So are the places of any other values in a list of
    them, if they repeat."""
    if len(set(column)) == 1:
        return {"values": column[:1], "times": len(column)}
    if set(map(type, column)) == {int}:
        return {"values": [], **_packed_numbers(column)}
    places = {value: place for place, value in enumerate(dict.fromkeys(column))}
    if len(places) == len(column):
        return {"values": column}
    return {"values": list(places), **_packed_numbers([places[value] for value in column])}


def _packed_numbers(numbers: Sequence[int]) -> Json:
    bits = max(map(abs, numbers)).bit_length()
    code = next(code for code in "bhiq" if bits < 8 * struct.calcsize(f"<{code}"))
    layout = f"<{len(numbers)}{code}"
    return {"layout": layout, "numbers": b64encode(struct.pack(layout, *numbers)).decode()}


class PackedColumns:
    def __init__(self, columns: list[Json]) -> None:
        self._packed = columns
        self._unpacked: dict[int, Column] = {}

    def __len__(self) -> int:
        return len(self._packed)

    def __getitem__(self, field: int) -> Column:
        if field not in self._unpacked:
            self._unpacked[field] = _unpacked(**self._packed[field])
        return self._unpacked[field]


def _unpacked(values: list[Any], times: int = 1, layout: str = "", numbers: str = "") -> Column:
    if not layout:
        return values * times
    read = struct.unpack(layout, b64decode(numbers))
    return list(map(values.__getitem__, read)) if values else read


class JoinedColumns:
    """Several sets of columns, end to end."""

    def __init__(self) -> None:
        self.rows = 0
        self._parts: list[Columns] = []
        self._first_rows: list[int] = []
        self._joined: dict[int, list[Any]] = {}

    def __getitem__(self, field: int) -> Column:
        if field not in self._joined:
            self._joined[field] = list(chain.from_iterable(part[field] for part in self._parts))
        return self._joined[field]

    def extend(self, part: Columns) -> None:
        self._parts.append(part)
        self._first_rows.append(self.rows)
        self.rows += len(part[0])
        for field, column in self._joined.items():
            column.extend(part[field])

    def locate(self, row: int) -> tuple[Columns, int]:
        """The part that holds a row, and the row's place in it."""
        part = bisect_right(self._first_rows, row) - 1
        return self._parts[part], row - self._first_rows[part]
