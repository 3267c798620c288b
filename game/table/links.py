"""Addresses of deals. Boards and moves go after `#`, which a browser never sends to a host."""

from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import parse_qs, quote_plus

from game.boards import board_number, read_board
from game.deals import parse_deal
from game.errors import InputError
from game.games import DEFAULT_GAME, find_game, variant_of
from game.messages import _, ngettext, sentences
from game.position import Move, Position
from game.rules import Game
from game.session import MAX_TURNS, Session

MAX_QUERY = 2_000
MAX_FRAGMENT = 200_000


class Link(NamedTuple):
    """What an address asks for. Whatever it leaves out means "as I left it"."""

    game: Game | None = None
    deal: int | None = None
    new: bool = False
    board: str = ""
    moves: tuple[Move, ...] = ()
    written_moves: tuple[str, ...] = ()
    any_variant: bool = False  # whichever variant of the game was last played


def read_link(query: str, fragment: str = "") -> Link:
    """Read the parts of an address from `?` and from `#` on.

    >>> read_link("?deal=617").game.id
    'freecell'
    """
    for part, limit in ((query, MAX_QUERY), (fragment, MAX_FRAGMENT)):
        if len(part) > limit:
            raise InputError(
                ngettext(
                    "That link is too long: the limit is {count} character.",
                    "That link is too long: the limit is {count} characters.",
                    limit,
                )
            )
    given = parse_qs(query.removeprefix("?"), keep_blank_values=True)
    private = parse_qs(fragment.removeprefix("#"))
    named = given.get("game") or given.get("family")
    game = find_game(named[0]) if named else None
    if "deal" not in given and "board" not in private:
        return Link(game, new="new" in given, any_variant="game" not in given)
    game, board = game or DEFAULT_GAME, ""
    if "board" in private:
        start = read_board(game, private["board"][0])
        board = game.diagram(start)
        deal = board_number(board)
    else:
        deal = parse_deal(game, given["deal"][0])
        start = game.deal(deal)
    written = private.get("moves", [""])[0].replace(",", " ").split()
    moves = _read_moves(game, start, written)
    return Link(game, deal, board=board, moves=moves, written_moves=tuple(written))


def _read_moves(game: Game, position: Position, written: list[str]) -> tuple[Move, ...]:
    if len(written) > MAX_TURNS:
        raise InputError(
            ngettext(
                "That replay is too long: the limit is {count} move.",
                "That replay is too long: the limit is {count} moves.",
                MAX_TURNS,
            )
        )
    moves = []
    for number, notation in enumerate(written, 1):
        try:
            moves.append(game.parse_move(position, notation))
        except InputError as error:
            where = _("That link's replay breaks at move {number}.", number=number)
            raise InputError(sentences(where, error.message)) from None
        position = game.apply(position, moves[-1])
    return tuple(moves)


def address(session: Session) -> str:
    if session.board:
        return f"?game={session.game.id}#board={quote_plus(session.board, safe=':')}"
    return f"?game={session.game.id}&deal={session.deal}"


def replay_address(session: Session, written_moves: Iterable[str]) -> str:
    moves = "+".join(written_moves)
    return address(session) + (f"{'&' if session.board else '#'}moves={moves}" if moves else "")


def addresses_of_latest(session: Session) -> list[str]:
    """The addresses that lead to a deal while it is the last one played."""
    bare = [f"?deal={session.deal}"] if session.game is DEFAULT_GAME else []
    # A deal's own address prefers the player's own game to one that they took over.
    of_deal = [] if session.assisted else [address(session), *bare]
    return ["", f"?game={session.game.id}", *of_deal]


def page_links(game: Game) -> dict[str, str]:
    family = variant_of(game).family.id
    return {
        "guide": f"guides/{family}.html",
        "faq": f"guides/{family}-faq.html",
        "play": f"?game={game.id}&new",
    }
