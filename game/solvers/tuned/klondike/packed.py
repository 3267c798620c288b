"""Klondike as sets of cards, one bit a card.

A state does not say which face-up card lies on which. Twins (one rank, one colour) take the same
cards, and a run can cross from one twin to the other whenever that one is bare. So all that
matters is whether a pair of twins has a bare card, which follows from counting the pair and the
cards stacked on it. Column order, and moves that only shift part of a run, vanish from the search.
So do draws: a step takes any card that draws can reach, since passes are unlimited.
"""

from collections.abc import Iterator

from game.core.cards import KING, SUITS, UNSEEN, Card
from game.core.position import Cards, Position, turned
from game.games.klondike import KLONDIKE
from game.rules.game import Game

_GAME = Game(KLONDIKE)
STOCK, WASTE = _GAME.pile_index["stock"], _GAME.pile_index["waste"]
FOUNDATIONS, COLUMNS = _GAME.foundation_piles, _GAME.column_piles

# Each suit has a lane of bits. The suits alternate in colour, so twins are two lanes apart.
LANE = 14
TWIN = 2 * LANE
ACES = sum(1 << LANE * suit for suit in range(len(SUITS)))
KINGS = ACES << KING - 1
DECK = ACES * ((1 << KING) - 1)
# An unseen card that has been turned up is a base above the deck's bits, one bit for each column.
# It takes no card and cannot move, so whatever a search goes on to do works for any face.
BLANK = 1 << LANE * len(SUITS)

Step = int  # a card's bit: positive sends it home, negative puts it on a column

# A plain tuple, which the garbage collector stops tracking, so that its pauses stay short.
#   home:  the cards on the foundations
#   shown: the cards of the runs that end the columns
#   bases: the first cards of those runs, except kings with nothing under them
#   talon: the cards of the stock and the waste
#   waste: how many cards the waste has, or 0 if a fresh pass reaches the same cards
State = tuple[int, int, int, int, int]


def bit(card: Card) -> int:
    return 1 << LANE * SUITS.index(card.suit) + card.rank - 1


def bits(cards: Cards) -> int:
    return sum(map(bit, cards))


def each(cards: int) -> Iterator[int]:
    while cards:
        card = cards & -cards
        cards ^= card
        yield card


def twins(cards: int) -> int:
    return (cards >> TWIN | cards << TWIN) & DECK


def parents(cards: int) -> int:
    """The cards that these can be stacked on."""
    cards |= cards >> TWIN | cards << TWIN & DECK
    return (cards << LANE + 1 | cards >> LANE - 1) & DECK


def children(cards: int) -> int:
    """The cards that can be stacked on these."""
    cards |= cards >> TWIN | cards << TWIN & DECK
    return (cards << LANE - 1 | cards >> LANE + 1) & DECK


def next_home(home: int) -> int:
    return (home << 1 | ACES) & DECK & ~home


def is_won(state: State) -> bool:
    return state[0] == DECK


def has_blank(state: State) -> bool:
    return state[2] >= BLANK


def openings(shown: int, bases: int) -> tuple[int, int]:
    """The pairs of twins that have a bare card, and the cards that have a place on a column."""
    stacked = shown & ~bases
    other_shown, other_stacked = twins(shown), twins(stacked)
    one, two = stacked | other_stacked, stacked & other_stacked
    # Shifting by a lane changes colour; shifting by a bit changes rank.
    bare = (shown | other_shown) & ~(one << LANE + 1 | one >> LANE - 1)
    bare |= shown & other_shown & ~(two << LANE + 1 | two >> LANE - 1)
    placeable = (bare << LANE - 1 | bare >> LANE + 1) & DECK
    if (bases | shown & KINGS).bit_count() < len(COLUMNS):
        placeable |= KINGS
    return bare, placeable


class Packed:
    """The rules over states, with what stays fixed from one starting position onwards."""

    def __init__(self, position: Position, draw: int) -> None:
        self.draw = draw
        self.under: dict[int, Cards] = {}  # by base
        self._uncovers: dict[int, tuple[int, int]] = {}  # by base: the next run, and its base
        self.floor = 0  # the bases with nothing under them
        shown = bases = 0
        for index in COLUMNS:
            run, base = self._read_column(position.piles[index], BLANK << index - COLUMNS[0])
            shown, bases = shown | run, bases | base

        waste = position.piles[WASTE]
        self.order = [bit(card) for card in waste + position.piles[STOCK][::-1]]
        self._earlier = {card: sum(self.order[:n]) for n, card in enumerate(self.order)}
        self._reachable: dict[tuple[int, int], int] = {}
        home = sum(bits(position.piles[index]) for index in FOUNDATIONS)
        talon = sum(self.order)
        self.start: State = (home, shown, bases, talon, self.waste_key(talon, len(waste)))

    def _read_column(self, column: Cards, blank: int) -> tuple[int, int]:
        """Note what each base in a column uncovers. Returns the last run, and its base."""
        if not column:
            return 0, 0
        if column[-1].rank == UNSEEN:
            self.under[blank] = column[:-1]
            return 0, blank
        length = _GAME.lifted_from(column[:-1] + turned(column[-1:], True))
        under, base = column[:-length], bit(column[-length])
        if not under and base & KINGS:
            return bits(column), 0
        if not under:
            self.floor |= base
        self.under[base] = under
        self._uncovers[base] = self._read_column(under, blank)
        return bits(column[-length:]), base

    def waste_key(self, talon: int, cards: int) -> int:
        """What a state holds for a waste of this many cards."""
        return cards if cards % self.draw and cards < talon.bit_count() else 0

    def reachable(self, talon: int, waste: int) -> int:
        """The cards that draws alone can bring to the top of the waste."""
        if self.draw == 1:
            return talon
        found = self._reachable.get((talon, waste))
        if found is None:
            cards, draw = [card for card in self.order if card & talon], self.draw
            this_pass = cards[waste - 1 :: draw] if waste else ()
            found = sum({*this_pass, *cards[draw - 1 :: draw], *cards[-1:]})
            self._reachable[talon, waste] = found
        return found

    def place_in_talon(self, talon: int, card: int) -> int:
        """How many cards lie under this one when it tops the waste."""
        return (talon & self._earlier[card]).bit_count()

    def legal(self, state: State) -> tuple[int, int]:
        """The cards that can go home, and those that can go to a column, with no pruning."""
        home, shown, bases, talon, waste = state
        bare, placeable = openings(shown, bases)
        reachable = self.reachable(talon, waste)
        up = next_home(home) & (shown & bare | reachable)
        return up, placeable & (bases | reachable | home & ~(home >> 1))

    def after(self, state: State, step: Step) -> State:
        home, shown, bases, talon, waste = state
        card = abs(step)
        if step > 0:
            home, shown = home | card, shown & ~card
        else:
            home, shown = home & ~card, shown | card
        if card & bases:
            run, base = self._uncovers[card]
            shown, bases = shown | run, bases ^ card | base
        elif card & talon:
            talon ^= card
            waste = self.waste_key(talon, self.place_in_talon(talon, card))
        return home, shown, bases, talon, waste

    def outcome(self, state: State, steps: list[Step]) -> State | None:
        """Where these steps lead, if they are all legal."""
        for step in steps:
            up, down = self.legal(state)
            if not (step & up if step > 0 else -step & down):
                return None
            state = self.after(state, step)
        return state

    def wins(self, state: State, steps: list[Step]) -> bool:
        """Whether these steps are all legal, and bring every card home."""
        end = self.outcome(state, steps)
        return end is not None and is_won(end)
