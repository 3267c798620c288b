"""Which game a link or a deal number leads to."""

import os
from collections.abc import Iterator
from itertools import count, islice

from game.deals.winnable import LEVELS, level_of, winnable_deals
from game.games import DEFAULT_GAME, variant_of
from game.rules.game import Game
from game.storage.player_data import PlayerData
from game.storage.saves.save import Dealt, Save
from game.storage.saves.saved_games import resumed_first
from game.storage.session import Session
from game.table.levels import level, offered
from game.table.links import NO_LINK, Link

LAST_SHORT_DEAL = 999_999  # a number that can be read out to a friend
MOST_DRAWS = 20


def random_deal(last: int) -> int:
    return int.from_bytes(os.urandom(12)) % last + 1


class Dealer:
    def __init__(self, data: PlayerData) -> None:
        self._data = data
        self._saves = data.saves

    def follow(self, link: Link, attempt: str = "", came_from: str = "") -> Dealt:
        """`attempt` is the one that this page showed before it was reloaded, and `came_from` the
        last that its tab showed at all."""
        played = self.last_played(came_from)
        game = _game_of(link, played)
        if link.deal:
            saves = [save for save in self._saves.at(game, link.deal) if _serves(save, link)]
            saves = [save for save in saves if save.attempt == attempt] or resumed_first(saves)
        else:
            saves = [save for save in played if save.game is game][:1]
            if saves and saves[0] is not played[0] and self._gives_way_to_level(saves[0]):
                saves = []
        if resumed := self._resume_first(saves):
            return resumed
        deal = link.deal or next(iter(game.deal_sequence), 0) or self.fresh_deal(game)
        return self.choose(game, deal, link)

    def last_played(self, came_from: str) -> list[Save]:
        """Every saved game: this tab's attempt first, and then the latest in any tab."""
        return sorted(self._saves.recent(), key=lambda save: save.attempt != came_from)

    def choose(self, game: Game, deal: int, link: Link = NO_LINK) -> Dealt:
        """The deal as it was left, unless that was won."""
        saves = (s for s in self._saves.at(game, deal) if not s.won and _serves(s, link))
        return self._resume_first(resumed_first(saves)) or Dealt.new(
            Session(game, deal, link.board)
        )

    def resume(self, save: Save) -> Dealt | None:
        session = self._saves.restore(save)
        return Dealt(session, save) if session else None

    def fresh_deal(self, game: Game) -> int:
        """A random deal of the chosen level, and if it can be, not one that is in progress."""
        drawn = list(islice(self._random_deals(game), MOST_DRAWS))
        return next((deal for deal in drawn if not self._saves.at(game, deal)), drawn[0])

    def _random_deals(self, game: Game) -> Iterator[int]:
        settings = self._data.settings
        if (wanted := level(settings, game)) != "any" and (known := winnable_deals(game, wanted)):
            # There are few enough of these to come round again, so played ones wait their turn.
            played = set(self._data.records.of(game).in_any_order().values_of("deal"))
            deals = [deal for deal in known if deal not in played] or known
            return (deals[random_deal(len(deals)) - 1] for _ in count())
        is_extended = (
            settings["extended_deals"] and game.rules.last_extended_deal > game.rules.last_deal
        )
        last = (
            game.rules.last_extended_deal
            if is_extended
            else min(game.rules.last_deal, LAST_SHORT_DEAL)
        )
        return (random_deal(last) for _ in count())

    def _gives_way_to_level(self, save: Save) -> bool:
        """Whether a deal was merely left on the table, before another level was chosen."""
        settings, game = self._data.settings, save.game
        in_order = settings["in_order"] and variant_of(game).series
        if in_order or save.turns or save.restarts or save.daily or save.challenge or save.board:
            return False
        wanted = level(settings, game)
        return wanted in LEVELS and wanted in offered(game) and level_of(game, save.deal) != wanted

    def _resume_first(self, saves: list[Save]) -> Dealt | None:
        """Only the first is tried, so that no pile of damaged games can hold up a start."""
        return self.resume(saves[0]) if saves else None


def _serves(save: Save, link: Link) -> bool:
    """An attempt that is won already cannot go on to win another day's deal or challenge."""
    same_purpose = link.daily in ("", save.daily) and link.challenge in ("", save.challenge)
    return same_purpose or not save.won


def _game_of(link: Link, played: list[Save]) -> Game:
    if link.puzzle and played:
        return played[0].game
    if link.game and not link.any_variant:
        return link.game
    games = (save.game for save in played)
    if link.game:
        family = variant_of(link.game).family
        games = (game for game in games if variant_of(game).family is family)
    return next(games, link.game or DEFAULT_GAME)
