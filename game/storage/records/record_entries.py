"""The text of a stored list of results: plain rows if it is short, and packed if it is long."""

import json
import zlib
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from game.core.messages import _
from game.errors import InputError
from game.rules.game import Game
from game.storage.documents import Json, field, read_document, strings, write_document
from game.storage.records.game_records import Records
from game.storage.records.packing import Fields, PackedFields, packed
from game.storage.records.results import History, Result, fields_of, values_in
from game.storage.records.statistics import Bests, bests_by_kind


class Entry(NamedTuple):
    fields: Fields
    days: list[str]
    bests: dict[int, Bests]  # by kind of deal
    packed: bool

    @property
    def attempts(self) -> Sequence[str]:
        return values_in(self.fields, "attempt")

    def results(self) -> list[Result]:
        return list(map(Result, *(values_in(self.fields, name) for name in Result._fields)))


def plain_text(results: Sequence[Result], days: Iterable[str] = ()) -> str:
    return write_document(results=results, days=sorted(days))


def packed_text(game: Game, results: Sequence[Result]) -> str:
    """The bests are written out, so that neither a start nor a win has to look for them."""
    fields = list(map(packed, fields_of(results)))
    return write_document(packed=fields, bests=_bests(game, results))


def _bests(game: Game, results: Sequence[Result]) -> dict[int, Bests]:
    return bests_by_kind(game, History(fields_of(results), list(range(len(results)))))


def checksum(text: str) -> str:
    """It ends a packed entry's key. Two are joined so that no two packs share a key."""
    data = text.encode(errors="replace")
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


def read_plain(game: Game, document: Json) -> Entry:
    rows = field(document, "results", list)
    results = Records().add(map(partial(Result.read, game), rows))
    return Entry(fields_of(results), strings(document, "days"), _bests(game, results), packed=False)


def read_stored(game: Game, key: str, text: str) -> Entry:
    """Packed rows were checked before they were packed, and the checksum vouches for them since.
    No imported file may hold any."""
    document = read_document(text)
    if "packed" not in document:
        return read_plain(game, document)
    if not key.endswith(checksum(text)):
        raise InputError(_("Its results are damaged."))
    bests = {int(kind): Bests(*figures) for kind, figures in document["bests"].items()}
    return Entry(PackedFields(document["packed"]), [], bests, packed=True)


def unpacked_text(key: str, text: str) -> str:
    """For export. It needs no rules, so it serves a game that only a later release knows."""
    if not key.endswith(checksum(text)):
        return text
    fields = PackedFields(json.loads(text)["packed"])
    rows = zip(*(fields[field] for field in range(len(fields))), strict=True)
    return write_document(results=list(rows), days=[])
