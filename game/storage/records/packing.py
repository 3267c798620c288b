"""Rows held as a list for each field, and the compact form in which such lists are stored.

Tens of thousands of rows are read and summed up like this with no Python running for each, and a
field that nobody asks for is never decoded.
"""

import struct
from base64 import b64decode, b64encode
from bisect import bisect_right
from collections.abc import Sequence
from itertools import chain
from typing import Any, Protocol

from game.storage.documents import Json

Values = Sequence[Any]  # of one field, row by row


class Fields(Protocol):
    def __getitem__(self, field: int, /) -> Values: ...


def packed(values: Values) -> Json:
    """Whole numbers are written in binary. So are the places of any other values in a list of
    them, if they repeat."""
    if len(set(values)) == 1:
        return {"values": values[:1], "times": len(values)}
    if set(map(type, values)) == {int}:
        return {"values": [], **_packed_numbers(values)}
    places = {value: place for place, value in enumerate(dict.fromkeys(values))}
    if len(places) == len(values):
        return {"values": values}
    return {"values": list(places), **_packed_numbers([places[value] for value in values])}


def _packed_numbers(numbers: Sequence[int]) -> Json:
    bits = max(map(abs, numbers)).bit_length()
    code = next(code for code in "bhiq" if bits < 8 * struct.calcsize(f"<{code}"))
    layout = f"<{len(numbers)}{code}"
    return {"layout": layout, "numbers": b64encode(struct.pack(layout, *numbers)).decode()}


class PackedFields:
    def __init__(self, fields: list[Json]) -> None:
        self._packed = fields
        self._unpacked: dict[int, Values] = {}

    def __len__(self) -> int:
        return len(self._packed)

    def __getitem__(self, field: int) -> Values:
        if field not in self._unpacked:
            self._unpacked[field] = _unpacked(**self._packed[field])
        return self._unpacked[field]


def _unpacked(values: list[Any], times: int = 1, layout: str = "", numbers: str = "") -> Values:
    if not layout:
        return values * times
    read = struct.unpack(layout, b64decode(numbers))
    return list(map(values.__getitem__, read)) if values else read


class JoinedFields:
    """The fields of several sets of rows, end to end."""

    def __init__(self) -> None:
        self.rows = 0
        self._parts: list[Fields] = []
        self._first_rows: list[int] = []
        self._joined: dict[int, list[Any]] = {}

    def __getitem__(self, field: int) -> Values:
        if field not in self._joined:
            self._joined[field] = list(chain.from_iterable(part[field] for part in self._parts))
        return self._joined[field]

    def extend(self, part: Fields) -> None:
        self._parts.append(part)
        self._first_rows.append(self.rows)
        self.rows += len(part[0])
        for field, values in self._joined.items():
            values.extend(part[field])

    def locate(self, row: int) -> tuple[Fields, int]:
        """The part that holds a row, and the row's place in it."""
        part = bisect_right(self._first_rows, row) - 1
        return self._parts[part], row - self._first_rows[part]
