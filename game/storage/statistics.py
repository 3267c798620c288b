"""Figures worked out from a game's results."""

from typing import NamedTuple, TypedDict

from game.rules import Game
from game.storage.results import History


class Figures(TypedDict):
    played: int
    won: int
    win_rate: int | None
    streak: int
    longest_streak: int
    best_ms: int | None
    fewest_moves: int | None
    most_home: int | None
    best_score: int | None
    clean_wins: int


class Bests(NamedTuple):
    """Of the wins. None where there has been none."""

    ms: int | None
    moves: int | None


class Streaks(NamedTuple):
    current: int
    longest: int


def figures(history: History) -> Figures:
    wins, in_a_row, best = sum(history.column("won")), streaks(history), bests(history)
    return {
        "played": len(history),
        "won": wins,
        "win_rate": round(100 * wins / len(history)) if history else None,
        "streak": in_a_row.current,
        "longest_streak": in_a_row.longest,
        "best_ms": best.ms,
        "fewest_moves": best.moves,
        "most_home": max(history.column("home"), default=None),
        "best_score": best_score(history),
        "clean_wins": list(history.of_wins("clean")).count(True),
    }


def bests(history: History) -> Bests:
    return Bests(*(min(history.of_wins(field), default=None) for field in ("elapsed_ms", "moves")))


def best_score(history: History) -> int | None:
    """A lost game's counts too, as it is all that most games of some kinds come to."""
    return max(set(history.column("score")) - {None}, default=None)


def streaks(history: History) -> Streaks:
    between_losses = bytes(history.column("won")).split(bytes([False]))
    return Streaks(len(between_losses[-1]), max(map(len, between_losses)))


def bests_by_kind(game: Game, history: History) -> dict[int, Bests]:
    """For each kind of deal that has been won, if the game has kinds."""
    kinds = sorted({game.deal_kind(deal) for deal in set(history.of_wins("deal"))} - {0})
    return {kind: bests(history.like(game, kind)) for kind in kinds}
