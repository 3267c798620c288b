"""The deals that the solver has won, with their levels, from a table that `build.py winnable`
writes. Looking a deal up takes no search, so New game never waits."""

import json
import pkgutil
from functools import cache
from pathlib import Path

from game.rules.game import Game

TABLE = Path(__file__).with_name("winnable.json")
LEVELS = ("easy", "medium", "hard")
# A game's row has a letter for each deal from 1: its level's first, or this if no win was found.
NOT_WON = "."
_LEVEL_OF = {level[0]: level for level in LEVELS}


@cache
def rows() -> dict[str, str]:
    # In a browser the package is a zip, which has no files to open.
    table: dict[str, str] = json.loads(pkgutil.get_data("game.deals", TABLE.name) or b"")
    return table


def row_name(game: Game) -> str:
    """Klondike's rows also serve it with Vegas scoring, which Games once listed."""
    return game.id.removesuffix("-vegas")


def _row(game: Game) -> str:
    return rows().get(row_name(game), "")


@cache
def winnable_deals(game: Game, level: str = "winnable") -> tuple[int, ...]:
    """Those of one of the `LEVELS`, or else all of them."""
    wanted = level[0] if level in LEVELS else set(_row(game)) - {NOT_WON}
    return tuple(deal for deal, letter in enumerate(_row(game), 1) if letter in wanted)


def levels_in(game: Game) -> list[str]:
    """Those that `winnable_deals` has any for. Every start asks, so this lists no deals."""
    row = _row(game)
    rated = [level for level in LEVELS if level[0] in row]
    return [*rated, "winnable"] if row.strip(NOT_WON) else []


def level_of(game: Game, deal: int) -> str:
    """One of the `LEVELS`, or "" for a deal that has none or is not in the table."""
    return _LEVEL_OF.get(_row(game)[deal - 1 : deal], "")
