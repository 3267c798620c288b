"""Which game a link or a deal number leads to."""

import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.games import DEFAULT_GAME
from game.rules import Game
from game.session import Session
from game.table.library import Library
from game.table.links import Link
from game.table.save import Save


class Dealt(NamedTuple):
    session: Session
    save: Save

    @classmethod
    def new(cls, session: Session) -> "Dealt":
        return cls(session, Save.of(session))


def random_deal(last: int) -> int:
    return int.from_bytes(os.urandom(12)) % last + 1


def resumed_first(saves: Iterable[Save]) -> list[Save]:
    """One deal's games. The deal leads to the first: the player's own, if they have one."""

    def rank(save: Save) -> tuple[bool, bool, int]:
        return save.unfinished, not save.assisted, save.touched

    return sorted(saves, key=rank, reverse=True)


class Dealer:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._shelf = library.shelf

    def follow(self, link: Link, attempt: str = "", came_from: str = "") -> Dealt:
        """`attempt` is the one that this page showed before it was reloaded, and `came_from` the
        last that its tab showed at all."""
        played = self.last_played(came_from)
        game = _game_of(link, played)
        if link.deal:
            saves = self._shelf.at(game, link.deal)
            saves = [save for save in saves if save.attempt == attempt] or resumed_first(saves)
        else:
            saves = [save for save in played if save.game is game]
        return self._resume_first(saves) or self.choose(
            game, link.deal or next(iter(game.ladder or self.unplayed(game))), link.board
        )

    def last_played(self, came_from: str) -> list[Save]:
        """Every saved game: this tab's attempt first, and then the latest in any tab."""
        return sorted(self._shelf.recent(), key=lambda save: save.attempt != came_from)

    def choose(self, game: Game, deal: int, board: str = "") -> Dealt:
        """The deal as it was left, unless that was won."""
        saves = resumed_first(save for save in self._shelf.at(game, deal) if not save.finished)
        return self._resume_first(saves) or Dealt.new(Session(game, deal, board))

    def resume(self, save: Save) -> Dealt | None:
        session = self._shelf.restore(save)
        return Dealt(session, save) if session else None

    def unplayed(self, game: Game) -> Iterator[int]:
        """Random deal numbers, other than those in progress."""
        extended = self._library.settings["extended_deals"]
        while True:
            deal = random_deal(game.last_extended_deal if extended else game.last_deal)
            if not self._shelf.at(game, deal):
                yield deal

    def _resume_first(self, saves: list[Save]) -> Dealt | None:
        """Only the first is tried, so that no pile of damaged games can hold up a start."""
        return self.resume(saves[0]) if saves else None


def _game_of(link: Link, played: list[Save]) -> Game:
    if link.game and not link.any_variant:
        return link.game
    games = (save.game for save in played)
    family = (game for game in games if not link.game or game.family == link.game.family)
    return next(family, link.game or DEFAULT_GAME)
