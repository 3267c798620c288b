"""Addresses of deals."""

from typing import NamedTuple
from urllib.parse import parse_qs

from game.deals import parse_deal
from game.errors import InputError
from game.games import DEFAULT_GAME, find_game
from game.rules import Game

MAX_QUERY = 2_000


class Link(NamedTuple):
    """What an address asks for. Whatever it leaves out means "as I left it"."""

    game: Game | None = None
    deal: int | None = None
    new: bool = False


def read_link(query: str) -> Link:
    """Read the part of an address from `?` on.

    >>> read_link("?deal=617").game.id
    'freecell'
    """
    if len(query) > MAX_QUERY:
        raise InputError(f"That link is too long: the limit is {MAX_QUERY:,} characters.")
    given = parse_qs(query.removeprefix("?"), keep_blank_values=True)
    game = find_game(given["game"][0]) if "game" in given else None
    if "deal" not in given:
        return Link(game, new="new" in given)
    game = game or DEFAULT_GAME
    return Link(game, parse_deal(game, given["deal"][0]))


def address(game: Game, deal: int) -> str:
    return f"?game={game.id}&deal={deal}"


def addresses_of_latest(game: Game, deal: int) -> list[str]:
    """The addresses that lead to a deal while it is the last one played."""
    bare = [f"?deal={deal}"] if game is DEFAULT_GAME else []
    return ["", f"?game={game.id}", address(game, deal), *bare]


def page_links(game: Game) -> dict[str, str]:
    return {
        "guide": f"guides/{game.family}.html",
        "faq": f"guides/{game.family}-faq.html",
        "play": f"?game={game.id}&new",
    }
