"""Things in words."""

from game.boards import is_entered
from game.rules import Game


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def deal_name(deal: int) -> str:
    return "your position" if is_entered(deal) else f"deal #{deal}"


def full_name(game: Game, deal: int) -> str:
    return f"{game.title}, your position" if is_entered(deal) else f"{game.title} #{deal}"


def caveat(game: Game) -> str:
    """Said wherever the solver's advice appears."""
    return "The solver sees face-down cards." if game.hides_cards else ""
