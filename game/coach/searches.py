"""The search that answers each topic of question."""

from collections.abc import Callable, Iterator

from game.coach.best_try import best_try
from game.coach.planners import planner_for
from game.coach.planners.plans import Line, Plans
from game.coach.questions import UNDECIDED, Answer, Question, Topic
from game.coach.review import detours
from game.core.position import Move, Position
from game.games import GAMES
from game.rules.game import Game
from game.rules.unknown import awaited, has_unseen
from game.solvers import checked_route, goals, written_out
from game.solvers.search import Goal, Search, Sliced, Status, Verdict, at_most

QUICK_POSITIONS = 2_000
# Bounds the memory of a search on the device. Deal 11982 needs well under half of it.
POSITION_LIMIT = 150_000


def limited(search: Search[Answer]) -> Sliced[Answer]:
    return Sliced(search, UNDECIDED, POSITION_LIMIT)


def _solver(goal: Goal) -> Callable[[Game, Question], Search[Answer]]:
    def search(game: Game, question: Question) -> Search[Answer]:
        verdict = yield from goals(game)[goal](game, question.position)
        return Answer(verdict.status, [checked_route(game, question.position, goal, verdict)])

    return search


def _quick_win(game: Game, question: Question) -> Search[Answer]:
    return at_most(QUICK_POSITIONS, _solver("win")(game, question), UNDECIDED)


def plans_answer(game: Game, seen: Position, search: Search[Plans]) -> Search[Answer]:
    lines, lost, _ = yield from search
    status: Status = "solved" if lines else "unsolvable" if lost else "unknown"
    return Answer(status, [written_out(game, seen, _foreseen(game, seen, n))[0] for n in lines])


def _foreseen(game: Game, seen: Position, line: Line) -> Iterator[Move]:
    """As far as the first new card. Where the waste has unknown ones, a plan may run on."""
    for move in line:
        yield move
        if awaited(seen := game.apply(seen, move)):
            return


def _plan(game: Game, question: Question) -> Search[Answer]:
    return plans_answer(game, question.position, planner_for(game).plan(game, question.position))


def _visible_progress(game: Game, question: Question) -> Search[Answer]:
    verdict: Verdict = yield from planner_for(game).find_progress(game, question.position)
    return Answer(verdict.status)


_SEARCHES: dict[Topic, Callable[[Game, Question], Search[Answer]]] = {
    "win": _solver("win"),
    "short": _solver("short"),
    "progress": _solver("progress"),
    "quick_win": _quick_win,
    "win_as": _solver("win"),
    "detours": detours.find_detours,
    "best_try": best_try,
    "plan": _plan,
    "visible_progress": _visible_progress,
}


def search_for(game: Game, question: Question) -> Search[Answer]:
    """No verdict may rest on a card that is not known, so only a planner is asked about one."""
    if question.topic not in ("plan", "visible_progress") and has_unseen(question.position):
        return UNDECIDED
    return (yield from _SEARCHES[question.topic](GAMES.get(question.game, game), question))
