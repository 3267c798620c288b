"""Figures worked out from a game's results."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypedDict

from game.rules.game import Game
from game.storage.records.results import History


class Figures(TypedDict):
    played: int
    won: int
    win_rate: int | None
    streak: int
    longest_streak: int
    most_home: int | None
    best_score: int | None
    clean_wins: int


class Bests(NamedTuple):
    """The time and the moves are of wins. A lost game's score counts too, as it is all that most
    games of some kinds come to."""

    ms: int | None
    moves: int | None
    score: int | None


class Streaks(NamedTuple):
    current: int
    longest: int


def figures(history: History) -> Figures:
    outcomes = history.values_of("won")
    wins, in_a_row, best = sum(outcomes), streaks(outcomes), bests(history)
    return {
        "played": len(history),
        "won": wins,
        "win_rate": win_rate(wins, len(history)),
        "streak": in_a_row.current,
        "longest_streak": in_a_row.longest,
        "most_home": max(history.values_of("home"), default=None),
        "best_score": best.score,
        "clean_wins": list(history.of_wins("clean")).count(True),
    }


def win_rate(wins: int, played: int) -> int | None:
    """Only a record with no loss reads 100%, and only one with no win 0%."""
    if not played:
        return None
    rate = round(100 * wins / played)
    return min(max(rate, 1), 99) if 0 < wins < played else rate


def bests(history: History) -> Bests:
    return Bests(
        min(history.of_wins("elapsed_ms"), default=None),
        min(history.of_wins("moves"), default=None),
        _best(max, history.values_of("score")),
    )


def best_of(parts: Sequence[Bests]) -> Bests:
    return Bests(
        _best(min, (part.ms for part in parts)),
        _best(min, (part.moves for part in parts)),
        _best(max, (part.score for part in parts)),
    )


def _best(choose: Callable[[list[int]], int], values: Iterable[int | None]) -> int | None:
    known = [value for value in set(values) if value is not None]
    return choose(known) if known else None


def average_win(history: History, field: str) -> int | None:
    values = list(history.of_wins(field))
    return round(sum(values) / len(values)) if values else None


def bests_by_kind(game: Game, history: History) -> dict[int, Bests]:
    return {kind: bests(alike) for kind, alike in by_kind(game, history).items()}


def by_kind(game: Game, history: History) -> dict[int, History]:
    """Times and moves can be compared only within one `Game.deal_kind`."""
    kinds = list(map(game.deal_kind, history.values_of("deal")))
    return {kind: history.where(map(kind.__eq__, kinds)) for kind in sorted(set(kinds))}


def streaks(outcomes: Sequence[bool]) -> Streaks:
    between_losses = bytes(outcomes).split(bytes([False]))
    return Streaks(len(between_losses[-1]), max(map(len, between_losses)))
