"""The solver for any rules: a best-first search that asks the game for every move."""

from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from game.core.cards import SUITS, Card
from game.core.position import Cards, Move, Position
from game.rules.game import Game
from game.rules.piles import Kind
from game.solvers.leftovers import free_after
from game.solvers.progress import find_progress
from game.solvers.pruning import columns_are_alike, moves_worth_trying
from game.solvers.search import EXPANDED, FULL, Crowding, Frontier, Goal, Goals, Search, Verdict

FULL_FROM = 200_000  # positions seen


class Weights(NamedTuple):
    """What is bad in most solitaires. They only order the search, so none can change a verdict."""

    in_play: int  # a card that is not home
    pile_in_use: int  # an empty cell or column gives room to move
    face_down: int  # a card that is still to be turned
    in_stock: int  # or in the waste, if it has to get home
    depth: int  # a card, for each one under it
    over_lower: int  # a card above a lower one, which is likely to be needed first
    over_own_suit: int  # more, if that one has to go home before it
    over_parent: int  # a card above one that it could be built on, but not built on it
    out_of_sequence: int  # a card that is not built on the one under it
    out_of_suit: int  # one that is, in another suit, where only one suit moves together
    step: int  # keeps routes direct
    # For each doubling of the positions expanded with the same cards to turn, or as many in play.
    same_face_down: int
    same_in_play: int


WEIGHTS = Weights(
    in_play=25,
    pile_in_use=29,
    face_down=3,
    in_stock=45,
    depth=0,
    over_lower=8,
    over_own_suit=17,
    over_parent=20,
    out_of_sequence=22,
    out_of_suit=15,
    step=10,
    same_face_down=89,
    same_in_play=12,
)


class Node(NamedTuple):
    """A position that waits as its parent and the move from it, since most are never expanded."""

    before: Position
    move: Move | None = None
    parent: "Node | None" = None
    steps: int = 0
    cost: int = 0  # of the position, by the weights
    face_down: tuple[int, ...] = ()  # how many in each pile
    in_play: int = 0

    def route(self) -> tuple[Move, ...]:
        moves, node = [], self
        while node.move and node.parent:
            moves.append(node.move)
            node = node.parent
        return tuple(reversed(moves))


class Exploration:
    """The positions that follow from one, the most promising first. It meets each only once, and
    takes for the same those that differ only in the order of like piles, or in which twin is which.
    """

    def __init__(self, game: Game, start: Position, weights: Weights) -> None:
        self._game, self._weights = game, weights
        self._pile = lru_cache(maxsize=1 << 12)(_PileJudge(game, weights).judged)
        self.frontier: Frontier[Node] = Frontier(
            Crowding(attrgetter("face_down"), weights.same_face_down),
            Crowding(attrgetter("in_play"), weights.same_in_play),
        )
        self.seen = {self._judged(start)[0]}
        free_after(self, self.seen)
        self.frontier.push(0, Node(start))

    def children(self, node: Node) -> Iterator[tuple[Node, Position]]:
        """Those that are new. Only those that are then given to `keep` are explored further."""
        game = self._game
        position = game.apply(node.before, node.move) if node.move else node.before
        for move in moves_worth_trying(game, position):
            key, cost, face_down, in_play = self._judged(after := game.apply(position, move))
            if key not in self.seen:
                self.seen.add(key)
                yield Node(position, move, node, node.steps + 1, cost, face_down, in_play), after

    def priority(self, node: Node) -> int:
        return node.cost + self._weights.step * node.steps

    def keep(self, node: Node) -> None:
        self.frontier.push(self.priority(node), node)

    def _judged(self, position: Position) -> tuple[bytes, int, tuple[int, ...], int]:
        game = self._game
        keys, costs, hidden, left = zip(*map(self._pile, game.kinds, position.piles), strict=True)
        parts = list(keys)
        for alike in (
            game.cell_piles,
            game.column_piles if columns_are_alike(game, position) else range(0),
        ):
            parts[alike.start : alike.stop] = sorted(parts[alike.start : alike.stop])
        return b"\xff".join([*parts, bytes([position.redeals])]), sum(costs), hidden, sum(left)


class _PileJudge(NamedTuple):
    game: Game
    weights: Weights

    def judged(self, kind: Kind, cards: Cards) -> tuple[bytes, int, int, int]:
        """A pile's faces packed, its cost, and how many cards in play it hides and holds."""
        game, weights = self
        key = bytes(16 * SUITS.find(c.suit) + c.rank + 64 * c.face_up for c in cards)
        if kind in ("foundation", "run", "out"):
            return key[-1:], 0, 0, 0
        if kind in ("stock", "open", "waste"):
            return key, 0 if game.rules.clears_tableau else weights.in_stock * len(cards), 0, 0
        hidden = sum(not card.face_up for card in cards)
        cost = weights.in_play * len(cards) + weights.face_down * hidden
        cost += weights.pile_in_use * bool(cards and game.rules.spaces != "nothing")
        for depth, card in enumerate(cards[1:], 1):
            cost += self._cost_of_lying(card, cards[:depth])
        return key, cost, hidden, len(cards)

    def _cost_of_lying(self, card: Card, below: Cards) -> int:
        game, weights = self
        lower = [other.suit for other in below if 0 < other.rank < card.rank]
        cost = weights.over_lower * bool(lower) + weights.over_own_suit * (card.suit in lower)
        cost += weights.depth * len(below)
        if not (below[-1].face_up and game.follows(card, below[-1])):
            is_over_parent = any(game.follows(card, other) for other in below)
            return cost + weights.out_of_sequence + weights.over_parent * is_over_parent
        is_apart = game.rules.lifts == "run_in_suit" and card.suit != below[-1].suit
        return cost + weights.out_of_suit * is_apart


def solve(game: Game, position: Position, weights: Weights = WEIGHTS) -> Search[Verdict]:
    if game.is_won(position):
        return Verdict("solved")
    exploration = Exploration(game, position, weights)
    for node in exploration.frontier:
        if len(exploration.seen) > FULL_FROM:
            yield FULL
        yield EXPANDED
        for child, after in exploration.children(node):
            if game.is_won(after):
                return Verdict("solved", child.route())
            exploration.keep(child)
    return Verdict("unsolvable")


def weights_for(game: Game, goal: Goal) -> Weights:
    return WEIGHTS


GOALS: Goals = {"win": solve, "progress": find_progress}
