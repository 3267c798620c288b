"""Crescent: two decks, sixteen open piles, and foundations that build both ways."""

from collections.abc import Iterator, Sequence

from game.cards import ACE, KING, SUIT_NAMES, SUITS, Card, numbered
from game.layout import CARD_HEIGHT, Layout, Place
from game.rules import Action, Cards, Game, Move, Pile, Position
from game.shuffle import OWN_DEALS, shuffled

TABLEAU = range(16)
UP = range(16, 20)
DOWN = range(20, 24)
FOUNDATIONS_OF = {suit: (up, down) for suit, up, down in zip(SUITS, UP, DOWN, strict=True)}
REDEALS = 3
RESHUFFLE = Move(action="reshuffle")


def are_neighbours(card: Card, other: Card) -> bool:
    """One rank apart in the same suit, counting round the corner from king to ace."""
    return card.suit == other.suit and (card.rank - other.rank) % KING in (1, KING - 1)


def wanted_rank(position: Position, foundation: int) -> int:
    """Out of range once the foundation is complete."""
    return position.piles[foundation][-1].rank + (1 if foundation in UP else -1)


def _to_foundations(position: Position, source: int) -> Iterator[Move]:
    card = position.piles[source][-1]
    for foundation in FOUNDATIONS_OF[card.suit]:
        if wanted_rank(position, foundation) == card.rank:
            yield Move(source, foundation)


def _dealt_round(cards: Sequence[Card]) -> tuple[Cards, ...]:
    return tuple(tuple(cards[first :: len(TABLEAU)]) for first in TABLEAU)


class Crescent(Game):
    """With `classic`, a redeal moves each pile's bottom card to its top instead of shuffling."""

    piles = (
        *(Pile(f"t{n + 1}", f"pile {n + 1}") for n in TABLEAU),
        *(
            Pile(way[0] + s, f"{SUIT_NAMES[s]} building {way}", home=True, mark=s, caption=caption)
            for way, caption in (("up", "A→K"), ("down", "K→A"))
            for s in SUITS
        ),
    )
    last_deal = last_extended_deal = OWN_DEALS
    tagline = "Two decks, sixteen piles and three reshuffles."
    how_to = "Build aces up and kings down. Stack in suit, one rank either way. Tap or drag."
    hint_limit = 5
    taps_pick_up = True
    can_go_in_circles = True
    action_buttons = (Action(RESHUFFLE.action, "Reshuffle", "shuffle", "r", REDEALS),)

    def __init__(self, *, classic: bool = False) -> None:
        self.classic = classic
        self.id = "crescent-classic" if classic else "crescent"
        self.title = "Classic Crescent" if classic else "Crescent"
        self.variant = "Classic" if classic else "Standard"

    def deal(self, number: int) -> Position:
        starters = [Card(rank, suit) for rank in (ACE, KING) for suit in SUITS]
        ranks = [*range(ACE, KING), *range(ACE + 1, KING + 1)]
        rest = sorted(Card(rank, suit) for rank in ranks for suit in SUITS)
        deck = numbered([*starters, *shuffled(rest, number)])
        foundations = tuple((card,) for card in deck[: len(starters)])
        return Position(_dealt_round(deck[len(starters) :]) + foundations, number)

    def liftable(self, position: Position, source: int) -> int:
        return int(len(position.piles[source]) > (source not in TABLEAU))

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        if not self.liftable(position, source):
            return
        yield from _to_foundations(position, source)
        if source in TABLEAU:
            card = position.piles[source][-1]
            for target in TABLEAU:
                pile = position.piles[target]
                if pile and pile[-1].suit == card.suit and are_neighbours(card, pile[-1]):
                    yield Move(source, target)

    def moves_home(self, position: Position) -> Iterator[Move]:
        # Every view asks this many times over, so it skips the moves between piles.
        for source in TABLEAU:
            if position.piles[source]:
                yield from _to_foundations(position, source)

    def actions(self, position: Position) -> Iterator[Move]:
        if position.redeals < REDEALS and not self.is_won(position):
            yield RESHUFFLE

    def apply(self, position: Position, move: Move) -> Position:
        if move != RESHUFFLE:
            return position.after(move)
        tableau, redeal = position.piles[: len(TABLEAU)], position.redeals + 1
        if self.classic:
            tableau = tuple(pile[1:] + pile[:1] for pile in tableau)
        else:
            # Sorted first, so the result depends on which cards are left and not on where.
            cards = sorted(card for pile in tableau for card in pile)
            tableau = _dealt_round(shuffled(cards, position.deal, redeal))
        return position._replace(piles=tableau + position.piles[len(TABLEAU) :], redeals=redeal)

    def tap(self, position: Position, moves: Sequence[Move]) -> Move | None:
        return next((m for m in moves if m.source in TABLEAU and m.target not in TABLEAU), None)

    def promise(self, position: Position, move: Move) -> int:
        if move == RESHUFFLE:
            return 0
        if move.source in TABLEAU and move.target not in TABLEAU:
            return 100
        after = position.after(move)
        if next(self.moves_home(after), None):
            return 50
        left = after.piles[move.source]
        # Moving off a neighbour, or between foundations, can always be undone: it digs nothing.
        if move.source not in TABLEAU or (
            left and are_neighbours(left[-1], position.moved_card(move))
        ):
            return -1
        return 10

    def refusal(self, position: Position, source: int, cards: int, target: int | None) -> str:
        card = position.piles[source][-cards]
        if cards > 1:
            return "Only the top card of a pile can move."
        if not self.liftable(position, source):
            return "A foundation keeps its starting card."
        if target is None:
            return f"The {card.name} cannot go home yet."
        if target not in TABLEAU:
            rank = wanted_rank(position, target)
            if not ACE <= rank <= KING:
                return "That foundation is complete."
            return f"That foundation needs the {Card(rank, self.piles[target].mark).name} next."
        if source not in TABLEAU:
            return "A card that is home can only cross to its suit's other foundation."
        if not position.piles[target]:
            return "An empty pile takes no card."
        return (
            f"The {card.name} cannot go on the {position.piles[target][-1].name}: "
            "build in suit, one rank up or down."
        )

    def layouts(self, left_handed: bool) -> tuple[Layout, ...]:
        return _layout(pitch=1.68, home_pitch=1.08, bend=0.64), _layout(1.07, 1.07, bend=0)


def _layout(pitch: float, home_pitch: float, bend: float) -> Layout:
    """Two rows of piles round the foundations, their ends drawn `bend` towards the middle."""
    room = CARD_HEIGHT + 5 * 0.28
    clearance = bend * 0.42  # the second pile from each end leans over a foundation
    middle = room + 0.16 + clearance
    below = middle + CARD_HEIGHT + 0.36 + clearance
    offsets = [n - 3.5 for n in range(8)]

    def row(y: float, inwards: int, sink: float) -> list[Place]:
        return [
            Place(
                (offset + 3.5) * pitch,
                y + inwards * bend * (offset**2 - 0.25) / 12,
                room,
                sink,
                grow=0.5,
                tilt=inwards * bend * offset * 2.6,
            )
            for offset in offsets
        ]

    homes = [Place(3.5 * pitch + offset * home_pitch, middle, sink=0.5) for offset in offsets]
    places = (*row(0, 1, 0), *row(below, -1, 0.5), *homes)
    return Layout(places, pitch, max_stretch=1.12 if bend else 1.8, max_spare=1 if bend else 8)
