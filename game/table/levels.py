"""Which deals New game picks from."""

from game.coach.difficulty import LEVELS, scale_for
from game.games import variant_of
from game.rules import Game
from game.storage.settings import Settings, checked


def offered(game: Game) -> list[str]:
    if game.deal_sequence:
        return []
    return [*(LEVELS if scale_for(game) else ()), "winnable", "any"]


def level(settings: Settings, game: Game) -> str:
    """Games that are mostly lost have a choice of their own, with a kinder default."""
    if variant_of(game).mostly_lost:
        return "any" if settings["lost_deals"] else "winnable"
    chosen = str(settings["deals"])
    return "winnable" if chosen in LEVELS and offered(game) and not scale_for(game) else chosen


def set_level(settings: Settings, game: Game, chosen: object) -> None:
    if variant_of(game).mostly_lost:
        settings["lost_deals"] = checked("deals", chosen) == "any"
    else:
        settings["deals"] = chosen
