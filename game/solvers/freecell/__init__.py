"""The FreeCell solver: a complete search for any win, and a beam search for a short one."""

from collections import defaultdict
from heapq import heappop, heappush

from game.rules import Game, Position
from game.solvers.freecell import weights
from game.solvers.freecell.cards import HOME
from game.solvers.freecell.packed import KEY, NEEDED, WON, PackedFreeCell, Shift, State
from game.solvers.freecell.route import START, Trails
from game.solvers.search import EXPANDED, Crowding, Frontier, Goals, Search, Verdict

BEAM_WIDTH = 350

# Most children are never expanded, so one waits as its parent and the shift that leads from it.
# A node is a state, the shift still to be made in it, the state's trail, the estimate after the
# shift, and the cost of the steps so far.
Node = tuple[State, Shift | None, int, int, int]


def solve(game: Game, position: Position) -> Search[Verdict]:
    """Best-first search. It discards nothing, so if it ends without a route there is none."""
    packed, trails = PackedFreeCell(weights.ANY_WIN), Trails(position)
    start = packed.pack(position)
    if start[KEY] == WON:
        return Verdict("solved", trails.moves(START))

    def built(node: Node) -> Node:
        state, shift, trail, estimate, spent = node
        if shift is None:
            return node
        return packed.after(state, shift), None, trails.extended(trail, shift), estimate, spent

    frontier: Frontier[Node] = Frontier(
        Crowding(lambda node: packed.region(node[0]), weights.REGION_CROWDING),
        Crowding(
            lambda node: node[0][NEEDED], weights.FOUNDATION_CROWDING, weights.FOUNDATION_GRACE
        ),
        prepare=built,
    )
    frontier.push(0, (start, None, START, packed.estimate(start), 0))
    seen = {start[KEY]}
    for state, _, trail, estimate, spent in frontier:
        yield EXPANDED
        for guess, key, shift in packed.children(state, estimate, seen):
            if key == WON:
                return Verdict("solved", trails.moves(trails.extended(trail, shift)))
            seen.add(key)
            _, place, count, _, _ = shift
            cost = spent + weights.PER_STEP_TO.get(place, weights.PER_BUILD)
            cost += weights.PER_CARD_MOVED * count
            frontier.push(guess + cost, (state, shift, trail, guess, cost))
    return Verdict("unsolvable")


def solve_short(game: Game, position: Position) -> Search[Verdict]:
    """Beam search. It discards positions, so it can prove no loss.

    Every win sends the same cards home, so a layer holds the positions reached with one count
    of other cards moved. A run counts each of its cards.
    """
    packed, trails = PackedFreeCell(weights.SHORT_WIN), Trails(position)
    start = packed.pack(position)
    # Entries: the estimate, the key, a state, the shift still to be made in it, and its trail.
    layers: defaultdict[int, list[tuple[int, int, State, Shift | None, int]]] = defaultdict(list)
    layers[0].append((packed.estimate(start), start[KEY], start, None, START))
    # Layers come in order, so a position is first expanded by the shortest way found to it.
    expanded: set[int] = set()
    while layers:
        moved = min(layers)
        layer, room = layers[moved], BEAM_WIDTH
        while layer and room:
            estimate, key, state, pending, trail = heappop(layer)
            if key in expanded:
                continue
            if pending:
                state, trail = packed.after(state, pending), trails.extended(trail, pending)
            if key == WON:
                return Verdict("solved", trails.moves(trail))
            expanded.add(key)
            room -= 1
            yield EXPANDED
            for guess, key, shift in packed.children(state, estimate, expanded):
                _, place, count, _, _ = shift
                later = moved if place == HOME else moved + count
                heappush(layers[later], (guess, key, state, shift, trail))
        del layers[moved]
    return Verdict("unknown")


GOALS: Goals = {"win": solve, "short": solve_short}
