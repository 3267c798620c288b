"""The steps worth trying. Those left out are never needed to turn a card or to bring one home."""

from collections.abc import Iterator
from functools import cache

from game.core.cards import KING
from game.solvers.tuned.klondike.packed import (
    DECK,
    KINGS,
    LANE,
    Packed,
    State,
    Step,
    each,
    next_home,
    openings,
    parents,
    twins,
)


@cache
def safe_cards(home: int) -> int:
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


def successors(packed: Packed, state: State) -> Iterator[tuple[Step, State]]:
    home, shown, bases, talon, waste = state
    bare, placeable = openings(shown, bases)
    reachable = packed.reachable(talon, waste)
    # Drawing three, taking a card changes which others come up, for better or worse.
    reordering = reachable if packed.draw > 1 else 0
    safe = safe_cards(home)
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
    more = (bases & DECK & ~packed.floor) | reordering | (twins(covered) & spare)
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
