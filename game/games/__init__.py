"""The games, by id."""

from game.errors import InputError, quoted
from game.games.crescent import Crescent
from game.games.freecell import FreeCell
from game.rules import Game

GAMES: dict[str, Game] = {
    game.id: game for game in (FreeCell(), Crescent(), Crescent(classic=True))
}
DEFAULT_GAME = GAMES["freecell"]


def find_game(game_id: str) -> Game:
    try:
        return GAMES[game_id.strip().lower()]
    except KeyError:
        raise InputError(
            f"There is no game called {quoted(game_id)}. The games are {', '.join(GAMES)}."
        ) from None
