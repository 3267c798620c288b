"""How a lost position runs out, for a player to watch."""

from collections import deque

from game.coach.questions import Answer, Question
from game.core.position import Move
from game.rules.game import Game
from game.solvers import written_out
from game.solvers.search import EXPANDED, Search

POSITIONS = 400


def best_try(game: Game, question: Question) -> Search[Answer]:
    """The shortest line that brings most cards home, and then leaves fewest moves. It is
    "unsolvable" if every line was looked at."""
    start = question.position
    queue, seen = deque([(start, list[Move]())]), {game.essence(start)}
    tries: list[tuple[tuple[int, int], list[Move]]] = []
    while queue and len(tries) < POSITIONS:
        position, line = queue.popleft()
        yield EXPANDED
        moves = list(game.legal_moves(position))
        tries.append(((game.cards_home(position), -len(moves)), line))
        for move in moves:
            after, known = game.apply(position, move), len(seen)
            seen.add(game.essence(after))
            if len(seen) > known:
                queue.append((after, [*line, move]))
    _worth, best = max(tries, key=lambda each: each[0])
    return Answer("unknown" if queue else "unsolvable", [written_out(game, start, best)[0]])
