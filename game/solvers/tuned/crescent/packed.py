"""Crescent's rules between two reshuffles, in a form that is quick to search.

A card is one byte, `suit * 16 + rank`, and the foundations are their eight top cards.

Cards can cross between a suit's foundations only while the two have met, holding one card of
each rank between them. Crossing is then free and can be undone, so all the ways to split those
thirteen cards are packed as one, from which any rank can go home.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from game.core.cards import ACE, KING, SUITS, Card
from game.core.position import Position
from game.games.crescent import RESHUFFLE, STANDARD
from game.rules.game import Game

TABLEAU = STANDARD.column_piles
FOUNDATIONS_OF = STANDARD.foundations_of  # the one that builds up, and then the other

# The tableau, then the foundations' top cards: up and down for each suit in turn.
State = tuple[tuple[bytes, ...], bytes]
# The pile that gives a card, and the pile that takes it or HOME.
Step = tuple[int, int]
HOME = -1
# The phases of a route, with a reshuffle between each two: where each starts, and its steps.
Plan = list[tuple[State, list[Step]]]


def _code(card: Card) -> int:
    return SUITS.index(card.suit) * 16 + card.rank


CARDS = {_code(c): c for c in (Card(r, suit) for suit in SUITS for r in range(ACE, KING + 1))}
NEIGHBOURS = {
    code: bytes(_code(other) for other in CARDS.values() if STANDARD.follows(card, other))
    for code, card in CARDS.items()
}


def _pair(up: int, down: int) -> bytes:
    """One suit's foundations. If they have met, every card that can cross lies on the king."""
    ace = (up & ~15) + ACE
    return bytes((ace, ace + 1) if up + 1 == down else (up, down))


def pack(position: Position) -> State:
    piles = position.piles
    pairs = (_pair(*(_code(piles[home][-1]) for home in FOUNDATIONS_OF[suit])) for suit in SUITS)
    return tuple(bytes(map(_code, piles[pile])) for pile in TABLEAU), b"".join(pairs)


def cards_left(state: State) -> int:
    return sum(map(len, state[0]))


@lru_cache(maxsize=1 << 10)
def wanted(homes: bytes) -> Mapping[int, bytes]:
    """The cards that can go home, each with the foundations as it would leave them."""
    found = {}
    for at in range(0, len(homes), 2):
        up, down = homes[at : at + 2]
        if up + 1 == down:
            # Either foundation takes the card, and the other is left showing its twin.
            pairs = {card: _pair(card, card) for card in range(up, up + KING)}
        else:
            pairs = {up + 1: _pair(up + 1, down), down - 1: _pair(up, down - 1)}
        for card, pair in pairs.items():
            if card in CARDS:
                found[card] = homes[:at] + pair + homes[at + 2 :]
    return found


def successors(state: State) -> Iterator[tuple[Step, State]]:
    piles, homes = state
    going_home = wanted(homes)
    showing: dict[int, list[int]] = {}
    for index, pile in enumerate(piles):
        if pile:
            showing.setdefault(pile[-1], []).append(index)
    for card, sources in showing.items():
        one, other = NEIGHBOURS[card]
        if not (one in showing or other in showing or card in going_home):
            continue
        for source in sources:
            rest = list(piles)
            rest[source] = piles[source][:-1]
            if card in going_home:
                yield (source, HOME), (tuple(rest), going_home[card])
            for target in (*showing.get(one, ()), *showing.get(other, ())):
                rest[target] += piles[source][-1:]
                yield (source, target), (tuple(rest), homes)
                rest[target] = piles[target]


def reshuffled(game: Game, state: State, deal: int, redeals: int) -> State:
    """The game's own reshuffle, after `redeals` earlier ones."""
    tableau = tuple(tuple(CARDS[card] for card in pile) for pile in state[0])
    after = game.apply(Position(tableau, deal, redeals), RESHUFFLE)
    return tuple(bytes(map(_code, pile)) for pile in after.piles), state[1]
