"""Which game comes to the table when a player follows a link or asks for a deal."""

import os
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
        if link.new:
            return self.new_game(game, current)
        if current and link.deal in (None, current.deal):
            return Dealt(current)
        if link.deal is None:
            return self.new_game(game, None)
        session = library.shelf.restore(game, link.deal) or Session(game, link.deal)
        return self._replace(current, session)

    def new_game(self, game: Game, current: Session | None) -> Dealt:
        extended = self._library.settings["extended_deals"]
        while True:
            deal = random_deal(game.last_extended_deal if extended else game.last_deal)
            if not self._library.shelf.find(game, deal):
                return self.choose(game, deal, current)

    def choose(self, game: Game, deal: int, current: Session | None) -> Dealt:
        """Give up the current game for a deal. That starts afresh, unless it is still open."""
        library = self._library
        if current and current.deal != deal:
            library.record(current)
        save = library.shelf.find(game, deal)
        still_open = save and not library.result_of(save) and library.shelf.restore(game, deal)
        return self._replace(current, still_open or Session(game, deal))

    def restart(self, current: Session) -> Dealt:
        """The same attempt goes on from the start, so restarting is not a loss."""
        result = self._library.result_of(current)
        if (result and result.won) or not current.started:
            return Dealt(Session(current.game, current.deal))
        return Dealt(Session(current.game, current.deal, current.attempt, current.restarts + 1))

    def _replace(self, current: Session | None, session: Session) -> Dealt:
        if not current or current.deal == session.deal:
            return Dealt(session)
        self._library.shelf.put(session)
        self._library.make_way(current)
        return Dealt(session, bool(current.turns) and not current.won)
