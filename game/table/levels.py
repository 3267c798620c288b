"""Which deals New game picks from."""

from game.core.messages import NOTHING, Message, _
from game.deals.winnable import LEVELS, level_of, levels_in
from game.games import variant_of
from game.rules.game import Game
from game.storage.settings import Settings, checked

NAMES = {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}


def offered(game: Game) -> list[str]:
    known = levels_in(game)
    return [*known, "any"] if known else []


def level(settings: Settings, game: Game) -> str:
    """The player's choice holds in every game, as nearly as each can keep to it. Games that are
    mostly lost have a choice of their own, so that Any elsewhere does not spoil them."""
    variant = variant_of(game)
    if variant.mostly_lost:
        return "any" if settings["lost_deals"] else "winnable"
    if variant.plain_shuffle and not settings.is_chosen("deals"):
        return "any"
    chosen = str(settings["deals"])
    return "winnable" if offered(game) and chosen not in offered(game) else chosen


def set_level(settings: Settings, game: Game, chosen: object) -> None:
    if variant_of(game).mostly_lost:
        settings["lost_deals"] = checked("deals", chosen) == "any"
    else:
        settings["deals"] = chosen


def shown_level(settings: Settings, game: Game, deal: int) -> Message:
    """A deal's own level. A game that shows Solvable has one only for a player who chose one."""
    shows_solvable = "solvable" in variant_of(game).presentation.more_figures
    if shows_solvable and level(settings, game) not in LEVELS:
        return NOTHING
    return NAMES.get(level_of(game, deal), NOTHING)
