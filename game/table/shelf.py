"""The games in progress. Each deal has its own entry, so tabs on different deals never collide."""

import time
from collections.abc import Callable
from typing import TypeVar

from game.errors import InputError
from game.games import GAMES
from game.rules import Game
from game.session import Session
from game.table.documents import LARGEST
from game.table.save import Save
from game.table.store import Store

Value = TypeVar("Value")

PREFIX = "game/"
KEPT_PER_GAME = 20


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def shelf_key(game: Game, deal: int) -> str:
    return f"{PREFIX}{game.id}/{deal}"


def read_save(key: str, text: str) -> Save:
    save = Save.read(text)
    if shelf_key(save.game, save.deal) != key:
        raise InputError("it is filed under another deal")
    return save


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._saves: dict[str, Save] = {}

    def refresh(self, key: str) -> None:
        """Read an entry again after it changed outside this table."""
        self._saves.pop(key, None)
        if save := self._load(key, lambda save: save):
            self._saves[key] = save

    def find(self, game: Game, deal: int) -> Save | None:
        return self._saves.get(shelf_key(game, deal))

    def recent(self, game: Game | None = None) -> list[Save]:
        """Saves, the last played first."""
        saves = (save for save in self._saves.values() if game in (None, save.game))
        return sorted(saves, key=lambda save: save.touched, reverse=True)

    def restore(self, game: Game, deal: int) -> Session | None:
        key = shelf_key(game, deal)
        session = self._load(key, Save.restore)
        if not session:
            self._saves.pop(key, None)
        return session

    def put(self, session: Session) -> None:
        # Later than every other save even if the device's clock was set back.
        latest = max((save.touched for save in self._saves.values()), default=0)
        touched = min(max(now_ms(), latest + 1), LARGEST)
        self.put_save(Save.of(session, touched))

    def put_save(self, save: Save) -> None:
        key = shelf_key(save.game, save.deal)
        self._saves[key] = save
        self._store.write(key, save.text())

    def remove(self, game: Game, deal: int) -> None:
        self._saves.pop(shelf_key(game, deal), None)
        self._store.write(shelf_key(game, deal), None)

    def _load(self, key: str, then: Callable[[Save], Value]) -> Value | None:
        game = GAMES.get(key.split("/")[1])
        what = f"A saved {game.title} game" if game else "A saved game"
        return self._store.load(key, lambda text: then(read_save(key, text)), what)
