"""The planner for open columns that are played onto a waste, as in Golf. It tries every streak,
then every card that could be drawn and every streak from that, and so on while few are left."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from game.coach.planners.plans import Plans
from game.core.cards import ACE, KING
from game.core.position import DRAW, Move, Position
from game.rules.game import Game
from game.rules.unknown import unseen_faces
from game.solvers import onto_waste
from game.solvers.search import EXPANDED, Search
from game.weights import weights_of

POSITIONS = 150  # it looks a draw further ahead until that has taken this many
MOST_LINES = 3
NEARLY_AS_GOOD = 20
LOST = 3_000  # what a table costs that no draws can clear

Columns = tuple[bytes, ...]  # of ranks
Counts = tuple[int, ...]  # by rank


class Weights(NamedTuple):
    card_left: int
    depth: int  # a card, for each one under it
    scarce: int  # a card, times those of its rank over those that it could follow, in tenths
    over_neighbour: int  # a credit for a card that the one under it can follow
    neighbours_free: int  # a credit for two free cards that can follow each other


def serves(game: Game) -> bool:
    return onto_waste.serves(game) and bool(game.rules.columns) and not game.rules.hides_in_columns


def weights_for(game: Game) -> Weights:
    return weights_of(game, "hints", Weights)


class _Lookahead:
    def __init__(self, game: Game, weights: Weights) -> None:
        self._fits, self._wraps, self._weights = game.parent_ranks, game.rules.wraps, weights
        self._known: dict[tuple[Columns, Counts, int], int] = {}
        self._column_cost = cache(self._cost_of_column)
        self._ranks_cost = cache(self._cost_of_ranks)
        self.positions = 0

    def streaks(self, columns: Columns, rank: int) -> dict[Columns, tuple[int, ...]]:
        """Each table that playing on from this rank can leave, with the columns to play from."""
        ends: dict[Columns, tuple[int, ...]] = {columns: ()}
        met, waiting = set(), [(columns, rank, ends[columns])]
        for now, top, line in waiting:
            for source, column in enumerate(now):
                if column and column[-1] in self._fits[top]:
                    after = (*now[:source], column[:-1], *now[source + 1 :])
                    if (after, column[-1]) not in met:
                        met.add((after, column[-1]))
                        waiting.append((after, column[-1], longer := (*line, source)))
                        ends.setdefault(after, longer)
        return ends

    def cost(self, columns: Columns, stock: Counts, draws: int) -> Search[int]:
        """The mean over the next few `draws`, if each is played on as well as can be."""
        if not (draws and any(stock) and any(columns)):
            return self._glance(columns, stock)
        if (columns, stock, draws) not in self._known:
            yield EXPANDED
            self.positions += 1
            total = 0
            for rank, count, rest in _each_draw(stock):
                least = LOST * 2
                for end in self.streaks(columns, rank):
                    least = min(least, (yield from self.cost(end, rest, draws - 1)))
                total += count * least
            self._known[columns, stock, draws] = total // sum(stock)
        return self._known[columns, stock, draws]

    def _glance(self, columns: Columns, stock: Counts) -> int:
        cards = b"".join(columns)
        if not (cards and any(stock)):
            return (LOST + len(cards)) * bool(cards) - LOST // 10 * (not cards)
        free = {column[-1] for column in columns if column}
        pairs = sum(
            rank % KING + 1 in free and rank % KING + 1 in self._fits[rank] for rank in free
        )
        cost = sum(map(self._column_cost, columns)) - self._weights.neighbours_free * pairs
        return cost + self._ranks_cost(bytes(sorted(cards)), stock)

    def _cost_of_column(self, column: bytes) -> int:
        weights, size = self._weights, len(column)
        chained = sum(under in self._fits[rank] for under, rank in pairwise(column))
        cost = weights.card_left * size + weights.depth * size * (size - 1) // 2
        return cost - weights.over_neighbour * chained

    def _cost_of_ranks(self, cards: bytes, stock: Counts) -> int:
        left = [cards.count(rank) for rank in range(KING + 2)]
        offered = [sum(counts) for counts in zip(left, stock, strict=True)]
        scarcity = sum(
            10 * left[rank] ** 2 // (1 + sum(offered[other] for other in self._fits[rank]))
            for rank in range(ACE, KING + 1)
        )
        is_lost = not onto_waste.can_all_follow(left, offered, wraps=self._wraps)
        return self._weights.scarce * scarcity // 10 + LOST * is_lost


def _each_draw(stock: Counts) -> Iterator[tuple[int, int, Counts]]:
    for rank, count in enumerate(stock):
        if count:
            yield rank, count, (*stock[:rank], count - 1, *stock[rank + 1 :])


def plan(game: Game, seen: Position, weights: Weights | None = None) -> Search[Plans]:
    if game.is_won(seen) or game.is_stuck(seen):
        return Plans(lost=game.is_stuck(seen))
    waste, lookahead = game.pile_index["waste"], _Lookahead(game, weights or weights_for(game))
    columns = tuple(bytes(card.rank for card in seen.piles[n]) for n in game.column_piles)
    # Of a position that was entered, some of these may lie buried in the waste.
    unseen = [card.rank for card in unseen_faces(game, seen)]
    to_draw = game.cards_in(seen, "stock")
    stock = tuple(map(unseen.count, range(KING + 2)))
    streaks = lookahead.streaks(columns, seen.piles[waste][-1].rank)
    costs = dict.fromkeys(streaks, 0)
    for draws in range(1, to_draw + 2 if len(streaks) > 1 else 0):
        for end in streaks:
            costs[end] = yield from lookahead.cost(end, stock, min(draws, to_draw))
        if lookahead.positions * 12 > POSITIONS:
            break
    by_source: dict[int, tuple[Move, ...]] = {}
    for end in sorted(streaks, key=costs.__getitem__):
        line = tuple(Move(game.column_piles[source], waste) for source in streaks[end])
        line += (DRAW,) * (bool(to_draw) and any(end))
        if line and costs[end] <= min(costs.values()) + NEARLY_AS_GOOD:
            by_source.setdefault(line[0].source, line)
    return Plans(tuple(by_source.values())[:MOST_LINES])
