"""Which game comes to the table when a player follows a link or asks for a deal."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from game.games import DEFAULT_GAME
from game.rules import Game
from game.session import Session
from game.table.library import Library
from game.table.links import Link


class Dealt(NamedTuple):
    session: Session
    replaced_unfinished: bool = False


def random_deal(last: int) -> int:
    return int.from_bytes(os.urandom(12)) % last + 1


class Dealer:
    def __init__(self, library: Library) -> None:
        self._library = library

    def follow(self, link: Link) -> Dealt:
        """Links resume what they can, and the game that they replace is not counted as lost."""
        library = self._library
        current = library.latest(link.game)
        game = link.game or (current.game if current else DEFAULT_GAME)
        if current and link.deal in (None, current.deal):
            return Dealt(current)
        deal = link.deal or next(self.unplayed(game))
        session = library.shelf.restore(game, deal) or Session(game, deal, link.board)
        return self._replace(current, session)

    def unplayed(self, game: Game) -> Iterator[int]:
        """Random deal numbers, other than those in progress."""
        extended = self._library.settings["extended_deals"]
        while True:
            deal = random_deal(game.last_extended_deal if extended else game.last_deal)
            if not self._library.shelf.find(game, deal):
                yield deal

    def choose(self, current: Session, deal: int, board: str = "") -> Dealt:
        """Give up the current game for a deal. That starts afresh, unless it is still open."""
        library, game = self._library, current.game
        if current.deal != deal:
            library.record(current)
        save = library.shelf.find(game, deal)
        kept = library.shelf.restore(game, deal) if save and not library.result_of(save) else None
        return self._replace(current, kept if kept and not kept.won else Session(game, deal, board))

    def restart(self, current: Session) -> Dealt:
        """The same attempt goes on from the start, so restarting is not a loss."""
        result = self._library.result_of(current)
        goes_on = current.started and not (result and result.won)
        attempt, restarts = (current.attempt, current.restarts + 1) if goes_on else ("", 0)
        session = Session(current.game, current.deal, current.board, attempt, restarts)
        session.daily = current.daily
        return Dealt(session)

    def _replace(self, current: Session | None, session: Session) -> Dealt:
        if not current or current.deal == session.deal:
            return Dealt(session)
        self._library.shelf.put(session)
        self._library.make_way(current)
        return Dealt(session, bool(current.turns) and not current.won)
