"""The Spider planner: turn a card or finish a run if there is a way to, and otherwise deal."""

from collections.abc import Iterable

from game.coach.planners.odds import Odds, odds_for
from game.coach.planners.plans import Plans
from game.coach.planners.spider.columns import SeenColumns
from game.coach.planners.spider.dead_ends import is_dead_end
from game.coach.planners.spider.facts import Facts
from game.coach.planners.spider.lines import first_parts, up_to_progress, with_joins
from game.coach.planners.spider.lookahead import Lookahead
from game.coach.planners.spider.progress import search_every_move
from game.coach.planners.spider.weights import Weights
from game.core.position import Position
from game.rules.game import Game
from game.rules.unknown import unseen_faces
from game.solvers.search import Search, Verdict
from game.solvers.tuned.spider.board import DEAL, Board, Step, pack, unpack
from game.solvers.tuned.spider.route import without_detours
from game.solvers.tuned.spider.stages import steps_of
from game.weights import weights_of

MOST_LINES = 3

# Positions searched for a plan, by the number of suits.
POSITIONS = {1: 300, 2: 500, 4: 4_000}
# The search goes on while it has found no progress, since what is left is to deal or to give up.
POSITIONS_BEFORE_DEALING = 1_500
POSITIONS_BEFORE_GIVING_UP = 3_000


def weights_for(game: Game) -> Weights:
    return weights_of(game, "hints", Weights)


def has_facts(game: Game) -> bool:
    return True


def plan(
    game: Game,
    seen: Position,
    weights: Weights | None = None,
    odds: Odds | None = None,
    positions: int | None = None,
) -> Search[Plans]:
    if game.is_won(seen):
        return Plans()
    weights = weights or weights_for(game)
    columns = SeenColumns(weights, seen)
    board, rows = pack(columns, seen)
    if not rows and (yield from is_dead_end(board)):
        return Plans(lost=True)

    unseen, odds = unseen_faces(game, seen), odds or odds_for(game, Weights)
    facts = Facts(board, len(rows), unseen, odds) if odds else None
    lookahead = Lookahead(columns, weights, unseen, facts)
    most = POSITIONS_BEFORE_DEALING if rows else POSITIONS_BEFORE_GIVING_UP
    positions = positions or POSITIONS[game.rules.suits]
    yield from lookahead.search(board, positions, max(positions, most))
    lines: Iterable[list[Step]]
    if ends := (yield from lookahead.best_with_progress()):
        routes = (steps_of(route) for _, route in ends)
        lines = (line for route in routes for line in first_parts(columns, board, route))
    elif rows:
        ends = yield from lookahead.best_to_deal_on(game.rules.stock == "row_over_spaces")
        best, *others = (with_joins(columns, board, steps_of(route)) for _, route in ends)
        lines = [best, *(line for line in others if line != [DEAL])]
    else:
        status, route = yield from search_every_move(columns, board)
        if status != "solved":
            return Plans(lost=status == "unsolvable")
        lines = [route]
    plans = yield from _plans(columns, board, lines)
    return plans._replace(facts=facts.of(ends[0][0])) if facts and ends else plans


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
