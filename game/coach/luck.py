"""Telling bad luck from a bad move. It gets a position as seen, so it cannot peek.

The unseen cards are dealt at random many times, and each of those deals is solved after the move
that was played and after some others. Only a move that wins clearly more of them counts as better.
"""

from collections.abc import Sequence
from functools import reduce

from game.coach.mistakes import is_same_move
from game.coach.questions import Answer, Question
from game.games import variant_of
from game.planners import planner_for
from game.planners.plans import Line, Plans
from game.position import Move, Position
from game.rules import Game
from game.seen import shows_unseen, unseen_faces, with_faces
from game.shuffle import shuffled
from game.solvers import goals, written_out
from game.solvers.search import PAUSE, Search, Status, Verdict, at_most

DEALS = 24
POSITIONS_PER_DEAL = 1_200
POSITIONS_PER_PLAN = 20_000
MOST_RIVALS = 4
MOST_PLANS = 3  # that one rival is followed through
# A better move wins this many more of the deals, and gains this many for each that it gives up.
LEAST_MARGIN = 6
GAINS_PER_LOSS = 3


def better_odds(game: Game, question: Question) -> Search[Answer]:
    """The lines that are clearly better than the question's move, the best first. With none, the
    status is "unsolvable", or "unknown" if most of the deals were too hard to tell."""
    seen = question.position
    played = game.parse_move(seen, question.moves[0])
    faces = unseen_faces(game, seen)
    deals = [with_faces(seen, shuffled(faces, number)) for number in range(1, DEALS + 1)]
    outcomes = yield from _outcomes(game, deals, [played])
    won = [deal for deal, status in zip(deals, outcomes, strict=True) if status == "solved"]
    rest = [deal for deal, status in zip(deals, outcomes, strict=True) if status != "solved"]
    margins: dict[Line, int] = {}
    if len(rest) >= LEAST_MARGIN:
        for line in (yield from _rivals(game, seen, played)):
            gains = (yield from _outcomes(game, rest, line)).count("solved")
            if gains >= LEAST_MARGIN:
                losses = len(won) - (yield from _outcomes(game, won, line)).count("solved")
                if gains - losses >= LEAST_MARGIN and gains >= GAINS_PER_LOSS * losses:
                    margins[line] = gains - losses
    if not margins:
        return Answer("unknown" if outcomes.count("unknown") > DEALS // 2 else "unsolvable")
    best_first = sorted(margins, key=lambda line: -margins[line])
    return Answer("solved", [written_out(game, seen, line)[0] for line in best_first])


def _outcomes(game: Game, deals: list[Position], line: Sequence[Move]) -> Search[list[Status]]:
    found: dict[Position, Status] = {}  # with few cards unseen, the same deal comes up again
    for deal in deals:
        yield PAUSE
        after = reduce(game.apply, line, deal)
        if game.is_won(after):
            found[deal] = "solved"
        elif deal not in found:
            search = goals(game)["win"](game, after)
            found[deal] = (
                yield from at_most(POSITIONS_PER_DEAL, search, Verdict("unknown"))
            ).status
    return [found[deal] for deal in deals]


def _rivals(game: Game, seen: Position, played: Move) -> Search[list[Line]]:
    """The planner's choices and then the best-looking moves, each followed as far as a new card.

    The solver sees every card, so if it took over at once, a move that only puts a guess off
    would get the credit for always guessing right.
    """
    advice = variant_of(game).advice
    by_looks = sorted(game.legal_moves(seen), key=lambda move: -advice.rate(seen, move))
    by_result: dict[Position, Line] = {game.apply(seen, played): ()}
    for line in (*(yield from _plans(game, seen)), *((move,) for move in by_looks)):
        if not is_same_move(game, seen, line[0], played):
            by_result.setdefault(game.apply(seen, line[0]), line)
    rivals = []
    for line in [line for line in by_result.values() if line][:MOST_RIVALS]:
        for _ in range(MOST_PLANS):
            end = reduce(game.apply, line, seen)
            if (
                shows_unseen(end)
                or game.is_won(end)
                or not (more := (yield from _plans(game, end)))
            ):
                break
            line += more[0]
        rivals.append(line)
    return rivals


def _plans(game: Game, seen: Position) -> Search[tuple[Line, ...]]:
    search: Search[Plans] = planner_for(game).plan(game, seen)
    return (yield from at_most(POSITIONS_PER_PLAN, search, Plans())).lines
