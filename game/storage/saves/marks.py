"""Small entries that say how an attempt ended, where neither a result nor a save does. They keep an
older save from undoing that end. Of two under one key, the greater text stands."""

from contextlib import suppress

from game.errors import InputError
from game.rules.game import Game
from game.storage.documents import field, read_document, write_document
from game.storage.saves.save import Save
from game.storage.store import Store

WON = "won/"  # a win that set no record: of an entered position, or of a game taken over
LOST = "lost/"  # a loss whose save is discarded, and was played later than the loss is dated
PREFIXES = (WON, LOST)


def _key(prefix: str, game: Game, deal: int, attempt: str = "") -> str:
    return f"{prefix}{game.id}/{deal}/{attempt}"


class Marks:
    def __init__(self, store: Store) -> None:
        self._store = store

    def mark_won(self, save: Save) -> None:
        text = write_document(elapsed_ms=save.elapsed_ms, moves=save.cursor)
        self._store.write(_key(WON, *save.attempt_id), text)

    def is_won(self, save: Save) -> bool:
        return self._store.text(_key(WON, *save.attempt_id)) is not None

    def has_win(self, game: Game, deal: int, elapsed_ms: int, moves: int) -> bool:
        text = write_document(elapsed_ms=elapsed_ms, moves=moves)
        return text in self._store.entries(_key(WON, game, deal)).values()

    def mark_lost(self, save: Save) -> None:
        self._store.write(_key(LOST, *save.attempt_id), write_document(changed=save.changed))

    def lost_after(self, save: Save) -> int:
        """The time of the last move that is known to have come before its attempt's loss."""
        if text := self._store.text(_key(LOST, *save.attempt_id)):
            with suppress(InputError):
                return field(read_document(text), "changed", int)
        return 0
