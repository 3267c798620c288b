"""The saved games.

An entry never changes: a save is replaced by adding a new entry and removing the old. Two tabs that
write at once therefore leave two entries. If one has all the other's moves they are one game, and
otherwise both are kept.
"""

import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import attrgetter

from game.errors import InputError
from game.games import GAMES
from game.messages import _
from game.rules import Game
from game.session import Session
from game.storage.documents import LARGEST, read_document
from game.storage.save import Save
from game.storage.store import Store

PREFIX = "saved/"

_TOUCHED = attrgetter("touched", "key")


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
    def __init__(self, store: Store) -> None:
        self._store = store
        self._by_key: dict[str, Save] = {}
        self._by_deal: dict[tuple[Game, int], dict[str, Save]] = {}
        self._latest_time = 0

    def refresh(self, key: str) -> None:
        """Read an entry again after it changed outside this table."""
        self._forget(key)
        # A game that only a later release knows is left for that release.
        known = key.split("/")[1] in GAMES
        if known and (save := self._store.load(key, lambda text: read_save(key, text))):
            self._remember(save)

    def now(self) -> int:
        """Later than every save, even if the device's clock was set back."""
        self._latest_time = min(max(now_ms(), self._latest_time + 1), LARGEST)
        return self._latest_time

    def get(self, key: str) -> Save | None:
        return self._by_key.get(key)

    def at(self, game: Game, deal: int) -> list[Save]:
        """The games of one deal, the last on the table first."""
        games = map(_standing_for, _same_games(self._entries_at(game, deal)))
        return sorted(games, key=_TOUCHED, reverse=True)

    def recent(self, game: Game | None = None) -> list[Save]:
        """The games of this kind, or of any, the last on the table first."""
        deals = (place for place in self._by_deal if game in (None, place[0]))
        saves = (save for place in deals for save in self.at(*place))
        return sorted(saves, key=_TOUCHED, reverse=True)

    def latest(self, game: Game | None = None) -> Save | None:
        return next(iter(self.recent(game)), None)

    def attempts(self) -> set[str]:
        return {save.attempt for save in self._by_key.values()}

    def of_attempt(self, save: Save) -> list[Save]:
        """Every game of a save's attempt, the last on the table first."""
        return [other for other in self.at(save.game, save.deal) if other.attempt == save.attempt]

    def restore(self, save: Save) -> Session | None:
        try:
            return save.restore()
        except InputError as error:
            if self.get(save.key):
                self._forget(save.key)
                self._store.keep_aside(save.key, error)
            return None

    def put(self, save: Save) -> Save:
        """Store a save in place of the one with its key. Returns it with its new key."""
        self.remove([save])
        return self._add(save)

    def remove(self, saves: Iterable[Save]) -> None:
        keys = {save.key: (save.game, save.deal) for save in saves}
        for place in set(keys.values()):
            for same in _same_games(self._entries_at(*place)):
                # The copies that a save stands for would otherwise show as games.
                self._delete(same if same[0].key in keys else (s for s in same if s.key in keys))

    def merge(self, saves: Iterable[Save]) -> None:
        """Add games from elsewhere, the most wanted first. One replaces a game that is here only
        by carrying it further; any other ranks below what its deal has already."""
        now, played_here = self.now(), {game for game, deal in self._by_deal}
        by_deal = defaultdict(list)
        for save in _touched_before(now, saves):
            arriving = save._replace(key="", instead_of=(), changed=min(save.changed, now))
            by_deal[save.game, save.deal].append(arriving)
        for (game, deal), theirs in by_deal.items():
            self._learn_from(theirs, self._entries_at(game, deal))
            ours = self._entries_at(game, deal)
            earliest = min((save.touched for save in ours), default=now)
            new = _touched_before(earliest, _not_contained(theirs, ours))
            for same in _same_games([*ours, *new]):
                first = same[0]
                wanted = first.unfinished or len(same) > 1 or game not in played_here
                if wanted and not first.key:
                    self._add(_standing_for(same))
                    self._delete(same)

    def _learn_from(self, theirs: list[Save], ours: list[Save]) -> None:
        by_attempt = {save.attempt: save for save in reversed(theirs)}
        for save in ours:
            copy = by_attempt.get(save.attempt)
            if copy and (wiser := _with_facts(save, [copy])) != save:
                self._delete([save])
                self._add(wiser)

    def _entries_at(self, game: Game, deal: int) -> list[Save]:
        return list(self._by_deal.get((game, deal), {}).values())

    def _add(self, save: Save) -> Save:
        save = save._replace(key=self._store.add(f"{PREFIX}{save.game.id}/", save.text()))
        self._remember(save)
        return save

    def _delete(self, saves: Iterable[Save]) -> None:
        for save in saves:
            self._forget(save.key)
            self._store.write(save.key, None)

    def _remember(self, save: Save) -> None:
        self._by_key[save.key] = save
        self._by_deal.setdefault((save.game, save.deal), {})[save.key] = save
        self._latest_time = max(self._latest_time, save.touched)

    def _forget(self, key: str) -> None:
        if save := self._by_key.pop(key, None):
            place = save.game, save.deal
            del self._by_deal[place][key]
            if not self._by_deal[place]:
                del self._by_deal[place]


def _same_games(saves: list[Save]) -> list[list[Save]]:
    """Group each save with its earlier copies, which follow it in its list.

    A shorter save that was changed later is no copy: the player has undone and played again.
    """
    if len(saves) == 1:
        return [saves]
    groups: list[list[Save]] = []
    # In this order, a line comes straight after the lines that start with it.
    for save in sorted(saves, key=attrgetter("line", "changed", "touched", "key"), reverse=True):
        if groups and groups[-1][0].contains(save) and groups[-1][0].changed >= save.changed:
            groups[-1].append(save)
        else:
            groups.append([save])
    return groups


def _standing_for(same: list[Save]) -> Save:
    if len(same) == 1:
        return same[0]
    return _with_facts(same[0], same[1:])._replace(touched=max(save.touched for save in same))


def _with_facts(save: Save, copies: Iterable[Save]) -> Save:
    """What any copy of an attempt has learnt holds for all of them."""
    for copy in copies:
        save = save._replace(
            daily=save.daily or copy.daily,
            challenge=save.challenge or copy.challenge,
            clean=False if copy.clean is False else save.clean,
        )
    return save


def _not_contained(theirs: list[Save], ours: list[Save]) -> Iterator[Save]:
    lines = sorted(save.line for save in ours)
    for save in theirs:
        place = bisect_left(lines, save.line)
        if place == len(lines) or not lines[place].startswith(save.line):
            yield save


def _touched_before(limit: int, saves: Iterable[Save]) -> Iterator[Save]:
    """The saves, each dated before the limit and before the one that precedes it."""
    for save in saves:
        limit = max(0, min(save.touched, limit - 1))
        yield save._replace(touched=limit)
