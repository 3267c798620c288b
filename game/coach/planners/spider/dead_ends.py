"""Proves a dead end without trying the many ways in which cards can shuffle among equal ranks.

A shuffle takes a card from one card of the next rank to another, and so leaves the same ranks on
top of the columns. This search counts those ranks, and follows only the moves that change them.
It forgets where a card lies once that card could have moved, and takes it to lie wherever would
be best. So it allows all that the rules do and more, and what it cannot reach cannot be reached.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.core.cards import ACE, KING
from game.solvers.search import EXPANDED, Search
from game.solvers.tuned.spider.board import FACE_DOWN, RANK_BITS, Board

MOST_OUTLINES = 1_500
EMPTY = 0  # in place of a rank: an empty column, or the bottom of one


class _Card(NamedTuple):
    rank: int
    face: int
    bit: int  # a set of cards is a sum of these
    under: int  # the rank that it starts on, EMPTY or FACE_DOWN
    above: int  # the bit of the card that starts on it, or 0
    in_suit: bool  # whether that card follows it in suit


class _Outline(NamedTuple):
    """All that is kept of a board, but for the cards that are loose."""

    freed: int  # the cards that started out of sequence and have moved
    parked: tuple[int, ...]  # the ranks that have gone to empty columns and are still there
    tops: tuple[int, ...]  # how many columns have each rank on top


def is_dead_end(board: Board) -> Search[bool]:
    """True proves that, with no row to come, no card can be turned and no run finished."""
    cards, ranks = _face_up_cards(board), [column.rank for column in board]
    start = _Outline(0, (), tuple(ranks.count(rank) for rank in range(KING + 2)))
    # A card is loose in an outline if it could have moved on any way there.
    loose_in = {start: 0}
    waiting = {start: None}  # a stack that holds nothing twice
    for _ in range(MOST_OUTLINES):
        if not waiting:
            return True
        yield EXPANDED
        outline, _ = waiting.popitem()
        liftable, loose = _after_shuffles(cards, outline.tops, loose_in[outline] | outline.freed)
        if _may_turn_a_card(liftable, outline.tops) or _may_finish_a_run(liftable, loose):
            return False
        loose_in[outline] = loose
        for child in _children(cards, outline, liftable):
            if child not in loose_in or loose & ~loose_in[child]:
                loose_in[child] = loose | loose_in.get(child, 0)
                waiting[child] = None
    return False


def _face_up_cards(board: Board) -> list[_Card]:
    """Low ranks first, since whether a card can be lifted depends on those."""
    cards, bit = [], 1
    for column in board:
        under = EMPTY
        for face, above in zip(column.cards, column.cards[1:] + b"\0", strict=False):
            if face >= FACE_DOWN:
                under = FACE_DOWN
                continue
            rank = face & RANK_BITS
            in_suit = rank > ACE and above + 1 == face
            cards.append(_Card(rank, face, bit, under, bit << 1 if above else 0, in_suit))
            under, bit = rank, bit << 1
    return sorted(cards)


def _after_shuffles(
    cards: list[_Card], tops: tuple[int, ...], loose: int
) -> tuple[list[_Card], int]:
    """The cards that shuffles may let the player lift, and those that are then loose."""
    liftable, lifted, may_have_follower = [], 0, set()
    for card in cards:
        rank, face, bit, under, above, in_suit = card
        if above & ~loose:
            if not (in_suit and above & lifted):
                continue
        elif not tops[rank] and face not in may_have_follower:
            continue
        liftable.append(card)
        lifted |= bit
        if under == rank + 1 and tops[under]:
            loose |= bit
        if loose & bit:
            may_have_follower.add(face + 1)
    return liftable, loose


def _may_turn_a_card(liftable: list[_Card], tops: tuple[int, ...]) -> bool:
    return any(c.under == FACE_DOWN and (tops[c.rank + 1] or tops[EMPTY]) for c in liftable)


def _may_finish_a_run(liftable: list[_Card], loose: int) -> bool:
    down_to_ace, may_be_built_on = 0, set()
    for rank, face, bit, _, above, _ in liftable:
        if rank == ACE or (above & down_to_ace if above & ~loose else face in may_be_built_on):
            if rank == KING:
                return True
            down_to_ace |= bit
            if loose & bit:
                may_be_built_on.add(face + 1)
    return False


def _children(cards: list[_Card], outline: _Outline, liftable: list[_Card]) -> Iterator[_Outline]:
    """The moves that are likeliest to lead somewhere come last, and so are followed first."""
    freed, parked, tops = outline
    stuck = [card for card in liftable if card.under != card.rank + 1 and not card.bit & freed]
    in_sequence = sorted({card.rank for card in liftable if card not in stuck})
    if tops[EMPTY]:
        placed = Counter(c.rank for c in cards if c.under == c.rank + 1 or c.bit & freed)
        for rank in in_sequence:
            if placed[rank] > parked.count(rank):
                yield _Outline(freed, _with(parked, rank), _swapped(tops, EMPTY, rank + 1))
        for rank, _, bit, under, _, _ in stuck:
            if under != EMPTY:
                yield _Outline(freed | bit, _with(parked, rank), _swapped(tops, EMPTY, under))
    for n, rank in enumerate(parked):
        if tops[rank + 1] and rank in in_sequence:
            yield _Outline(freed, parked[:n] + parked[n + 1 :], _swapped(tops, rank + 1, EMPTY))
    for rank, _, bit, under, _, _ in stuck:
        if tops[rank + 1]:
            yield _Outline(freed | bit, parked, _swapped(tops, rank + 1, under))


def _with(ranks: tuple[int, ...], rank: int) -> tuple[int, ...]:
    return tuple(sorted((*ranks, rank)))


def _swapped(tops: tuple[int, ...], covered: int, uncovered: int) -> tuple[int, ...]:
    after = list(tops)
    after[covered] -= 1
    after[uncovered] += 1
    return tuple(after)
