"""What the coach can ask of the solver's worker, and the shape of an answer."""

from collections.abc import Generator, Sequence
from typing import Literal, NamedTuple, TypeVar

from game.core.position import Position
from game.solvers.search import Goal, Status

Result = TypeVar("Result")
Topic = Literal[
    Goal,
    "quick_win",  # a win, if a short search finds one
    "win_as",  # a win in the question's `game`
    "followed",  # whether following Hint wins, once the question's moves have been played
    "detours",
    "best_try",  # in a position that is lost
    # These are asked of a position as seen.
    "plan",
    "visible_progress",
]


class Question(NamedTuple):
    topic: Topic
    position: Position
    moves: tuple[str, ...] = ()  # that the question is about, if any
    game: str = ""  # the id of the variant that it is about, if not the one in play


# Work that needs the solver. It yields each question, and goes on when that has been answered.
Asking = Generator[Question, None, Result]


class Answer(NamedTuple):
    status: Status
    lines: Sequence[Sequence[str]] = ()  # a route or plans, in notation
    counts: Sequence[int] = ()


UNDECIDED = Answer("unknown")
