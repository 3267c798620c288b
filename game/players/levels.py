"""How hard a deal is, judged by how a simple player fares in it."""

from random import Random
from typing import NamedTuple

from game.games.crescent.rules import Crescent
from game.games.freecell.rules import BAKERS_GAME, EIGHT_OFF, SEAHAVEN_TOWERS, FreeCell
from game.games.klondike.rules import Klondike
from game.games.pyramid.rules import Pyramid
from game.games.spider.rules import Spider
from game.games.tripeaks.rules import TriPeaks
from game.players import player_for
from game.rules.game import Game


class Scale(NamedTuple):
    """A deal's rating is the simple player's number of wins in `tries` games of it."""

    tries: int
    # Ratings, both ends included. The gaps keep luck in the tries from mixing up the levels.
    hard_up_to: int
    medium: tuple[int, int]
    easy_from: int
    by_progress: bool = False  # where the player next to never wins, its progress is summed instead


SCALES: dict[Game, Scale] = {
    FreeCell(): Scale(20, 0, (7, 14), 19),
    FreeCell(cells=3): Scale(20, 0, (4, 10), 15),
    FreeCell(cells=2): Scale(8, 0, (1, 3), 5),
    BAKERS_GAME: Scale(20, 0, (3, 9), 13),
    EIGHT_OFF: Scale(20, 0, (7, 14), 19),
    SEAHAVEN_TOWERS: Scale(20, 0, (3, 9), 13),
    Crescent(): Scale(12, 0, (3, 4), 8),
    Crescent(classic=True): Scale(6, 348, (378, 420), 450, by_progress=True),
    Klondike(): Scale(24, 0, (4, 15), 22),
    Klondike(draw=3): Scale(32, 0, (4, 9), 14),
    Spider(): Scale(24, 2, (6, 10), 20),
    Spider(suits=2): Scale(10, 150, (210, 260), 350, by_progress=True),
    Spider(suits=4): Scale(6, 72, (84, 99), 114, by_progress=True),
    TriPeaks(): Scale(40, 4, (14, 24), 34),
    Pyramid(): Scale(32, 2, (8, 20), 28),
}


def rated_level(game: Game, deal: int) -> str:
    """Of a deal that can be won. It is just "winnable" between levels, or with no scale."""
    if not (scale := SCALES.get(game.without_id())):
        return "winnable"
    play, opening, random = player_for(game), game.deal(deal), Random(deal).random
    games = (play(game, opening, random) for _ in range(scale.tries))
    rating = sum(played.progress if scale.by_progress else played.won for played in games)
    if rating >= scale.easy_from:
        return "easy"
    if rating <= scale.hard_up_to:
        return "hard"
    return "medium" if scale.medium[0] <= rating <= scale.medium[1] else "winnable"
