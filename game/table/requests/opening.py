"""Setting the table from what is stored and the address that the player came by."""

from base64 import b64decode
from gettext import GNUTranslations
from io import BytesIO

from game.core.messages import use_catalogue
from game.errors import InputError
from game.storage.player_data import PlayerData
from game.storage.saves.attempts import Attempts
from game.table.dealer import Dealer
from game.table.links import Link, read_link
from game.table.protocol import Entries
from game.table.requests.by_link import take_up, unless_own
from game.table.requests.deals import deal_instead_of
from game.table.table import Table


def open_table(
    stored: Entries,
    query: str,
    fragment: str = "",
    attempt: str = "",
    came_from: str = "",
    catalogue: str = "",
    today: str = "",
    mouse: bool = False,
) -> Table:
    """`Dealer.follow` explains `attempt` and `came_from`. `catalogue` is a .mo file in base64."""
    if catalogue:
        use_catalogue(GNUTranslations(BytesIO(b64decode(catalogue))))
    data = PlayerData()
    data.absorb(stored)
    data.settings.defaults["classic_stock"] = mouse  # there is no thumb to put it under
    try:
        link = unless_own(data, read_link(query, fragment))
    except InputError as error:
        link = Link(complaint=error.message)
    dealer = Dealer(data)
    dealt = dealer.follow(link, attempt, came_from)
    left = next(iter(dealer.last_played(attempt or came_from)), None)
    table = Table(data, Attempts(data, dealt, left))
    table.attempts.today = today
    take_up(table, link)
    # A sequence that has never been played opens on its first deal, which is new already.
    if link.new and (dealt.save.key or not table.session.game.deal_sequence):
        deal_instead_of(table, left)
    return table
