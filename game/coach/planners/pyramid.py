"""The Pyramid planner, for the first pass. docs/solvers.md has the method.

Only the order of the stock is unseen. So the planner studies a game that has no order: each draw is
a random card of the talon (the stock, the open card and the waste), and draws never run out.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.coach.planners.plans import Line, Plans
from game.core.cards import KING
from game.core.position import DRAW, Move, Position
from game.games.pyramid import PYRAMID
from game.rules.game import Game
from game.rules.seen import shows_unseen
from game.rules.unknown import deck
from game.solvers.bitsets import members
from game.solvers.search import EXPANDED, Search
from game.solvers.tuned.pyramid import IN_PYRAMID, OUT, SLOTS, WASTE, below
from game.weights import weights_of

PASS = 1000  # the wait that one pass through the talon takes
NEVER = 1000 * PASS
NEARLY_AS_GOOD = PASS // 10
MOST_LINES = 3
COUNT_BITS = 3
COUNT_MASK = (1 << COUNT_BITS) - 1


class Weights(NamedTuple):
    """How much longer a pair may make the wait, and still be taken, by where its cards lie."""

    both_in_talon: int
    one_in_pyramid: int
    both_in_pyramid: int


def _in_talon(rank: int) -> int:
    """What a card in the talon adds to a state."""
    return 1 << SLOTS + COUNT_BITS * rank


class _Unordered:
    """The game with no order. A state has a bit for each card in the pyramid, and above those a
    count for each rank in the talon. Kings are left out, as they can always go."""

    def __init__(self, game: Game, seen: Position) -> None:
        piles = seen.piles
        ranks = {n: card.rank for n in PYRAMID.tableau for card in piles[n] if card.rank != KING}
        talon = Counter(rank for rank, _ in deck(game).elements() if rank != KING)
        talon -= Counter([*ranks.values(), *(card.rank for card in piles[OUT])])
        self.start = sum(1 << slot for slot in ranks) + sum(map(_in_talon, talon.elements()))
        self._partner_in_talon = {slot: _in_talon(KING - rank) for slot, rank in ranks.items()}
        # Where a state holds each card's partners. None can be a card that it lies on or under.
        self._partners = {
            slot: COUNT_MASK * self._partner_in_talon[slot]
            + sum(
                1 << other
                for other in ranks
                if rank + ranks[other] == KING
                and not (below(slot) >> other & 1 or below(other) >> slot & 1)
            )
            for slot, rank in ranks.items()
        }
        self._pyramids: dict[int, tuple[list[int], list[int], list[int]]] = {}
        self._waits: dict[int, int] = {}

    def _pyramid(self, left: int) -> tuple[list[int], list[int], list[int]]:
        """The free slots, the pairs among them, and the partners of each card left."""
        if left not in self._pyramids:
            slots, partners = list(members(left)), self._partners
            free = [slot for slot in slots if not left & below(slot)]
            pairs = [1 << a | 1 << b for a in free for b in free if a < b and partners[a] >> b & 1]
            self._pyramids[left] = free, pairs, [partners[slot] for slot in slots]
        return self._pyramids[left]

    def _steps(self, state: int) -> Iterator[tuple[int, int]]:
        """Each state one pair on, with the talon card that it takes, or 0."""
        free, pairs, partners_needed = self._pyramid(state & IN_PYRAMID)
        for partners in partners_needed:
            if not state & partners:
                return
        for pair in pairs:
            yield state - pair, 0
        for slot in free:
            partner = self._partner_in_talon[slot]
            if state & COUNT_MASK * partner:
                yield state - (1 << slot) - partner, partner

    def can_be_cleared(self) -> Search[bool]:
        """Any real win is a win here too, so False proves a loss."""
        waiting, met = [self.start], set()
        while waiting:
            state = waiting.pop()
            if not state & IN_PYRAMID:
                return True
            yield EXPANDED
            # Reversed, to try first the pairs that spare the talon.
            children = [child for child, _ in self._steps(state) if child not in met][::-1]
            met.update(children)
            waiting += children
        return False

    def wait(self, state: int) -> Search[int]:
        """How long the best play can expect to draw before the pyramid is cleared."""
        waits = self._waits
        if state in waits:
            return waits[state]
        if not state & IN_PYRAMID:
            return 0
        yield EXPANDED
        by_card: dict[int, int] = {}
        for child, card in self._steps(state):
            wait = waits[child] if child in waits else (yield from self.wait(child))
            if wait < by_card.get(card, NEVER):
                by_card[card] = wait
        without_drawing = by_card.pop(0, NEVER)
        # Accepting n of the talon's cards takes 1/n of a pass. Accept them best first, for as long
        # as taking one beats waiting for those accepted already.
        drawing, total, accepted = NEVER, PASS, 0
        for wait, card in sorted(zip(by_card.values(), by_card, strict=True)):
            if wait >= drawing:
                break
            copies = state // card & COUNT_MASK
            total, accepted = total + copies * wait, accepted + copies
            drawing = total // accepted
        waits[state] = min(drawing, without_drawing)
        return waits[state]


def _after(state: int, seen: Position, move: Move) -> int:
    if move.target == OUT:
        return state
    for pile in (move.source, move.target):
        state -= 1 << pile if pile in PYRAMID.tableau else _in_talon(seen.piles[pile][-1].rank)
    return state


def _good_moves(
    game: Game, seen: Position, unordered: _Unordered, state: int, weights: Weights
) -> Search[list[Move]]:
    """The kings, or else the pairs that are worth taking now, the best first."""
    # A pair is legal from either of its cards. The one in the talon is the one to pick up.
    moves = [
        move for move in game.legal_moves(seen) if move.target == OUT or move.target < move.source
    ]
    if kings := [move for move in moves if move.target == OUT]:
        return kings
    costs = {}
    # In the last pass a card that is let go may never come back.
    is_last_pass = not game.has_pass_left(seen)
    for move in moves:
        wait = yield from unordered.wait(_after(state, seen, move))
        cost = wait - weights[(move.source in PYRAMID.tableau) + (move.target in PYRAMID.tableau)]
        if wait < NEVER and (is_last_pass or cost <= (yield from unordered.wait(state))):
            costs[move] = cost
    # Of two equal cards, the waste's goes first, or the open one would cover it.
    ranked = sorted(costs, key=lambda move: (costs[move], move.source != WASTE))
    return [move for move in ranked if costs[move] <= costs[ranked[0]] + NEARLY_AS_GOOD]


def _line(
    game: Game, seen: Position, unordered: _Unordered, first: Move, weights: Weights
) -> Search[Line]:
    """This move and the good ones after it, until a card is turned up or a draw is due."""
    line, state = [first], unordered.start
    while True:
        state, seen = _after(state, seen, line[-1]), game.apply(seen, line[-1])
        if shows_unseen(seen) or game.is_won(seen):
            return tuple(line)
        if not (moves := (yield from _good_moves(game, seen, unordered, state, weights))):
            return tuple(line)
        line.append(moves[0])


def plan(game: Game, seen: Position, weights: Weights | None = None) -> Search[Plans]:
    if game.is_won(seen):
        return Plans()
    weights, unordered = weights or weights_for(game), _Unordered(game, seen)
    if not (yield from unordered.can_be_cleared()):
        return Plans(lost=True)
    lines = []
    moves = yield from _good_moves(game, seen, unordered, unordered.start, weights)
    for move in moves[:MOST_LINES]:
        lines.append((yield from _line(game, seen, unordered, move, weights)))
    if not lines and DRAW in game.actions(seen):
        lines.append((DRAW,))
    # With no draw left, every pair that does not lose is a good move.
    return Plans(tuple(lines), lost=not lines)


def weights_for(game: Game) -> Weights:
    return weights_of(game, "hints", Weights)
