"""Solvers that are faster than the general one, for a few sets of rules. Each has its own packed
copy of those, so for any others it could be wrong."""

from game.games import GAMES
from game.rules.game import Game


def _listed(*ids: str) -> list[Game]:
    return [GAMES[game_id] for game_id in ids]


# By the name of its module, which is imported only when first needed so that the app starts sooner.
SERVED: dict[str, list[Game]] = {
    "crescent": [
        game.with_rules(reshuffles=count)
        for game in _listed("crescent", "crescent-classic")
        for count in range(4)
    ],
    "freecell": _listed("freecell", "bakers", "eight-off", "seahaven")
    + [GAMES["freecell"].with_rules(cells=cells) for cells in range(4)],
    "hanoi": _listed("hanoi"),
    "klondike": _listed("klondike", "klondike-3"),
    "pyramid": [GAMES["pyramid"].with_rules(passes=passes) for passes in (1, 2, 3)],
    "spider": [
        game.with_rules(stock=stock)
        for game in _listed("spider", "spider-2", "spider-4")
        for stock in ("row", "row_over_spaces")
    ],
}


def serving(game: Game, served: dict[str, list[Game]]) -> str | None:
    """The name under which these very rules are listed, however they are scored."""
    names = (
        name for name, games in served.items() for other in games if other.unscored == game.unscored
    )
    return next(names, None)
