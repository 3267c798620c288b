"""The FreeCell solver: a complete search for any win, and a beam search for a short one."""

from collections import defaultdict
from heapq import heappop, heappush

from game.rules import Game, Position
from game.solvers.freecell import weights
from game.solvers.freecell.cards import HOME
from game.solvers.freecell.packed import KEY, NEEDED, WON, PackedFreeCell, Shift, State
from game.solvers.freecell.route import START, Trails
from game.solvers.search import Goals, Search, Verdict

BEAM_WIDTH = 350


def solve(game: Game, position: Position) -> Search[Verdict]:
    """Best-first search that grows tired of a region the longer it stays there.

    Nothing is ever discarded, so a search that ends without a route has proved there is none.
    """
    packed, trails = PackedFreeCell(weights.ANY_WIN), Trails(position)
    start = packed.pack(position)
    if start[KEY] == WON:
        return Verdict("solved", trails.moves(START))
    seen = {start[KEY]}
    by_region: dict[int, int] = {}
    by_foundations: dict[int, int] = {}
    # Entries: priority, newest first among equals, crowding already charged, the estimate, the
    # cost of the steps so far, a state, the shift still to be made in it, and the state's trail.
    frontier: list[tuple[int, int, int, int, int, State, Shift | None, int]]
    frontier = [(0, 0, 0, packed.estimate(start), 0, start, None, START)]
    while frontier:
        priority, order, charged, estimate, spent, state, pending, trail = heappop(frontier)
        if pending:
            state, trail = packed.after(state, pending), trails.extended(trail, pending)
        region, needed = packed.region(state), state[NEEDED]
        crowd, stay = by_region.get(region, 0), by_foundations.get(needed, 0)
        crowding = weights.REGION_CROWDING * crowd.bit_length()
        crowding += weights.FOUNDATION_CROWDING * (stay // weights.FOUNDATION_GRACE).bit_length()
        if crowding > charged:
            priority += crowding - charged
            heappush(frontier, (priority, order, crowding, estimate, spent, state, None, trail))
            continue
        by_region[region], by_foundations[needed] = crowd + 1, stay + 1
        yield
        for guess, key, shift in packed.children(state, estimate, seen):
            if key == WON:
                return Verdict("solved", trails.moves(trails.extended(trail, shift)))
            seen.add(key)
            _, place, count, _, _ = shift
            cost = spent + weights.PER_STEP_TO.get(place, weights.PER_BUILD)
            cost += weights.PER_CARD_MOVED * count
            heappush(frontier, (guess + cost, -len(seen), 0, guess, cost, state, shift, trail))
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
            yield
            for guess, key, shift in packed.children(state, estimate, expanded):
                _, place, count, _, _ = shift
                later = moved if place == HOME else moved + count
                heappush(layers[later], (guess, key, state, shift, trail))
        del layers[moved]
    return Verdict("unknown")


GOALS: Goals = {"win": solve, "short": solve_short}
