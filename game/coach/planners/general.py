"""The planner for any rules. It searches the cards seen as the general solver does, and takes the
way that leaves the table in the best order. A card that turns up in a column is taken for one that
nothing fits, and the search goes on past it, so that one turn does not spoil the next."""

from collections.abc import Iterator
from heapq import nsmallest

from game.coach.planners.plans import Line, Plans
from game.core.position import Move, Position
from game.rules.game import Game
from game.rules.seen import shows_unseen
from game.solvers.general import Exploration, Node, Weights
from game.solvers.search import EXPANDED, Search, Verdict

POSITIONS = 80
POSITIONS_BEFORE_GIVING_UP = 5_000
MOST_LINES = 3
MOST_ENDS = 20  # that are looked through for those
NEARLY_AS_GOOD = 20  # how much more a plan may cost than the best, and be offered as another

WEIGHTS = Weights(
    in_play=20,
    pile_in_use=10,
    face_down=100,
    in_stock=20,
    depth=0,
    over_lower=4,
    over_own_suit=10,
    over_parent=10,
    out_of_sequence=20,
    out_of_suit=10,
    step=2,
    same_face_down=0,
    same_in_play=0,
)
ONTO_WASTE = Weights(*[0] * len(WEIGHTS))._replace(in_play=20, depth=3)


def weights_for(game: Game) -> Weights:
    return ONTO_WASTE if game.rules.clears_tableau else WEIGHTS


def plan(game: Game, seen: Position, weights: Weights | None = None) -> Search[Plans]:
    if game.is_won(seen):
        return Plans()
    exploration = Exploration(game, seen, weights or weights_for(game))
    showing: list[Node] = []
    further_home: list[Node] = []
    home = game.cards_home(seen)
    for expanded, node in enumerate(exploration.frontier):
        if expanded >= (POSITIONS if showing else POSITIONS_BEFORE_GIVING_UP):
            break
        yield EXPANDED
        for child, after in exploration.children(node):
            if game.is_won(after):
                return Plans((child.route(),))
            if shows := shows_unseen(after):
                showing.append(child)
            elif not showing and game.cards_home(after) > home:
                further_home.append(child)
            if not shows or (child.move and child.move.source in game.column_piles):
                exploration.keep(child)
    else:
        if not showing:
            return Plans(lost=True)  # no unseen card can be turned, so their faces do not matter
    ends = nsmallest(MOST_ENDS, showing or further_home, key=exploration.priority)
    by_source: dict[int, Line] = {}
    for end in ends:
        if exploration.priority(end) <= exploration.priority(ends[0]) + NEARLY_AS_GOOD:
            line = tuple(_until_shown(game, seen, end.route()))
            by_source.setdefault(line[0].source, line)
    return Plans(tuple(by_source.values())[:MOST_LINES])


def _until_shown(game: Game, position: Position, route: Line) -> Iterator[Move]:
    for move in route:
        yield move
        if shows_unseen(position := game.apply(position, move)):
            return


def find_progress(game: Game, seen: Position) -> Search[Verdict]:
    """Whether an unseen card can be turned up, or more cards brought home than are there now."""
    exploration, home = Exploration(game, seen, weights_for(game)), game.cards_home(seen)
    for expanded, node in enumerate(exploration.frontier):
        if expanded >= POSITIONS_BEFORE_GIVING_UP:
            return Verdict("unknown")
        yield EXPANDED
        for child, after in exploration.children(node):
            if shows_unseen(after) or game.cards_home(after) > home:
                return Verdict("solved")
            exploration.keep(child)
    return Verdict("solved" if game.is_won(seen) else "unsolvable")
