"""My games, and the way back to the game that was left."""

from game.errors import InputError
from game.table.my_games import sections
from game.table.requests.registry import request
from game.table.save import Save
from game.table.store import UNREADABLE
from game.table.table import Table

_CHANGED = "That game has just changed in another tab, so it was left alone."


@request("aside")
def my_games(table: Table) -> None:
    table.events["my_games"] = sections(table.library, table.attempts)


@request("change")
def resume_saved(table: Table, key: str) -> None:
    save = table.library.shelf.get(key)
    if not save:
        raise InputError(_CHANGED)
    _resume(table, save)


@request("change")
def go_back(table: Table) -> None:
    if way_back := table.attempts.way_back:
        _resume(table, way_back.save)


@request("aside")
def discard(table: Table, keys: list[str]) -> None:
    library, run = table.library, table.session.run
    saves = [save for key in keys if (save := library.shelf.get(key))]
    unreadable = [key for key in keys if key.startswith(UNREADABLE)]
    table.attempts.discard(saves)
    for key in unreadable:
        library.store.write(key, None)
    if table.session.run != run:
        table.interrupt()
        table.seat()
    if len(saves) + len(unreadable) < len(keys):
        raise InputError(_CHANGED)


def _resume(table: Table, save: Save) -> None:
    if dealt := table.dealer.resume(save):
        table.switch(dealt)
