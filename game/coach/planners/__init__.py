"""Planners choose the hint while anything is left to chance. They get a position as seen.

A planner is a module with `SUPPORTED`, the rules that it knows, and `plan(game, seen)`, a search
for `Plans`. It may have `find_progress(game, seen)`, and `weights_for(game)` for the tuner.
"""

from importlib import import_module
from types import ModuleType

from game.games.crescent.rules import Crescent
from game.games.klondike.rules import Klondike
from game.games.pyramid.rules import Pyramid
from game.games.spider.rules import Spider
from game.games.tripeaks.rules import TriPeaks
from game.rules.game import Game

# By name, so that each is imported only when first needed and the app starts sooner.
_PLANNERS: dict[type[Game], str] = {
    Crescent: "crescent",
    Klondike: "klondike",
    Pyramid: "pyramid",
    Spider: "spider",
    TriPeaks: "tripeaks",
}


def planner_for(game: Game) -> ModuleType:
    """The family's planner if it lists these very rules, or else the plain one."""
    if name := _PLANNERS.get(type(game)):
        planner = import_module(f"{__name__}.{name}")
        if game.without_id() in planner.SUPPORTED:
            return planner
    return import_module(f"{__name__}.plain")
