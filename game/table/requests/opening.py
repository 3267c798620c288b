"""Setting the table from what is stored and the address that the player came by."""

from collections.abc import Mapping

from game.errors import InputError
from game.table.backup import recover
from game.table.dealer import Dealer
from game.table.library import Library
from game.table.links import Link, read_link
from game.table.playback import Playback
from game.table.requests.registry import dispatch
from game.table.table import Table


def open_table(stored: Mapping[str, str | None], query: str, fragment: str = "") -> Table:
    library = Library()
    library.absorb(stored)
    recover(library)
    try:
        link, complaint = read_link(query, fragment), ""
    except InputError as error:
        link, complaint = Link(), str(error)
    table = Table(library, Dealer(library).follow(link))
    table.message = complaint
    if link.moves:
        session = table.session
        table.playback = Playback("Replay", session.game, session.positions[0], link.moves, 0)
    if link.new:
        dispatch(table, "new_game", None, {})
    return table
