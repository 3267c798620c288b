"""Moves and counts in words."""

from game.boards import is_entered
from game.rules import Game, Move, Position


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def deal_name(deal: int) -> str:
    return "your position" if is_entered(deal) else f"deal #{deal}"


def action_label(game: Game, move: Move) -> str:
    return next(action.label for action in game.action_buttons if action.name == move.action)


def journey(game: Game, position: Position, move: Move) -> str:
    """As in "the 7 of hearts to column 3"."""
    more = f" and {move.cards - 1} more" if move.cards > 1 else ""
    return f"the {position.moved_card(move).name}{more} to {game.piles[move.target].label}"


def instruction(game: Game, position: Position, move: Move) -> str:
    """As in "Move the 7 of hearts to column 3"."""
    return action_label(game, move) if move.action else f"Move {journey(game, position, move)}"
