"""My games, and the way back to the game that was left."""

from contextlib import suppress

from game.core.messages import _
from game.errors import InputError
from game.storage.saves.save import Save
from game.storage.store import UNREADABLE
from game.table.table import Table
from game.table.views.board import drawing
from game.table.views.game_lists import game_lists

_CHANGED = _("That game has just changed in another tab, so it was left alone.")


def my_games(table: Table) -> None:
    table.events["my_games"] = game_lists(table.data, table.attempts)


def draw_saved(table: Table, key: str) -> None:
    """One at a time, since its moves have to be replayed. Resuming a damaged one says why not."""
    if save := table.data.saves.get(key):
        with suppress(InputError):
            table.events["drawing"] = drawing(save.game, save.restore().position)


def resume_saved(table: Table, key: str) -> None:
    save = table.data.saves.get(key)
    if not save:
        raise InputError(_CHANGED)
    _resume(table, save)


def go_back(table: Table) -> None:
    if way_back := table.attempts.way_back:
        _resume(table, way_back.save)


def discard(table: Table, keys: list[str]) -> None:
    data, dealing = table.data, table.session.dealing
    saves = [save for key in keys if (save := data.saves.get(key))]
    unreadable = [key for key in keys if key.startswith(UNREADABLE)]
    table.attempts.discard(saves)
    for key in unreadable:
        data.store.write(key, None)
    if table.session.dealing != dealing:
        table.interrupt()
        table.show_game()
    if len(saves) + len(unreadable) < len(keys):
        raise InputError(_CHANGED)


def _resume(table: Table, save: Save) -> None:
    if dealt := table.dealer.resume(save):
        table.switch(dealt)
