"""Everything that a player keeps: games in progress, records and settings."""

from collections.abc import Mapping

from game.rules import Game
from game.session import Session
from game.table import records, settings, shelf
from game.table.records import RecordBook, Result
from game.table.save import Save
from game.table.settings import Settings
from game.table.shelf import KEPT_PER_GAME, Shelf, now_ms
from game.table.store import Store


class Library:
    def __init__(self) -> None:
        self.store = Store()
        self.shelf = Shelf(self.store)
        self.records = RecordBook(self.store)
        self.settings = Settings(self.store)

    def absorb(self, changes: Mapping[str, str | None]) -> None:
        self.store.absorb(changes)
        for key in changes:
            if key.startswith(shelf.PREFIX):
                self.shelf.refresh(key)
            elif key.startswith(records.PREFIX):
                self.records.refresh(key)
            elif key == settings.KEY:
                self.settings.refresh()

    def record(self, session: Session) -> None:
        """Enter a game as it stands, won or lost."""
        result = Result(
            session.attempt,
            session.deal,
            session.won,
            session.elapsed_ms,
            session.cursor,
            session.game.cards_home(session.position),
            now_ms(),
            session.daily,
        )
        if session.started and session.counts:
            self.records.add(session.game, [result])

    def result_of(self, save: Save | Session) -> Result | None:
        return self.records.of(save.game).results.get(save.attempt)

    def latest(self, game: Game | None = None) -> Session | None:
        """The game that was last on the table, of this kind or of any."""
        sessions = (self.shelf.restore(save.game, save.deal) for save in self.shelf.recent(game))
        return next(filter(None, sessions), None)

    def previous(self, session: Session) -> Save | None:
        """The unfinished deal that this one replaced."""
        others = (save for save in self.shelf.recent(session.game) if save.deal != session.deal)
        return next((save for save in others if save.turns), None)

    def make_way(self, replaced: Session) -> None:
        """Tidy up after a deal leaves the table, keeping only what is worth going back to."""
        if replaced.won or not replaced.started:
            self.shelf.remove(replaced.game, replaced.deal)
        for save in self.shelf.recent(replaced.game)[KEPT_PER_GAME:]:
            if oldest := self.shelf.restore(save.game, save.deal):
                self.record(oldest)
                self.shelf.remove(save.game, save.deal)
