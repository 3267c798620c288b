"""Records that no game in the registry has. They make the choices that it leaves out."""

from game.games import GAMES
from game.rules.game import Game
from game.rules.record import Rules, face_up

_FREECELL, _KLONDIKE, _SPIDER, _YUKON, _GOLF = (
    GAMES[name].rules for name in ("freecell", "klondike", "spider-2", "yukon", "golf")
)
_RECORDS = {
    "five-cells": _FREECELL._replace(cells=5),
    "whole-runs": _FREECELL._replace(lifts="run"),
    "wide": _FREECELL._replace(cells=3, columns=face_up(6, 6, *[5] * 8), spaces="kings"),
    "two-passes": _KLONDIKE._replace(draw=2, passes=2),
    "rows": Rules(columns=((2, 1),) * 7, spaces="kings", stock="row_over_spaces"),
    "in-suit": _YUKON._replace(builds="suit", comes_back=False),
    "over-spaces": _SPIDER._replace(stock="row_over_spaces", notation="counted"),
    "aces-home": Rules(
        columns=face_up(6) * 8, starts_home="AS AH AC AD", builds="any_suit", lifts="card"
    ),
    "golf-by-twos": _GOLF._replace(columns=face_up(3) * 7, wraps=True, draw=2),
}
UNLISTED = {name: Game(rules, name) for name, rules in _RECORDS.items()}
# Its endgames are too large to search in full.
TWO_DECKS = Game(Rules(columns=face_up(4) * 10, decks=2, builds="suit", stock="waste"), "two-decks")
