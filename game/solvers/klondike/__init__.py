"""The Klondike solver: one best-first search, which sees the face-down cards.

All its pruning is sound, so running out of states proves that there is no win.
"""

from collections.abc import Iterator

from game.cards import KING
from game.games.klondike import Klondike
from game.rules import Game, Position
from game.solvers.klondike.packed import (
    KINGS,
    LANE,
    Packed,
    State,
    Step,
    bit,
    each,
    is_won,
    next_home,
    openings,
    parents,
    twins,
)
from game.solvers.klondike.route import route
from game.solvers.search import Goals, GraphSearch, Search, Verdict

# What each thing adds to a state's distance from the win.
BURIED = 10  # a card under a column's run
BLOCKING = 8  # a card that lies over a lower one of its suit
IN_TALON = {1: 2, 3: 4}  # a card in the stock or the waste, by draw
HOME = 2  # taken off for a card that is home


def _safe_cards(home: int) -> int:
    """The cards that no win needs on a column, given that they can go home.

    Such a card is at most two ranks above the other colour's foundations and three above its
    twin's. Whatever might be stacked on it, and on that in turn, could go home instead.
    """
    spades, hearts, clubs, diamonds = (
        (home >> LANE * suit & (1 << KING) - 1).bit_length() for suit in range(4)
    )
    black, red = min(spades, clubs), min(hearts, diamonds)
    limits = (red, clubs), (black, diamonds), (red, spades), (black, hearts)
    return sum(
        (1 << min(opposite + 2, twin + 3, KING)) - 1 << LANE * suit
        for suit, (opposite, twin) in enumerate(limits)
    )


class _Problem:
    step_cost = 1
    crowding_cost = 40  # high, as a dead end has very many states that differ in nothing useful

    def __init__(self, packed: Packed) -> None:
        self._packed = packed
        self._in_talon = IN_TALON[packed.draw]
        self._safe: dict[int, int] = {}  # by home
        self._digging: dict[int, int] = {}  # by bases

    def successors(self, state: State) -> Iterator[tuple[Step, State]]:
        packed = self._packed
        home, shown, bases, talon, waste = state
        bare, placeable = openings(shown, bases)
        reachable = packed.reachable(talon, waste)
        # Drawing three, taking a card changes which others come up, for better or worse.
        reordering = reachable if packed.draw > 1 else 0
        safe = self._safe.get(home) or self._safe.setdefault(home, _safe_cards(home))
        ready = next_home(home)
        up = ready & (shown & bare | reachable)
        if forced := up & safe & ~reordering:
            card = forced & -forced
            yield card, packed.after(state, card)
            return

        # A move to a column that neither turns a card nor reorders the talon only makes room.
        # Leaving it unmade blocks nothing else, so it can wait until a move that does either, or
        # a move home, lacks that room. Work back from those moves to the cards that they want.
        spare = reachable | (home & ~safe)
        wanted = 0
        covered = ready & shown & ~bare  # each needs its twin, to shift its run onto
        more = (bases & ~packed.floor) | reordering | (twins(covered) & spare)
        while more:
            wanted |= more
            stuck = more & ~placeable
            over = (more & home) << 1 & home  # in the way, on a foundation
            more = (parents(stuck) & spare) | over
            if stuck & KINGS:
                more |= bases & packed.floor  # any of these would clear a column
            more &= ~wanted

        for card in each(wanted & placeable & ~(home >> 1)):
            yield -card, packed.after(state, -card)
        for card in each(up):
            yield card, packed.after(state, card)

    def is_goal(self, state: State) -> bool:
        return is_won(state)

    def estimate(self, state: State) -> int:
        home, _, bases, talon, _ = state
        digging = self._digging.get(bases)
        if digging is None:
            digging = self._digging[bases] = self._cost_of_digging(bases)
        return digging + self._in_talon * talon.bit_count() - HOME * home.bit_count()

    def _cost_of_digging(self, bases: int) -> int:
        cost = 0
        for base, under in self._packed.under.items():
            if base & bases:
                cost += BURIED * len(under)
                cards = [*map(bit, under), base]
                for n, card in enumerate(under):
                    cost += BLOCKING * any(
                        cards[n] < over <= cards[n] << KING - card.rank for over in cards[n:]
                    )
        return cost

    def region(self, state: State) -> int:
        """Progress is turning a card or clearing a column."""
        _, _, bases, _, _ = state
        return bases


def solve(game: Game, position: Position) -> Search[Verdict]:
    assert isinstance(game, Klondike)
    packed = Packed(position, game.draw)
    steps = yield from GraphSearch(_Problem(packed), packed.start).find_route()
    if steps is None:
        return Verdict("unsolvable")
    moves = yield from route(game, position, packed, steps)
    return Verdict("solved", tuple(moves))


GOALS: Goals = {"win": solve}
