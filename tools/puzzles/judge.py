"""What makes a position a puzzle."""

import math
from random import Random

from game.coach import simple_player
from game.coach.ratings import rate
from game.coach.review.mistakes import is_same_move
from game.core.position import Move, Position
from game.deals.puzzles import PLACES, choices
from game.rules.game import Game
from game.solvers import SlicedSearch
from game.solvers.search import Status

FEWEST_MOVES = 5
MOST_GOOD = 0.4
# A move that takes longer to prove wrong fails too far ahead for a person to see why.
POSITIONS = 600
GOES = 100  # that the simple player has at a puzzle


def route(game: Game, position: Position, positions: int = 0) -> tuple[Status, list[str]]:
    report = SlicedSearch(game, position, "win", positions or POSITIONS).advance(math.inf)
    return (report.status, report.moves) if report else ("unknown", [])


def distinct_moves(game: Game, position: Position) -> list[Move]:
    """One for each choice that a player would count: any empty cell is as good as another."""
    kept: dict[tuple[int, int], list[Move]] = {}
    for move in choices(game, position):
        others = kept.setdefault((move.source, move.cards), [])
        if not any(is_same_move(game, position, move, other) for other in others):
            others.append(move)
    return [move for moves in kept.values() for move in moves]


def most_tempting(game: Game, position: Position, moves: list[Move]) -> list[Move]:
    """Where any move takes a card away, all look alike, and the one that begins the longest easy
    streak is what tempts."""

    def appeal(move: Move) -> int:
        if not game.rules.clears_tableau:
            return rate(game, position, move)
        return len(list(simple_player.play(game, game.apply(position, move), Random(0))))

    appeals = list(map(appeal, moves))
    return [move for move, each in zip(moves, appeals, strict=True) if each == max(appeals)]


def good_moves(game: Game, position: Position) -> list[Move]:
    """All that keep the win, if the position is a puzzle, and otherwise none."""
    legal, distinct = choices(game, position), distinct_moves(game, position)
    if len(distinct) < FEWEST_MOVES or len(legal) > len(PLACES):
        return []
    tempting, good = most_tempting(game, position, distinct), []
    for move in sorted(distinct, key=tempting.__contains__, reverse=True):
        status, _moves = route(game, game.apply(position, move))
        if status != "unsolvable":
            good.append(move)
            if status == "unknown" or move in tempting or len(good) > MOST_GOOD * len(distinct):
                return []
    good = [move for move in legal if any(is_same_move(game, position, move, g) for g in good)]
    return good if len(good) <= MOST_GOOD * len(legal) else []


def slips(game: Game, position: Position, good: list[Move]) -> int:
    """How often the simple player goes wrong before it finds a good move, over all of its goes."""
    distinct = distinct_moves(game, position)
    orders = (simple_player.in_order(game, position, Random(go)) for go in range(GOES))
    tried = ([move for move in order if move in distinct] for order in orders)
    return sum(next(n for n, move in enumerate(order) if move in good) for order in tried)
