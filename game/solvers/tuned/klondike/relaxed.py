"""An easier Klondike with far fewer states. A state that is lost there is lost in the real game.

The easier game keeps only the moves that cannot be taken back: those of a base, and those of the
`tracked` cards at the front of the talon. It forgets where every other card is. Such a move is
allowed if the cards could lie in some way that has just seen it made, with the untracked talon
as a reserve that gives any card and takes it back. Each real move of a base or a tracked card
leaves the cards lying in such a way, so each real win is a win here too.

Drawing three, whether a card comes up depends only on the cards before it, unless it is the last
or the one after it has just been taken. Always offering the last tracked card covers both.
"""

from collections.abc import Iterator

from game.solvers.search import EXPANDED, Search
from game.solvers.tuned.klondike.packed import (
    ACES,
    COLUMNS,
    DECK,
    KINGS,
    LANE,
    Packed,
    State,
    bits,
    each,
    twins,
)

Outline = tuple[int, int, int]  # a state's bases, tracked talon and waste

# For each card, itself and the higher cards of its suit.
_FROM = {card: (1 << (card.bit_length() // LANE + 1) * LANE - 1) - card for card in each(DECK)}


def can_lie(stacked: int, home: int, bases: int, reserve: int, spaces: int) -> bool:
    """Whether every `stacked` card can have a card or a space to lie on, if others are fetched
    from `home` and the `reserve` as needed. One from home brings down the cards over it."""
    if (stacked & KINGS).bit_count() > spaces:
        return False
    shown = stacked | bases
    other_shown, other_stacked = twins(shown), twins(stacked)
    one, two = stacked | other_stacked, stacked & other_stacked
    lacking = (one << LANE + 1 | one >> LANE - 1) & ~(shown | other_shown)
    lacking = (lacking | (two << LANE + 1 | two >> LANE - 1) & ~(shown & other_shown)) & DECK
    if not lacking:
        return True
    spare = lacking & (home | reserve) & ~shown
    if lacking & ~(spare | twins(spare)):
        return False
    first = spare & -spare
    either = spare & (first | twins(first))
    # Twins that are both in the reserve serve alike.
    for card in each(either if either & home else first):
        down = home & _FROM[card]
        if can_lie(stacked | card | down & ~reserve, home ^ down, bases, reserve, spaces):
            return True
    return False


class Relaxed:
    """`easier` tracks fewer cards, and is asked first."""

    def __init__(self, packed: Packed, tracked: int, easier: "Relaxed | None" = None) -> None:
        self._packed = packed
        self._easier = easier
        self._tracked = sum(packed.order[:tracked])
        self._reserve = sum(packed.order[tracked:])
        self._under = {base: bits(cards) for base, cards in packed.under.items()}
        self.known: dict[Outline, bool] = {}

    def outline(self, bases: int, talon: int, waste: int) -> Outline:
        talon &= self._tracked
        return bases, talon, self._packed.waste_key(talon, waste)

    def may_win(self, state: State) -> Search[bool]:
        return self._wins(self.outline(*state[2:]))

    def _wins(self, outline: Outline) -> Search[bool]:
        """Depth first. No move can be taken back, so there are no cycles."""
        known, easier = self.known, self._easier
        if outline not in known:
            bases, talon, _ = outline
            wins = not (talon or bases & ~self._packed.floor)
            if not wins and (not easier or (yield from easier._wins(easier.outline(*outline)))):
                yield EXPANDED
                for child in self.successors(outline):
                    if wins := (yield from self._wins(child)):
                        break
            known[outline] = wins
        return known[outline]

    def successors(self, outline: Outline) -> Iterator[Outline]:
        """The likeliest to win come first, and those known to lose are left out."""
        bases, talon, waste = outline
        packed, under, known, reserve = self._packed, self._under, self.known, self._reserve
        free = DECK & ~bases & ~talon
        moves = []
        for card in each(bases | packed.reachable(talon, waste)):
            buried = under.get(card, 0)
            free &= ~buried
            child = packed.after((0, 0, bases, talon, waste), card)[2:]
            if (wins := known.get(child)) is not False:
                moves.append((not wins, not card & bases, -buried.bit_count(), card, child))
        spaces = len(COLUMNS) - bases.bit_count()
        for *_, card, child in sorted(moves):
            # As many cards are home as can be, but none over the one that has just moved.
            may_be_home = free & ~_FROM[card] | card
            home = may_be_home & ~(may_be_home + ACES)
            if can_lie((free | card) & ~home & ~reserve, home, bases & ~card, reserve, spaces):
                yield child
