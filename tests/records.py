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
    "heaps-and-rows": _YUKON._replace(columns=((1, 3),) * 7, stock="row"),
    "two-suits": _SPIDER._replace(columns=((2, 1),) * 7, decks=1, stock="row", notation="counted"),
    "golf-by-twos": _GOLF._replace(columns=face_up(3) * 7, wraps=True, draw=2),
}
UNLISTED = {name: Game(rules, name) for name, rules in _RECORDS.items()}
