"""The games, by id."""

from game.errors import InputError, quoted
from game.games.crescent import Crescent
from game.games.freecell import FreeCell
from game.games.hanoi import Hanoi
from game.games.klondike import Klondike
from game.games.pyramid import Pyramid
from game.games.spider import Spider
from game.games.tripeaks import TriPeaks
from game.rules import Game

_ALL = (
    FreeCell(),
    Crescent(),
    Crescent(classic=True),
    Klondike(1),
    Klondike(3),
    Klondike(1, vegas=True),
    Klondike(3, vegas=True),
    Spider(1),
    Spider(2),
    Spider(4),
    TriPeaks(),
    Pyramid(),
    Hanoi(),
)
GAMES: dict[str, Game] = {game.id: game for game in _ALL}
# Each game once, in its first variant.
FAMILIES: dict[str, Game] = {game.id: game for game in _ALL if game.id == game.family}
DEFAULT_GAME = GAMES["freecell"]


def find_game(game_id: str) -> Game:
    try:
        return GAMES[game_id.strip().lower()]
    except KeyError:
        raise InputError(
            f"There is no game called {quoted(game_id)}. The games are {', '.join(GAMES)}."
        ) from None
