"""Proves a dead end without trying the many ways in which cards can shuffle among equal ranks.

A card that goes from one card of the next rank to another leaves the same ranks on top of the
columns. Only the first move of a card that lies out of sequence changes them. So it is enough to
follow how many of its present runs each column has lost, and to count the ranks on top. This
forgets that a run which has moved may be in the way, so it allows all that the rules do and more.
"""

from collections import Counter
from itertools import pairwise

from game.cards import ACE, KING
from game.solvers.search import PAUSE, Search
from game.solvers.spider.board import FACE_DOWN, RANK_BITS, SUIT_STEP, Board

Runs = list[bytes]  # a column's runs from the top down; each unseen card is one


def is_dead_end(board: Board) -> Search[bool]:
    """True proves that, with no row to come, no card can be turned and no run finished."""
    piles = [_runs(column.cards) for column in board]
    if not all(piles):
        return False
    start = (0,) * len(piles)
    known = {start}
    waiting = [(start, Counter(column.rank for column in board))]
    while waiting:
        yield PAUSE
        gone, tops = waiting.pop()
        if _may_finish_a_run([runs[: n + 1] for runs, n in zip(piles, gone, strict=True)]):
            return False
        children = []
        for index, runs in enumerate(piles):
            place = (runs[gone[index]][0] & RANK_BITS) + 1
            if not tops[place]:
                continue
            depth = gone[index] + 1
            if depth == len(runs) or runs[depth][-1] >= FACE_DOWN:
                return False
            after = (*gone[:index], depth, *gone[index + 1 :])
            if (uncovered := runs[depth][-1] & RANK_BITS) == place:
                # This uses up no place, so nothing is missed by doing it first.
                children = [(after, tops)]
                break
            children.append((after, tops + Counter([uncovered]) - Counter([place])))
        waiting += [child for child in children if child[0] not in known]
        known.update(after for after, _ in children)
    return True


def _runs(cards: bytes) -> Runs:
    starts = [n for n, card in enumerate(cards) if not n or cards[n - 1] != card + 1]
    return [cards[start:end] for start, end in pairwise([*starts, len(cards)])][::-1]


def _may_finish_a_run(uncovered: list[Runs]) -> bool:
    """Each card of the suit must lie on the next already, or the next must get a turn on top."""
    runs = [run for column in uncovered for run in column]
    cards = set(b"".join(runs))
    joined = {card for run in runs for card in run[1:]}
    ranks_on_top = {run[-1] & RANK_BITS for run in runs}
    return any(
        all(
            card in joined or (card + 1 in cards and (card + 1) % SUIT_STEP in ranks_on_top)
            for card in range(ace, ace + KING - ACE)
        )
        for ace in cards
        if ace & RANK_BITS == ACE
    )
