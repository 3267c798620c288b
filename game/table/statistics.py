"""Figures worked out from a game's results."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from game.table.documents import Json
from game.table.records import Result

RECENT = 20


def summary(history: Sequence[Result]) -> Json:
    """`history` runs from the oldest result to the newest."""
    wins = [result for result in history if result.won]
    streaks = (len(list(run)) for won, run in groupby(history, lambda result: result.won) if won)
    return {
        "played": len(history),
        "won": len(wins),
        "win_rate": round(100 * len(wins) / len(history)) if history else None,
        "streak": len(list(takewhile(lambda result: result.won, reversed(history)))),
        "longest_streak": max(streaks, default=0),
        "best_ms": min((win.elapsed_ms for win in wins), default=None),
        "fewest_moves": min((win.moves for win in wins), default=None),
        "most_home": max((result.home for result in history), default=None),
        "recent": [result._asdict() for result in history[-RECENT:]],
    }


def new_bests(earlier: Json, now: Json) -> list[str]:
    """What a win has improved, given the summaries from before and after it."""
    if not earlier["won"]:
        return ["Your first win"] if now["won"] else []
    labels = {
        "best_ms": "New best time",
        "fewest_moves": "Fewest moves yet",
        "longest_streak": "Longest streak yet",
    }
    return [label for figure, label in labels.items() if now[figure] != earlier[figure]]
