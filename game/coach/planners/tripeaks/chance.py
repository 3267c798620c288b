"""An estimate of the chance of a win, for the moment before a draw."""

from functools import lru_cache
from math import isqrt
from operator import mul

from game.coach.planners.tripeaks.weights import Features, Weights
from game.core.cards import KING
from game.games.tripeaks import TRIPEAKS

ONE = 10_000  # features and chances are in these parts, so that all runtimes agree on them
WEIGHT_UNIT = 100
COVERS = [sum(1 << cover for cover in covers) for covers in TRIPEAKS.covers]
SLOTS = len(TRIPEAKS.tableau)
ROW = [row for row, _ in TRIPEAKS.spots]
ROWS_BELOW = [len(TRIPEAKS.rules.pattern) - 1 - row for row in ROW]
# Here ranks count from 0.
NEIGHBOURS = [((rank - 1) % KING, (rank + 1) % KING) for rank in range(KING)]

Free = tuple[tuple[int, int], ...]  # the slot and the rank of each free card
Counts = tuple[int, ...]  # by rank


@lru_cache(maxsize=1 << 14)
def _streak_from(free: bytes, rank: int) -> int:
    """The longest streak that starts with a card of this rank. `free` has a count for each."""
    rest = bytearray(free)
    rest[rank] -= 1
    down, up = NEIGHBOURS[rank]
    return 1 + max(
        rest[down] and _streak_from(bytes(rest), down), rest[up] and _streak_from(bytes(rest), up)
    )


@lru_cache(maxsize=1 << 10)
def _shape(left: int) -> tuple[int, ...]:
    """The features that depend only on which slots have cards."""
    cards = left.bit_count()
    covered = [slot for slot in TRIPEAKS.tableau if left >> slot & 1 and left & COVERS[slot]]
    return (
        isqrt(cards * ONE * ONE),
        isqrt((cards - len(covered)) * ONE * ONE),
        ONE * sum(ROW[slot] == 0 for slot in covered),
        ONE * sum(ROW[slot] == 1 for slot in covered),
        ONE * sum((left & COVERS[slot]).bit_count() == 1 for slot in covered),
    )


@lru_cache(maxsize=1 << 10)
def _supply(in_play: Counts) -> tuple[list[int], list[int], int, int]:
    """By rank, its neighbours and the competition for them. Then the competition over all the
    cards, and the cards by which ranks outnumber their neighbours."""
    neighbours = [in_play[down] + in_play[up] for down, up in NEIGHBOURS]
    both = list(zip(in_play, neighbours, strict=True))
    competition = [ONE * (own + 1) // (others + 1) for own, others in both]
    surplus = sum(max(0, own - others) for own, others in both)
    return neighbours, competition, sum(map(mul, in_play, competition)), surplus


def features(left: int, free: Free, in_play: Counts, stock: int) -> Features:
    """`left` has a bit for each card in the peaks. `in_play` counts those and the stock's."""
    neighbours, competition, all_competition, surplus = _supply(in_play)
    covered = left.bit_count() - len(free)
    unseen = covered + stock
    counts = bytearray(KING)
    wait = wait_by_rows = free_competition = 0
    for slot, rank in free:
        counts[rank] += 1
        draws = ONE * unseen // (neighbours[rank] + 1)
        wait += draws
        wait_by_rows += draws * ROWS_BELOW[slot]
        free_competition += competition[rank]

    key = bytes(counts)
    streak_after = [0] * KING  # by the rank drawn
    stranded = nearly_stranded = unlinked = linked_twins = 0
    for rank, count in enumerate(key):
        if not count:
            continue
        down, up = NEIGHBOURS[rank]
        links, spare = key[down] + key[up], neighbours[rank] - count
        streak = _streak_from(key, rank) if links else 1
        if streak > streak_after[down]:
            streak_after[down] = streak
        if streak > streak_after[up]:
            streak_after[up] = streak
        if spare < 0:
            stranded += count
        nearly_stranded += ONE // (spare + 1) ** 2 if spare > 0 else ONE
        if count > links:
            unlinked += count - links
        if links and count > 1:
            linked_twins += 1

    fits = streaks = 0
    for streak, cards, count in zip(streak_after, in_play, key, strict=True):
        if streak:
            fits += cards - count
            streaks += (cards - count) * streak

    return Features._make(
        (
            ONE,
            ONE * stock,
            *_shape(left),
            ONE * fits // unseen,
            ONE * streaks // unseen,
            wait // 10,
            wait_by_rows // 10,
            ONE * stranded,
            nearly_stranded,
            ONE * surplus * covered // unseen,
            free_competition + (all_competition - free_competition) * covered // unseen,
            ONE * unlinked,
            ONE * linked_twins,
        )
    )


class Chances:
    """The estimates for one size of stock."""

    def __init__(self, weights: Weights, stock: int) -> None:
        self._stock = stock
        both = list(zip(weights.early, weights.late, strict=True))
        self._by_cards_left = [
            [early * cards + late * (SLOTS - cards) for early, late in both]
            for cards in range(SLOTS + 1)
        ]
        # Luck spreads the number of draws that a win takes, the more so the more there are.
        self._variance = 3 * (stock + 2) * ONE * ONE

    def of(self, left: int, free: Free, in_play: Counts) -> int:
        if not left:
            return ONE
        if not self._stock:
            return -left.bit_count()  # lost, but clearing more is still better
        weights = self._by_cards_left[left.bit_count()]
        found = features(left, free, in_play, self._stock)
        lead: int = sum(map(mul, weights, found)) // (SLOTS * WEIGHT_UNIT)
        # An S-shaped curve that needs no floats.
        return (ONE + ONE * lead // isqrt(lead * lead + self._variance)) // 2
