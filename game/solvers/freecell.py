"""The FreeCell solver.

A card is one byte, `rank * 4 + suit`, with the suits ordered so that the low bit is the colour.
Columns and cells are kept sorted, which merges positions that differ only in their order.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import nsmallest
from itertools import pairwise
from typing import NamedTuple

from game.cards import SUITS, Card
from game.games.freecell import CELLS, COLUMNS, FOUNDATION_OF, FOUNDATIONS
from game.rules import Game, Move, Position
from game.solvers.search import BestFirst, Search, Verdict

# Columns, cells, and the next card that each foundation needs.
State = tuple[tuple[bytes, ...], bytes, bytes]
# The card to take hold of, and the card to put it on or one of the three places below.
Step = tuple[int, int]
HOME, CELL, EMPTY_COLUMN = 0, 1, 2
ALL_HOME = bytes(range(56, 60))

NO_SPACE = 390
FULL_CELL = 330
USED_COLUMN = 290
CARD_LEFT = 130
DISORDER = 55
BEAM_WIDTH = 150


class Column(NamedTuple):
    run: int  # the length of the run on top
    base: bytes  # what lies under that run
    cost: int


def _builds_on(card: int, under: int) -> bool:
    return (card >> 2) + 1 == under >> 2 and bool((card ^ under) & 1)


@lru_cache(maxsize=1 << 16)
def _study(column: bytes) -> Column:
    if not column:
        return Column(0, b"", 0)
    run, disorder, lowest = 1, 0, column[0] >> 2
    for under, card in pairwise(column):
        run = run + 1 if _builds_on(card, under) else 1
        disorder += (run == 1) + (card >> 2 > lowest)
        lowest = min(lowest, card >> 2)
    return Column(run, column[:-run], USED_COLUMN + CARD_LEFT * len(column) + DISORDER * disorder)


@lru_cache(maxsize=1 << 14)
def _safe_cards(needed: bytes) -> frozenset[int]:
    """The cards that can go home now without ever costing a win.

    A card stays out only to hold the next rank down of the other colour. That is needless if
    those two are home, or if they and the card that they might hold could go home instead.
    """
    ranks = [card >> 2 for card in needed]
    safe = set()
    for suit, rank in enumerate(ranks):
        other_colour = min(ranks[suit ^ 1], ranks[suit ^ 3])
        if other_colour >= rank or (other_colour >= rank - 1 and ranks[suit ^ 2] >= rank - 2):
            safe.add(needed[suit])
    return frozenset(safe)


def _sent_home(needed: bytes, card: int) -> bytes:
    return needed.replace(bytes((card,)), bytes((card + 4,)))


def _settled(columns: list[bytes], cells: bytes, needed: bytes) -> State:
    """Send every safe card home, and put what is left in order."""
    while True:
        before, safe = needed, _safe_cards(needed)
        for index, column in enumerate(columns):
            if column and column[-1] in safe:
                columns[index], needed = column[:-1], _sent_home(needed, column[-1])
        for card in safe.intersection(cells):
            cells, needed = cells.replace(bytes((card,)), b""), _sent_home(needed, card)
        if needed is before:
            columns.sort()
            return tuple(columns), cells, needed


class PackedFreeCell:
    step_cost = 42
    crowding_cost = 250

    def successors(self, state: State) -> Iterator[tuple[Step, State]]:
        columns, cells, needed = state
        empty = columns.count(b"")  # sorted, so the empty ones come first
        limit = (5 - len(cells)) << empty
        # For each rank and colour, the columns that would take such a card.
        takers: dict[int, list[int]] = {}
        for index in range(empty, 8):
            takers.setdefault(((columns[index][-1] - 4) | 2) ^ 1, []).append(index)

        def placed(rest: list[bytes], cells: bytes, cards: bytes) -> Iterator[tuple[Step, State]]:
            card = cards[0]
            for target in takers.get(card | 2, ()):
                after = rest.copy()
                after[target] += cards
                yield (card, columns[target][-1]), _settled(after, cells, needed)
            if empty and len(cards) <= limit >> 1:
                yield (card, EMPTY_COLUMN), _settled([cards, *rest[1:]], cells, needed)
            if len(cards) == 1 and card in needed:
                yield (card, HOME), _settled(rest.copy(), cells, _sent_home(needed, card))

        for index in range(len(cells)):
            card = cells[index : index + 1]
            yield from placed(list(columns), cells.replace(card, b""), card)
        for source in range(empty, 8):
            column, rest = columns[source], list(columns)
            for count in range(1, min(_study(column).run, limit) + 1):
                rest[source] = column[:-count]
                yield from placed(rest, cells, column[-count:])
            if len(cells) < 4:
                rest[source] = column[:-1]
                fuller = bytes(sorted(cells + column[-1:]))
                yield (column[-1], CELL), _settled(rest, fuller, needed)

    def is_goal(self, state: State) -> bool:
        return state[2] == ALL_HOME

    def distance(self, state: State) -> int:
        columns, cells, needed = state
        total = (FULL_CELL + CARD_LEFT) * len(cells)
        if len(cells) == 4 and columns[0]:
            total += NO_SPACE
        for column in columns:
            total += _study(column).cost
            for card in needed:
                if card in column:
                    total += DISORDER * (len(column) - 1 - column.index(card))
        return total

    def region(self, state: State) -> frozenset[bytes]:
        return frozenset(_study(column).base for column in state[0])


def _code(card: Card) -> int:
    return card.rank * 4 + SUITS.index(card.suit)


def _needed(position: Position) -> bytes:
    return bytes((len(position.piles[home]) + 1) * 4 + n for n, home in enumerate(FOUNDATIONS))


def pack(position: Position) -> State:
    piles = position.piles
    cells = bytes(sorted(_code(card) for cell in CELLS for card in piles[cell]))
    columns = [bytes(map(_code, piles[column])) for column in COLUMNS]
    return _settled(columns, cells, _needed(position))


def _real_move(position: Position, step: Step) -> Move:
    held, place = step
    piles = position.piles
    source, cards = next(
        (index, len(piles[index]) - depth)
        for index in (*CELLS, *COLUMNS)
        for depth, card in enumerate(piles[index])
        if _code(card) == held
    )
    if place == HOME:
        target = FOUNDATION_OF[SUITS[held & 3]]
    elif place in (CELL, EMPTY_COLUMN):
        target = next(index for index in (CELLS if place == CELL else COLUMNS) if not piles[index])
    else:
        target = next(i for i in COLUMNS if piles[i] and _code(piles[i][-1]) == place)
    return Move(source, target, cards)


def _real_moves(position: Position, steps: Iterable[Step]) -> Iterator[Move]:
    """Turn packed steps into the game's moves, spelling out the safe moves between them."""
    remaining = iter(steps)
    while True:
        tops = (_code(pile[-1]) for pile in position.piles if pile)
        safe = _safe_cards(_needed(position)).intersection(tops)
        step = (min(safe), HOME) if safe else next(remaining, None)
        if step is None:
            return
        move = _real_move(position, step)
        yield move
        position = position.after(move)


def solve(game: Game, position: Position) -> Search[Verdict]:
    steps = yield from BestFirst(PackedFreeCell(), pack(position)).run()
    if steps is None:
        return Verdict("unsolvable")
    return Verdict("solved", tuple(_real_moves(position, steps)))


def solve_short(game: Game, position: Position) -> Search[Verdict]:
    """Beam search, a layer to each step. It discards positions, so it can prove no loss."""
    problem = PackedFreeCell()
    tree = BestFirst(problem, pack(position))
    layer = [tree.start]
    while layer:
        children = []
        for state in layer:
            if problem.is_goal(state):
                return Verdict("solved", tuple(_real_moves(position, tree.route_to(state))))
            yield
            for step, child in problem.successors(state):
                if child not in tree.came_from:
                    tree.came_from[child] = state, step
                    children.append(child)
        layer = nsmallest(BEAM_WIDTH, children, key=problem.distance)
    return Verdict("unknown")
