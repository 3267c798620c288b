"""Spider packed for searching: columns as bytes, each measured once, and the rules on them."""

from collections.abc import Iterator
from hashlib import blake2b

from game.cards import KING, SUITS, Card
from game.games.spider import COLUMNS, STOCK
from game.rules import DRAW, Move, Position

# A card is a byte, so that one follows another in suit when it is exactly one less.
RANK_BITS = 15
SUIT_STEP = 16
FACE_DOWN = 64

# What a column costs. A card that follows in suit adds nothing but CARD.
CARD = 1  # so that a finished run is worth sending home
HIDDEN = 4
OFF_SUIT = 12  # a card on the next rank of another suit
GAP = 20  # a card on a rank more than one higher
BLOCK = 24  # a card on its own rank or a lower one, which may be what it is waiting for
KING_BLOCK = 6  # extra, as a king can leave only for an empty column
# By the number of runs in a column: the fewer they are, the sooner it can be emptied.
OCCUPIED = (0, 30, 36, 40, 42)


def _fingerprint(cards: bytes) -> int:
    """Python's own hash of bytes differs from one process to the next."""
    return int.from_bytes(blake2b(cards, digest_size=7).digest())


class Column:
    """A column's cards, bottom first, and what the search asks about them."""

    __slots__ = ("cards", "cost", "key", "rank", "region", "run")

    def __init__(self, cards: bytes) -> None:
        cost = run = runs = base = under = 0
        for place, card in enumerate(cards):
            if card + 1 == under and card < FACE_DOWN:
                run += 1
                under = card
                continue
            run = 1
            runs += 1
            if under:
                drop = (under & RANK_BITS) - (card & RANK_BITS)
                if under >= FACE_DOWN:
                    cost += HIDDEN
                    base = place
                if drop == 1:
                    cost += OFF_SUIT if (under ^ card) % FACE_DOWN >= SUIT_STEP else 0
                else:
                    cost += GAP if drop > 1 else BLOCK + KING_BLOCK * (card & RANK_BITS == KING)
                    base = place
            under = card
        self.cards = cards
        self.rank = under & RANK_BITS  # of the top card, or 0
        self.run = run  # how many cards can be lifted
        self.cost = cost + CARD * len(cards) + OCCUPIED[min(runs, len(OCCUPIED) - 1)]
        self.key = _fingerprint(cards)
        # Leaves out the cards in sequence at the top, which can be shuffled about for ever.
        self.region = _fingerprint(cards[: base + 1])


class Columns(dict[bytes, Column]):
    """Cards to the column they settle into: the top turned up, and a finished run gone.

    Equal columns from one table are one object, so boards hash and compare quickly.
    """

    def __missing__(self, cards: bytes) -> Column:
        if cards and cards[-1] >= FACE_DOWN:
            column = self[cards[:-1] + bytes([cards[-1] - FACE_DOWN])]
        elif (column := Column(cards)).run == KING:
            column = self[cards[:-KING]]
        self[cards] = column
        return column


Board = tuple[Column, ...]
Step = tuple[int, int, int]  # source column, target column, number of cards
DEAL: Step = (-1, -1, 0)


def _packed(card: Card) -> int:
    return SUITS.index(card.suit) * SUIT_STEP + card.rank


def pack(columns: Columns, position: Position) -> tuple[Board, list[bytes]]:
    """The columns, and the stock's rows in the order that they will be dealt."""
    piles = (position.piles[index] for index in COLUMNS)
    board = (bytes(_packed(c) + FACE_DOWN * (not c.face_up) for c in pile) for pile in piles)
    stock, width = bytes(map(_packed, position.piles[STOCK][::-1])), len(COLUMNS)
    rows = [stock[n : n + width] for n in range(0, len(stock), width)]
    return tuple(columns[cards] for cards in board), rows


def unpack(step: Step) -> Move:
    source, target, cards = step
    return DRAW if step == DEAL else Move(COLUMNS[source], COLUMNS[target], cards)


def cost(board: Board) -> int:
    """How untidy a board is; 0 only if it is bare."""
    return sum([column.cost for column in board])


def legal_steps(board: Board) -> Iterator[Step]:
    """Every legal move between columns."""
    for source, column in enumerate(board):
        for target, onto in enumerate(board):
            if not onto.cards:
                yield from ((source, target, cards) for cards in range(1, column.run + 1))
            elif 0 < onto.rank - column.rank <= column.run:
                yield source, target, onto.rank - column.rank


def is_legal(board: Board, step: Step) -> bool:
    column, onto, count = board[step[0]], board[step[1]], step[2]
    return count <= column.run and (not onto.cards or onto.rank == column.rank + count)


def only_changes_column(board: Board, step: Step) -> bool:
    source, target, count = step
    return not board[target].cards and count == len(board[source].cards)


def moved(columns: Columns, board: Board, step: Step) -> Board:
    source, target, count = step
    after, cards = list(board), board[source].cards
    after[source] = columns[cards[:-count]]
    after[target] = columns[board[target].cards + cards[-count:]]
    return tuple(after)


def can_deal(board: Board) -> bool:
    sizes = [len(column.cards) for column in board]
    return all(sizes) or sum(sizes) < len(board)


def dealt(columns: Columns, board: Board, row: bytes) -> Board:
    return tuple([columns[column.cards + row[n : n + 1]] for n, column in enumerate(board)])
