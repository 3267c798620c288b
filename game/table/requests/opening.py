"""Setting the table from what is stored and the address that the player came by."""

from collections.abc import Mapping

from game.errors import InputError
from game.table.attempts import Attempts
from game.table.dealer import Dealer
from game.table.library import Library
from game.table.links import Link, read_link, replay_address
from game.table.playback import Playback
from game.table.requests.dealing import deal_instead_of
from game.table.table import Table


def open_table(
    stored: Mapping[str, str | None],
    query: str,
    fragment: str = "",
    attempt: str = "",
    came_from: str = "",
) -> Table:
    """The last two name attempts, as `Dealer.follow` explains."""
    library = Library()
    library.absorb(stored)
    try:
        link, complaint = read_link(query, fragment), ""
    except InputError as error:
        link, complaint = Link(), str(error)
    dealer = Dealer(library)
    dealt = dealer.follow(link, attempt, came_from)
    left = next(iter(dealer.last_played(attempt or came_from)), None)
    table = Table(library, Attempts(library, dealt, left))
    table.message = complaint
    session = table.session
    if link.moves:
        table.playback = Playback("Replay", session.game, session.positions[0], link.moves, 0)
        table.playback.address = replay_address(session, link.written_moves)
    # A ladder that has never been played is on its first rung, which is new already.
    if link.new and (dealt.save.key or not session.game.ladder):
        table.begin(deal_instead_of(table, left))
    return table
