"""Figures worked out from a game's results."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import count, groupby, takewhile
from typing import Literal, TypedDict

from game.storage.records import Result

# Time zones span 26 hours, so a traveller may have won a day that is this far ahead.
_DAYS_AHEAD = 2

Best = Literal["first_win", "best_ms", "fewest_moves", "longest_streak"]


class Figures(TypedDict):
    played: int
    won: int
    win_rate: int | None
    streak: int
    longest_streak: int
    best_ms: int | None
    fewest_moves: int | None
    most_home: int | None


class Calendar(TypedDict):
    won: list[str]
    streak: int


def figures(history: Sequence[Result]) -> Figures:
    """`history` goes from the oldest result to the newest."""
    wins = [result for result in history if result.won]
    outcomes = [result.won for result in history]
    streaks = (len(list(in_a_row)) for won, in_a_row in groupby(outcomes) if won)
    return {
        "played": len(history),
        "won": len(wins),
        "win_rate": round(100 * len(wins) / len(history)) if history else None,
        "streak": len(list(takewhile(bool, reversed(outcomes)))),
        "longest_streak": max(streaks, default=0),
        "best_ms": min((win.elapsed_ms for win in wins), default=None),
        "fewest_moves": min((win.moves for win in wins), default=None),
        "most_home": max((result.home for result in history), default=None),
    }


def new_bests(earlier: Figures, now: Figures) -> list[Best]:
    """What a win has improved, given the figures from before and after it."""
    if not earlier["won"]:
        return ["first_win"] if now["won"] else []
    improved: dict[Best, bool] = {
        "best_ms": now["best_ms"] != earlier["best_ms"],
        "fewest_moves": now["fewest_moves"] != earlier["fewest_moves"],
        "longest_streak": now["longest_streak"] != earlier["longest_streak"],
    }
    return [best for best in improved if improved[best]]


def calendar_of(days_won: set[str], today: date) -> Calendar:
    """A streak still stands on a day whose deal has not been won yet."""
    recent = (today + timedelta(days) for days in range(_DAYS_AHEAD, -2, -1))
    last = next((day for day in recent if str(day) in days_won), today)
    streak = next(days for days in count() if str(last - timedelta(days)) not in days_won)
    return {"won": sorted(days_won), "streak": streak}
