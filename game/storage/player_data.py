"""Everything that a player keeps: saved games, records, settings and training."""

from collections.abc import Iterable, Mapping

from game.rules.game import Game
from game.storage import format_1, settings
from game.storage.contents import Contents
from game.storage.records import all_records
from game.storage.records.all_records import AllRecords
from game.storage.saves import marks, saved_games
from game.storage.saves.marks import Marks
from game.storage.saves.save import Save
from game.storage.saves.saved_games import SavedGames
from game.storage.settings import Settings
from game.storage.store import Store
from game.storage.training import Training

_OF_WINS = (all_records.PREFIX, marks.WON)


class PlayerData:
    def __init__(self) -> None:
        self.store = Store()
        self.saves = SavedGames(self.store, self.is_won)
        self.records = AllRecords(self.store)
        self.marks = Marks(self.store)
        self.settings = Settings(self.store)
        self.training = Training(self.store)

    def is_won(self, save: Save) -> bool:
        """Whether its attempt has been won, in this save or in any other."""
        result = self.records.of(save.game).get(save.attempt)
        return bool(result and result.won) or self.marks.is_won(save)

    def has_won_in(self, game: Game, deal: int, elapsed_ms: int, moves: int) -> bool:
        """Whether the player has a win of just these figures."""
        results = self.records.of(game).in_any_order().at(deal)
        wins = [(result.elapsed_ms, result.moves) for result in results if result.won]
        wins += [(save.elapsed_ms, save.cursor) for save in self.saves.at(game, deal) if save.won]
        figures = elapsed_ms, moves
        return figures in wins or self.marks.has_win(game, deal, *figures)

    def absorb(self, changes: Mapping[str, str | None]) -> None:
        """Take in what the page found stored."""
        self.store.absorb(changes)
        saves = []
        for key in changes:
            if key.startswith(saved_games.PREFIX):
                saves.append(self.saves.read(key))
            elif key.startswith(all_records.PREFIX):
                self.records.refresh(key)
            elif key.startswith(settings.PREFIX):
                self.settings.refresh(key)
        self.saves.merge(filter(None, saves), _games_with_wins(changes))
        old = {k: text for k, text in changes.items() if format_1.owns(k) and text is not None}
        if old:
            self._migrate(old)

    def merge(self, contents: Contents) -> None:
        """Take in what a file or an earlier release holds, as if another tab had stored it."""
        for game, theirs in contents.records.items():
            self.records.add(game, list(theirs.history()), theirs.days)
        for key, text in (contents.carried | contents.unreadable).items():
            self.store.write(key, max(text, self.store.text(key) or ""))
        self.settings.merge(contents.settings)
        if contents.notes:
            self.training.add(contents.notes)
        with_wins = _games_with_wins(contents.carried) | {game.id for game in contents.records}
        self.saves.merge(contents.saves.values(), with_wins)

    def _migrate(self, entries: dict[str, str]) -> None:
        contents = Contents(entries)
        # An old tab can only add. It does not say when it last made a move or a choice.
        contents.saves = {
            key: old
            for key, old in contents.saves.items()
            if not any(save.contains(old) for save in self.saves.of_attempt(old))
        }
        contents.settings = {
            name: old for name, old in contents.settings.items() if not self.settings.stored(name)
        }
        self.merge(contents)
        for key, error in contents.failures.items():
            self.store.keep_unreadable(key, entries[key], error)
        for key in entries:
            self.store.write(key, None)


def _games_with_wins(keys: Iterable[str]) -> set[str]:
    return {key.split("/")[1] for key in keys if key.startswith(_OF_WINS)}
