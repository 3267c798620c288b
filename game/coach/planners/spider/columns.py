"""The solver's packed columns as a player sees them, with the planner's costs."""

from game.coach.planners.spider.weights import Weights
from game.core.cards import ACE, KING
from game.core.position import Position
from game.solvers.tuned.spider.board import (
    COLUMNS,
    FACE_DOWN,
    RANK_BITS,
    STOCK,
    Board,
    Column,
    Columns,
    fingerprint,
)

FACE_DOWN_CARDS = bytes(range(FACE_DOWN, 2 * FACE_DOWN))
# The rank of a card that a plan has turned up. It goes nowhere, and nothing goes on it.
TURNED = RANK_BITS
MIDDLE_RANK = 7


class SeenColumn(Column):
    __slots__ = ()

    def __init__(self, cards: bytes, weights: Weights, rows: int) -> None:
        shown = cards.lstrip(FACE_DOWN_CARDS)
        unseen = len(cards) - len(shown)
        cost = weights.card_left * len(cards) + weights.unseen * unseen
        cost += weights.unseen_squared * unseen * unseen // 4
        run = runs = squares = under = base = off_suit_on_top = 0
        for place, card in enumerate(shown, unseen):
            if card + 1 == under:
                run += 1
                under = card
                continue
            squares += run * run
            run = 1
            runs += 1
            rank = card & RANK_BITS
            drop = (under & RANK_BITS) - rank
            under = card
            if drop == 1:
                cost += weights.off_suit
                off_suit_on_top += 1
                continue
            base, off_suit_on_top = place, 0
            if runs > 1:
                cost += weights.gap if drop > 1 else weights.block
                cost += weights.break_on_unseen if unseen else 0
            if place:
                cost += weights.king_on_card if rank == KING else 0
            elif rank == KING:
                cost += weights.king_at_bottom
            else:
                cost += weights.rank_at_bottom * (rank - MIDDLE_RANK) // 4

        self.rank = under & RANK_BITS
        if shown:
            cost += (weights.runs_on_unseen if unseen else weights.runs)[min(runs, 4) - 1]
            cost += weights.off_suit_on_top * off_suit_on_top
            cost -= weights.run_squared * (squares + run * run) // 8
            if self.rank == ACE:
                cost += weights.ace_on_top
            if not base:
                cost += weights.one_sequence
        elif unseen:
            self.rank = TURNED
            cost += weights.turned - weights.turned_early * rows // 2
        self.cards = cards
        self.run = run
        self.runs = runs
        self.cost = cost
        self.key = fingerprint(cards)
        self.region = (
            fingerprint(cards[: base + 1]) if shown and base + 1 < len(cards) else self.key
        )


class SeenColumns(Columns):
    """Removes a finished run, but leaves a card that is turned up unknown."""

    def __init__(self, weights: Weights, seen: Position) -> None:
        self._costs = weights
        self._rows = len(seen.piles[STOCK]) // len(COLUMNS)

    def __missing__(self, cards: bytes) -> Column:
        column: Column = SeenColumn(cards, self._costs, self._rows)
        if column.run == KING:
            column = self[cards[:-KING]]
        self[cards] = column
        return column


def cards_in(board: Board) -> int:
    return sum([len(column.cards) for column in board])


def shows_progress(board: Board, cards_before: int) -> bool:
    """Whether a card has been turned up or a run finished."""
    return TURNED in [column.rank for column in board] or cards_in(board) < cards_before
