"""Everything that a player keeps: saved games, records and settings."""

from collections.abc import Mapping

from game.storage import all_records, format_1, saved_games, settings
from game.storage.all_records import AllRecords
from game.storage.contents import Contents
from game.storage.save import Save
from game.storage.saved_games import SavedGames
from game.storage.settings import Settings
from game.storage.store import Store


class PlayerData:
    def __init__(self) -> None:
        self.store = Store()
        self.saves = SavedGames(self.store)
        self.records = AllRecords(self.store)
        self.settings = Settings(self.store)

    def absorb(self, changes: Mapping[str, str | None]) -> None:
        """Take in what the page found stored."""
        self.store.absorb(changes)
        for key in changes:
            if key.startswith(saved_games.PREFIX):
                self.saves.refresh(key)
            elif key.startswith(all_records.PREFIX):
                self.records.refresh(key)
            elif key.startswith(settings.PREFIX):
                self.settings.refresh(key)
        old = {k: text for k, text in changes.items() if format_1.owns(k) and text is not None}
        if old:
            self._migrate(old)

    def merge(self, contents: Contents) -> None:
        """Add what a file or an earlier release holds, and take nothing away."""
        saved_here = self.saves.attempts()
        # A game that was lost or won here, and has gone, does not come back undecided.
        saves = {
            key: save if save.attempt in saved_here else self._as_recorded(save)
            for key, save in contents.ranked_saves()
        }
        for game, theirs in contents.records.items():
            self.records.add(game, list(theirs.history()), theirs.days)
        self.settings.adopt(contents.settings)
        # Format 1 left it to the records to say how an attempt stood.
        self.saves.merge(
            self._as_recorded(save) if format_1.owns(key) else save for key, save in saves.items()
        )
        for key, text in contents.unreadable.items():
            self.store.write(key, self.store.text(key) or text)

    def _as_recorded(self, save: Save) -> Save:
        result = self.records.of(save.game).get(save.attempt)
        if not result:
            return save
        return save._replace(outcome="won" if result.won else "lost", given_up=not result.won)

    def _migrate(self, entries: dict[str, str]) -> None:
        contents = Contents(entries)
        self.merge(contents)
        for key, error in contents.failures.items():
            self.store.keep_aside(key, error)
        # An old tab that is still open would lose its theme with the settings.
        for key in entries.keys() - {format_1.SETTINGS}:
            self.store.write(key, None)
