"""Every game's records, and the entries that store them.

Like a saved game, an entry never changes, so tabs that finish at once both keep their result.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import partial
from operator import attrgetter

from game.games import GAMES
from game.rules.game import Game
from game.storage.records.game_records import Records
from game.storage.records.record_entries import (
    Entry,
    checksum,
    packed_text,
    plain_text,
    read_stored,
)
from game.storage.records.results import Result
from game.storage.records.statistics import Bests, best_of
from game.storage.store import Store

PREFIX = "results/"
# Each result starts as an entry of its own. These are joined, since a key costs as much room as a
# row. A full one is packed and left alone, so that no win has to write the whole list again.
MOST_PLAIN_ENTRIES = 20
ROWS_PER_PACK = 400


class AllRecords:
    """Each game's are read when first wanted."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: dict[str, Records] = {}
        self._read: dict[str, Entry] = {}
        self._bests: defaultdict[str, dict[int, Bests]] = defaultdict(dict)
        self._best_wins: defaultdict[str, dict[int, Result | None]] = defaultdict(dict)

    def refresh(self, key: str) -> None:
        self._read.pop(key, None)
        self._close(key.split("/")[1])

    def of(self, game: Game) -> Records:
        if game.id not in self._open:
            self._join_plain_entries(game)
            self._open[game.id] = _joined(self._entries(game).values())
        return self._open[game.id]

    def bests(self, game: Game, deal: int) -> Bests:
        """Among the deals like this one. They are remembered, as every view shows the time."""
        known, kind = self._bests[game.id], game.deal_kind(deal)
        if kind not in known:
            self.of(game)  # now, so that no move has to wait for it
            entries = self._entries(game).values()
            known[kind] = best_of([entry.bests[kind] for entry in entries if kind in entry.bests])
        return known[kind]

    def best_win(self, game: Game, deal: int) -> Result | None:
        """The fastest win of this very deal, which is remembered likewise."""
        known = self._best_wins[game.id]
        if deal not in known:
            wins = (r for r in self.of(game).in_any_order().at(deal) if r.won)
            known[deal] = min(wins, key=attrgetter("elapsed_ms"), default=None)
        return known[deal]

    def days_won(self) -> dict[str, set[str]]:
        """Each day whose deal has been won in any game, with the ids of those games."""
        games: dict[str, set[str]] = {}
        for game in GAMES.values():
            for day in self.of(game).days_won():
                games.setdefault(day, set()).add(game.id)
        return games

    def add(self, game: Game, results: Collection[Result], days: Iterable[str] = ()) -> None:
        records = self.of(game)
        known = {result.attempt for result in results if records.get(result.attempt)}
        new, new_days = records.add(results), set(days) - records.days
        records.days |= new_days
        self._drop_rows(game, known.intersection(result.attempt for result in new))
        self._write(game, new, new_days)
        self._join_plain_entries(game)
        self._bests.pop(game.id, None)
        if any(result.won for result in new):
            self._best_wins.pop(game.id, None)

    def withdraw(self, game: Game, attempts: Iterable[str]) -> None:
        """Take out the losses of these attempts."""
        records = self.of(game)
        lost = {r.attempt for r in map(records.get, attempts) if r and not r.won}
        records.remove(lost)
        self._drop_rows(game, lost)
        self._bests.pop(game.id, None)

    def reset(self, game: Game) -> None:
        """Erase the results. The days won are the calendar's, and stay."""
        days = self.of(game).days_won()
        self._replace(game, self._entries(game), [], days)
        self._close(game.id)

    def _close(self, game_id: str) -> None:
        self._open.pop(game_id, None)
        self._bests.pop(game_id, None)
        self._best_wins.pop(game_id, None)

    def _entries(self, game: Game) -> dict[str, Entry]:
        keys = self._store.entries(f"{PREFIX}{game.id}/")
        for key in keys.keys() - self._read.keys():
            if entry := self._store.load(key, partial(read_stored, game, key)):
                self._read[key] = entry
        return {key: self._read[key] for key in sorted(keys) if key in self._read}

    def _join_plain_entries(self, game: Game) -> None:
        plain = {key: entry for key, entry in self._entries(game).items() if not entry.packed}
        has_full_one = any(len(entry.attempts) >= ROWS_PER_PACK for entry in plain.values())
        if has_full_one or len(plain) > MOST_PLAIN_ENTRIES:
            joined = _joined(plain.values())
            self._replace(game, plain, list(joined.history()), joined.days)

    def _drop_rows(self, game: Game, attempts: set[str]) -> None:
        for key, entry in self._entries(game).items() if attempts else ():
            if not attempts.isdisjoint(entry.attempts):
                kept = [result for result in entry.results() if result.attempt not in attempts]
                if entry.packed and kept:
                    self._pack(game, kept)
                    kept = []
                self._replace(game, [key], kept, entry.days)

    def _replace(
        self, game: Game, keys: Iterable[str], results: list[Result], days: Collection[str]
    ) -> None:
        for key in keys:
            self._store.write(key, None)
            del self._read[key]
        self._write(game, results, days)

    def _write(self, game: Game, results: list[Result], days: Collection[str]) -> None:
        packed = len(results) - len(results) % ROWS_PER_PACK
        for first in range(0, packed, ROWS_PER_PACK):
            self._pack(game, results[first : first + ROWS_PER_PACK])
        if results[packed:] or days:
            self._store.add(f"{PREFIX}{game.id}/", plain_text(results[packed:], days))

    def _pack(self, game: Game, results: list[Result]) -> None:
        """Named for its text, so that two tabs that pack the same rows leave one entry."""
        text = packed_text(game, results)
        self._store.write(f"{PREFIX}{game.id}/{checksum(text)}", text)


def _joined(entries: Iterable[Entry]) -> Records:
    records = Records()
    for entry in entries:
        records.extend(entry.fields)
        records.days.update(entry.days)
    return records
