"""A win as the text after a link's `#`, for a friend to beat. docs/formats.md has the format."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from game.core.messages import _
from game.core.position import Move
from game.errors import InputError
from game.games import variant_of
from game.rules.game import Game
from game.storage.session import MAX_TURNS, Session

FIELDS = ("time", "turns", "clean", "route", "check")
_LONGEST_ROUTE = 20 * MAX_TURNS  # in characters
_LONGEST_TIME = 10**12


class Challenge(NamedTuple):
    """The moves and the score come from replaying the route. The rest is taken on trust."""

    elapsed_ms: int
    clean: bool
    score: int
    turns: list[list[Move]]


def write_challenge(session: Session, clean: bool) -> str:
    route = zlib.compress(",".join(session.turns[: session.cursor]).encode(), 9)
    fields = urlencode(
        {
            "time": session.elapsed_ms,
            "turns": session.cursor,
            "clean": int(clean),
            "route": urlsafe_b64encode(route).decode().rstrip("="),
        }
    )
    return f"{fields}&check={_checksum(fields)}"


def challenge_in(fragment: str) -> str:
    """The part of a fragment that is a challenge, sound or not."""
    given = dict(parse_qsl(fragment, keep_blank_values=True))
    return urlencode({name: given[name] for name in FIELDS if name in given})


# The view asks at every move.
@lru_cache(maxsize=1)
def read_challenge(game: Game, deal: int, board: str, text: str) -> Challenge | InputError:
    """The error is returned, so that it is remembered too."""
    try:
        elapsed_ms, clean, turns = _unpacked(text)
    except (KeyError, ValueError, zlib.error):
        return InputError(_("The challenge in that link is cut short or damaged."))
    try:
        session = Session(game, deal, board)
        moves = [_play(session, turn) for turn in turns]
    except InputError:
        moves = []
    if not (moves and session.won):
        return InputError(_("The moves in that challenge do not win this deal."))
    return Challenge(elapsed_ms, clean, session.tally.score.points, moves)


def _checksum(fields: str) -> str:
    return f"{zlib.crc32(fields.encode(errors='replace')):08x}"


def _unpacked(text: str) -> tuple[int, bool, list[str]]:
    fields, _separator, check = text.partition("&check=")
    # Some sites add a parameter of their own with a second question mark.
    if not check.startswith(_checksum(fields)):
        raise ValueError(check)
    given = dict(parse_qsl(fields))
    route = zlib.decompressobj().decompress(
        urlsafe_b64decode(given["route"] + "=="), _LONGEST_ROUTE
    )
    turns, elapsed_ms = route.decode().split(","), int(given["time"])
    if len(turns) != int(given["turns"]) or not 0 <= elapsed_ms <= _LONGEST_TIME:
        raise ValueError(fields)
    return elapsed_ms, given["clean"] == "1", turns


def _play(session: Session, turn: str) -> list[Move]:
    game = session.game
    moves = list(game.parse_moves(session.position, turn.split(" ")))
    # Otherwise a whole game could be passed off as one move.
    is_plain = all(map(game.ends_at_home, moves[1:]))
    if not is_plain and moves != variant_of(game).advice.finish(session.position):
        raise InputError(_("The moves in that challenge do not win this deal."))
    session.play(moves)
    return moves
