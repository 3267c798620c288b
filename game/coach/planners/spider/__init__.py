"""The Spider planner: turn a card or finish a run if there is a way to, and otherwise deal."""

from collections.abc import Iterable

from game.coach.planners.plans import Plans
from game.coach.planners.spider.columns import SeenColumns
from game.coach.planners.spider.dead_ends import is_dead_end
from game.coach.planners.spider.lines import first_parts, up_to_progress, with_joins
from game.coach.planners.spider.lookahead import Lookahead
from game.coach.planners.spider.progress import search_every_move
from game.coach.planners.spider.weights import FOUR_SUITS, ONE_SUIT, TWO_SUITS, Weights
from game.core.position import Position
from game.rules.game import Game
from game.rules.seen import unseen_faces
from game.solvers.search import Search, Verdict
from game.solvers.tuned.spider.board import DEAL, Board, Step, pack, unpack
from game.solvers.tuned.spider.route import without_detours

MOST_LINES = 3

# Positions searched for a plan, by the number of suits.
POSITIONS = {1: 300, 2: 500, 4: 450}
# The search goes on while it has found no progress, since what is left is to deal or to give up.
POSITIONS_BEFORE_DEALING = 1_500
POSITIONS_BEFORE_GIVING_UP = 3_000


def weights_for(game: Game) -> Weights:
    return {1: ONE_SUIT, 2: TWO_SUITS, 4: FOUR_SUITS}[game.rules.suits]


def plan(game: Game, seen: Position, weights: Weights | None = None) -> Search[Plans]:
    if game.is_won(seen):
        return Plans()
    weights = weights or weights_for(game)
    columns = SeenColumns(weights, seen)
    board, rows = pack(columns, seen)
    if not rows and (yield from is_dead_end(board)):
        return Plans(lost=True)

    lookahead = Lookahead(columns, weights, unseen_faces(game, seen))
    most = POSITIONS_BEFORE_DEALING if rows else POSITIONS_BEFORE_GIVING_UP
    yield from lookahead.search(board, POSITIONS[game.rules.suits], most)
    lines: Iterable[list[Step]]
    if routes := lookahead.routes_with_progress():
        lines = (line for route in routes for line in first_parts(columns, board, route))
    elif rows:
        routes = yield from lookahead.routes_to_a_deal(game.rules.stock == "row_over_spaces")
        best, *others = (with_joins(columns, board, route) for route in routes)
        lines = [best, *(line for line in others if line != [DEAL])]
    else:
        status, route = yield from search_every_move(columns, board)
        if status != "solved":
            return Plans(lost=status == "unsolvable")
        lines = [route]
    return (yield from _plans(columns, board, lines))


def _plans(columns: SeenColumns, board: Board, lines: Iterable[list[Step]]) -> Search[Plans]:
    """The first lines that start from different columns: to send the same cards to an equal
    place is no second idea."""
    by_source: dict[int, list[Step]] = {}
    for line in lines:
        if line[0][0] not in by_source:
            direct = yield from without_detours(board, [b""], line)
            by_source.setdefault(direct[0][0], up_to_progress(columns, board, direct))
        if len(by_source) == MOST_LINES:
            break
    return Plans(tuple(tuple(map(unpack, line)) for line in by_source.values()))


def find_progress(game: Game, seen: Position) -> Search[Verdict]:
    """Whether a card can yet be turned up or dealt, or a run finished."""
    columns = SeenColumns(weights_for(game), seen)
    board, rows = pack(columns, seen)
    # A row can always be dealt: either the empty columns can be filled, or they need not be.
    if rows or game.is_won(seen):
        return Verdict("solved")
    if (yield from is_dead_end(board)):
        return Verdict("unsolvable")
    status, _ = yield from search_every_move(columns, board)
    return Verdict(status)
