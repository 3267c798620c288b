"""Kinds of mistake, and which of them a player makes often enough to be told."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from game.core.position import DRAW, Move, Position
from game.rules.game import Game

FEWEST_MISTAKES = 3  # of one kind, each in a game of its own
MOST_HABITS = 3
FEWEST_GAMES_FOR_A_TREND = 10

Habit = Literal[
    "last_cell",
    "uses_cell",
    "fills_space",
    "sends_home",
    "plays_waste",
    "builds",
    "wrong_card",
    "draws_past",
    "deals_row",
    "reshuffles",
]
Trend = Literal["rarer", "commoner", "steady", "unknown"]


def habit_of(game: Game, position: Position, move: Move) -> Habit:
    """From what the player did. A review's cause is read from the better line, and so gives one
    habit many names."""
    if move.action:
        drawing: Habit = "deals_row" if game.rules.deals_rows else "draws_past"
        return drawing if move == DRAW else "reshuffles"
    if game.rules.clears_tableau:
        return "wrong_card"
    if game.ends_at_home(move):
        return "sends_home"
    if move.target in game.cell_piles:
        is_last = sum(not position.piles[cell] for cell in game.cell_piles) == 1
        return "last_cell" if is_last else "uses_cell"
    if not position.piles[move.target]:
        return "fills_space"
    return "plays_waste" if game.kinds[move.source] == "waste" else "builds"


def commonest(mistakes: Iterable[str]) -> list[tuple[str, int]]:
    counted = Counter(mistakes).most_common(MOST_HABITS)
    return [(habit, count) for habit, count in counted if count >= FEWEST_MISTAKES]


def trend(games: Sequence[bool]) -> Trend:
    """Of whether each game had the mistake, the oldest first. It takes half or twice as many in the
    later half, and a difference that would be a habit by itself.

    >>> trend([True, False] * 3 + [False] * 6), trend([True, False] * 6), trend([True] * 4)
    ('rarer', 'steady', 'unknown')
    """
    if len(games) < FEWEST_GAMES_FOR_A_TREND:
        return "unknown"
    half = len(games) // 2
    earlier, later = sum(games[:half]), sum(games[-half:])
    if abs(earlier - later) < max(FEWEST_MISTAKES, min(earlier, later)):
        return "steady"
    return "rarer" if later < earlier else "commoner"
