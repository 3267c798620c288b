"""The saved games.

An entry never changes: a save is replaced by adding a new entry and removing the old. Two tabs that
write at once therefore leave two entries, and `merging` says whether they are one game.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Container, Iterable
from itertools import islice
from operator import attrgetter

from game.core.messages import _
from game.errors import InputError
from game.games import GAMES
from game.rules.game import Game
from game.storage.documents import LARGEST, read_document
from game.storage.saves.merging import merged
from game.storage.saves.save import Save
from game.storage.session import Session
from game.storage.store import Store

PREFIX = "saved/"
# Times run this far ahead of the clock when several fall in one millisecond.
_MOST_AHEAD_MS = 1000

_TOUCHED = attrgetter("touched", "attempt", "turns")


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def read_save(key: str, text: str) -> Save:
    save = Save.read(read_document(text))
    if not key.startswith(f"{PREFIX}{save.game.id}/"):
        raise InputError(_("It is filed under another game."))
    return save._replace(key=key)


def resumed_first(saves: Iterable[Save]) -> list[Save]:
    """One deal's games. The deal leads to the first: the player's own, if they have one."""

    def rank(save: Save) -> tuple[bool, bool, int]:
        return save.unfinished, not save.assisted, save.touched

    return sorted(saves, key=rank, reverse=True)


class SavedGames:
    def __init__(self, store: Store, is_won: Callable[[Save], bool]) -> None:
        """`is_won` says whether a save's attempt has been won, though its winning save has gone."""
        self._store = store
        self._is_won = is_won
        self._by_key: dict[str, Save] = {}
        self._by_deal: dict[tuple[Game, int], dict[str, Save]] = {}
        self._by_attempt: dict[tuple[Game, int, str], dict[str, Save]] = {}
        self._latest_time = 0

    def read(self, key: str) -> Save | None:
        """An entry that has changed outside this table. It counts once it has been merged."""
        self._forget(key)
        # A game that only a later release knows is left for that release.
        known = key.split("/")[1] in GAMES
        return self._store.load(key, lambda text: read_save(key, text)) if known else None

    def merge(self, arriving: Iterable[Save], with_new_wins: Container[str]) -> None:
        """Take in another tab's saves, which have keys, or a file's, which have none.
        `with_new_wins` has the ids of the games whose records have changed."""
        news = defaultdict[tuple[Game, int, str], list[Save]](list)
        if with_new_wins:
            here = (save for save in self._by_key.values() if save.game.id in with_new_wins)
            news.update((save.attempt_id, []) for save in here if self._is_won(save))
        for save in arriving:
            news[save.attempt_id].append(save)
        for attempt, saves in news.items():
            saves += self._by_attempt.get(attempt, {}).values()
            before = {save.key: save for save in saves if save.key}
            standing = merged(saves, self._is_won(saves[0]), self._is_sound)
            self.remove(before[key] for key in before.keys() - {save.key for save in standing})
            for save in standing:
                # What a save has learnt from one that has gone must be stored with it.
                if save.key and (save == before[save.key] or len(standing) == len(saves)):
                    self._remember(save)
                else:
                    self.put(save)

    def now(self, after: int = 0) -> int:
        """For putting changes in order: later than every save, even if the clock was set back."""
        self._latest_time = min(max(now_ms(), self._latest_time + 1, after + 1), LARGEST)
        return self._latest_time

    def date(self) -> int:
        """For the player to read: the clock's own time."""
        return min(self.now(), now_ms() + _MOST_AHEAD_MS)

    def get(self, key: str) -> Save | None:
        return self._by_key.get(key)

    def at(self, game: Game, deal: int) -> list[Save]:
        """The games of one deal, the last on the table first."""
        return _latest_first(self._by_deal.get((game, deal), {}).values())

    def recent(self, game: Game | None = None) -> list[Save]:
        """The games of this kind, or of any, the last on the table first."""
        return _latest_first(s for s in self._by_key.values() if game is None or s.game is game)

    def count_unfinished(self, most: int) -> int:
        """Of those with a move on the table. It stops at `most`, since every view asks."""
        begun = (save for save in self._by_key.values() if save.unfinished and save.cursor)
        return len(list(islice(begun, most)))

    def latest(self, game: Game | None = None) -> Save | None:
        return next(iter(self.recent(game)), None)

    def of_attempt(self, save: Save) -> list[Save]:
        """Every game of a save's attempt, the last on the table first."""
        return _latest_first(self._by_attempt.get(save.attempt_id, {}).values())

    def restore(self, save: Save) -> Session | None:
        """One that cannot be replayed is kept as unreadable."""
        try:
            return save.restore()
        except InputError as error:
            self._forget(save.key)
            key = save.key or f"{PREFIX}{save.game.id}/imported"
            self._store.keep_unreadable(key, self._store.text(key) or save.text(), error)
            return None

    def put(self, save: Save) -> Save:
        """Store a save in place of the one with its key. Returns it with its new key."""
        self.remove([save])
        save = save._replace(key=self._store.add(f"{PREFIX}{save.game.id}/", save.text()))
        self._remember(save)
        return save

    def remove(self, saves: Iterable[Save]) -> None:
        for save in saves:
            self._forget(save.key)
            self._store.write(save.key, None)

    def _is_sound(self, save: Save) -> bool:
        return self.restore(save) is not None

    def _remember(self, save: Save) -> None:
        self._by_key[save.key] = save
        self._by_deal.setdefault((save.game, save.deal), {})[save.key] = save
        self._by_attempt.setdefault(save.attempt_id, {})[save.key] = save
        self._latest_time = max(self._latest_time, save.touched, save.changed)

    def _forget(self, key: str) -> None:
        if save := self._by_key.pop(key, None):
            del self._by_deal[save.game, save.deal][key]
            del self._by_attempt[save.attempt_id][key]


def _latest_first(saves: Iterable[Save]) -> list[Save]:
    return sorted(saves, key=_TOUCHED, reverse=True)
