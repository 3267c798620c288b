"""The text of a stored list of results: plain rows if it is short, and packed if it is long."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from game.errors import InputError
from game.messages import _
from game.rules import Game
from game.storage.documents import Json, compact, field, read_document, strings, write_document
from game.storage.records import Records
from game.storage.results import Columns, Result, column_in, columns_of


class Entry(NamedTuple):
    columns: Columns
    days: list[str]
    packed: bool

    @property
    def attempts(self) -> Sequence[str]:
        return column_in(self.columns, "attempt")

    def results(self) -> list[Result]:
        return list(map(Result, *self.columns))


def plain_text(results: Sequence[Result], days: Iterable[str] = ()) -> str:
    return write_document(results=results, days=sorted(days))


def packed_text(results: Sequence[Result]) -> str:
    packed = zlib.compress(compact(columns_of(results)).encode())
    return write_document(packed=b64encode(packed).decode())


def read_plain(game: Game, document: Json) -> Entry:
    rows = field(document, "results", list)
    results = Records().add(map(partial(Result.read, game), rows))
    return Entry(columns_of(results), strings(document, "days"), packed=False)


def read_stored(game: Game, text: str) -> Entry:
    """Packed rows were checked before they were packed, and zlib's checksum vouches for them
    since. No imported file may hold any."""
    document = read_document(text)
    if "packed" not in document:
        return read_plain(game, document)
    packed = field(document, "packed", str)
    try:
        return Entry(json.loads(zlib.decompress(b64decode(packed))), [], packed=True)
    except (ValueError, zlib.error):
        raise InputError(_("Its results are damaged.")) from None
