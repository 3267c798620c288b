"""How hard a deal is, judged by how many positions the solver expands to win it."""

from bisect import bisect_left

from game.coach.questions import Answer, Question
from game.games import variant_of
from game.rules import Game
from game.solvers.search import PAUSE, Search

LEVELS = ("easy", "medium", "hard")


def level(game: Game, positions: int) -> str | None:
    """None for a variant whose deals are not rated."""
    cuts = variant_of(game).level_cuts
    return LEVELS[bisect_left(cuts, positions)] if cuts else None


def answer(game: Game, question: Question) -> Search[Answer]:
    yield PAUSE
    return Answer("unknown")
