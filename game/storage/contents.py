"""Entries of any format, read and checked but not yet part of the player's data."""

from collections import defaultdict
from collections.abc import Mapping

from game.errors import InputError
from game.games import find_game
from game.messages import _
from game.rules import Game
from game.storage import all_records, format_1, saved_games, settings
from game.storage.documents import Json, read_document
from game.storage.record_entries import read_plain
from game.storage.records import Records
from game.storage.results import Result
from game.storage.save import Save
from game.storage.store import UNREADABLE, unreadable_key

# Replaying is slow, so only this many moves are checked here, the shortest games first. Every game
# is replayed again when it comes to the table.
MOVES_CHECKED = 10_000
_DEAL_COST = 5  # in moves


def count_moves(text: str) -> int:
    """Never too few, for a save's turns or its whole text."""
    return text.count(",") + text.count(" ") + 1


class Contents:
    def __init__(self, entries: Mapping[str, str]) -> None:
        self.saves: dict[str, Save] = {}
        self.records: defaultdict[Game, Records] = defaultdict(Records)
        self.settings: Json = {}
        self.unreadable: dict[str, str] = {}  # entries that were kept aside already, and stay so
        self.failures: dict[str, InputError] = {}  # any other entries that could not be read
        self._entries = entries
        for key, text in entries.items():
            try:
                self._read(key, text)
            except InputError as error:
                self._fail(key, error)
        self._replay()

    def ranked_saves(self) -> list[tuple[str, Save]]:
        """With their keys: the last played first, and any that were kept aside at the end."""
        latest_first = sorted(self.saves.items(), key=lambda item: item[1].touched, reverse=True)
        return sorted(latest_first, key=lambda item: item[0].startswith(format_1.ASIDE))

    def _read(self, key: str, text: str) -> None:
        name = _original_key(key)
        if name.startswith(UNREADABLE):
            self.unreadable[name] = text
        elif name.startswith(saved_games.PREFIX):
            self.saves[key] = saved_games.read_save(name, text)
        elif name.startswith(format_1.GAME):
            self.saves[key] = format_1.read_save(name, text)
        elif name.startswith(all_records.PREFIX):
            game = find_game(name.split("/")[1])
            entry = read_plain(game, read_document(text))
            self.records[game].extend(entry.columns)
            self.records[game].days.update(entry.days)
        elif name.startswith(format_1.RECORDS):
            self._read_rows(key, find_game(name.split("/")[1]), format_1.read_rows(text))
        elif name.startswith(settings.PREFIX):
            self.settings.update(settings.read_setting(name, text))
        elif name == format_1.SETTINGS:
            self.settings = format_1.read_settings(text) | self.settings
        else:
            raise InputError(_("This version does not know it."))

    def _read_rows(self, key: str, game: Game, rows: list[object]) -> None:
        """Format 1 let in rows that are refused now, and they must not cost the rest."""
        results, errors = [], []
        for row in rows:
            try:
                results.append(Result.read(game, row))
            except InputError as error:
                errors.append(error)
        self.records[game].add(results)
        if errors:
            self._fail(key, errors[0])

    def _replay(self) -> None:
        left = MOVES_CHECKED
        for moves, key in sorted((count_moves(s.turns), key) for key, s in self.saves.items()):
            left -= moves + _DEAL_COST
            if left < 0:
                return
            try:
                self.saves[key] = self.saves[key].updated(self.saves[key].restore())
            except InputError as error:
                del self.saves[key]
                self._fail(key, error)

    def _fail(self, key: str, error: InputError) -> None:
        if key.startswith(format_1.ASIDE):
            text = self._entries[key]
            self.unreadable[unreadable_key(_original_key(key), text)] = text
        else:
            self.failures[key] = error


def _original_key(key: str) -> str:
    return key.split("/", 2)[-1] if key.startswith(format_1.ASIDE) else key
