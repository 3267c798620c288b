"""Proves a state lost because some card can never leave its place.

It plays an easier game, in which a card that has once been uncovered stays free for ever, takes any
number of cards, and a space once made is never used up. Every real move is a move there too, so a
card that is stuck there is stuck for good. Where a space takes any card, the first one frees them
all, and it is not worth asking.
"""

from functools import partial
from typing import NamedTuple

from game.core.cards import KING
from game.rules.game import Game
from game.solvers.general import talon
from game.solvers.general.cards import BLANK, DOWN, Memo, bits, parents_in, space_fillers
from game.solvers.general.packed import Packed, State

_SUIT = (1 << KING) - 1
_DECK = (1 << BLANK) - 1
_KINGS = bits(range(KING - 1, BLANK, KING))
_SPACE = 1 << BLANK + 1  # stands among the uncovered cards for an empty column
_ALWAYS = -1


class _Link(NamedTuple):
    """A card in its place. Each field is a set of cards."""

    card: int
    lifted_by: int  # it can be lifted once any of these is uncovered
    places: int
    places_on_it: int  # that lie on it now, and so serve only once it has been parted from them
    parted_by: int  # which takes one of these being uncovered
    uncovers: int
    must_leave: int  # itself, unless it lies where a finished run has it


def applies(game: Game) -> bool:
    rules = game.rules
    is_plain = rules.decks == 1 and not (rules.cells or rules.reserve or rules.deals_base)
    return rules.spaces != "any" and is_plain and rules.suits == 4 and not rules.wraps


class Deadlocks:
    """Any of the `unseen` faces may be under any card that lies on an unseen one."""

    def __init__(self, packed: Packed, unseen: int = 0) -> None:
        self._packed, self._unseen = packed, unseen
        self._in_column = Memo(partial(_links, packed.game, unseen, packed.rules.lifts))
        self._in_waste = Memo(partial(_links, packed.game, unseen, "waste"))

    def has_one(self, state: State) -> bool:
        packed = self._packed
        if packed.rows_to_come(state) and packed.rules.lifts != "face_up":
            return False  # a row's card may join a run, and be carried where it could not go
        uncovered, links = 0, []
        for column in state[packed.columns.start :]:
            uncovered |= 1 << column[-1] if column else _SPACE
            links += self._in_column[column]
        if uncovered >> BLANK & 1:
            uncovered |= self._unseen | _SPACE
        if packed.has_stock:
            waste = talon.buried(packed.rules, state[0])
            cards = talon.cards_in(state[0])
            uncovered |= bits(cards[max(0, len(waste) - 1) :]) | self._unseen * (BLANK in cards)
            links += self._in_waste[waste]
        if not packed.homes:
            return _holds_up_a_run(links, uncovered)
        due = bits(state[home][0] for home in packed.homes if state[home])
        home = _DECK
        for suit in range(0, BLANK, KING):
            if card := due & _SUIT << suit:
                home ^= (1 << suit + KING) - card
        return _holds_up_a_foundation(links, uncovered | home * packed.rules.comes_back, home, due)


def _let_go(links: list[_Link], uncovered: int, gone: int) -> tuple[list[_Link], int]:
    """The links that hold, and what is uncovered once the others have left."""
    holding = []
    for link in links:
        card, lifted_by, places, places_on_it, parted_by, uncovers, _ = link
        if card & gone or (
            uncovered & lifted_by
            and (uncovered & places or (uncovered & places_on_it and uncovered & parted_by))
        ):
            uncovered |= uncovers
        else:
            holding.append(link)
    return holding, uncovered


def _holds_up_a_foundation(links: list[_Link], uncovered: int, home: int, due: int) -> bool:
    while True:
        while going := due & uncovered:
            home, due = home | going, due ^ going | (going & ~_KINGS) << 1
        holding, uncovered = _let_go(links, uncovered, home)
        if not due or len(holding) == len(links):
            return bool(due)
        links = holding


def _holds_up_a_run(links: list[_Link], uncovered: int) -> bool:
    """A king need not move, since its run takes it away once the rest of its suit has come."""
    while stuck := sum(link.must_leave for link in links):
        suits = range(0, BLANK, KING)
        whole = sum(1 << suit + KING - 1 for suit in suits if not stuck >> suit & _SUIT)
        holding, uncovered = _let_go(links, uncovered, whole)
        if len(holding) == len(links):
            return True
        links = holding
    return False


def _links(game: Game, unseen: int, lifts: str, pile: bytes) -> list[_Link]:
    """From the top down, so that one pass digs as deep as it can."""
    parents, fillers = parents_in(game), space_fillers(game)
    cards = [card % DOWN for card in pile]
    links, lifted_by = [], 0
    for depth, card in reversed(list(enumerate(cards))):
        if card == BLANK:
            continue
        bit, above, under = 1 << card, cards[depth + 1 :], cards[depth - 1] if depth else None
        if pile[depth] >= DOWN or not above or lifts in ("card", "waste"):
            lifted_by = bit
        elif lifts == "face_up":
            lifted_by = _ALWAYS
        else:
            lifted_by = bit | lifted_by * (card in parents[above[0]])
        floor = 0 if lifts == "waste" else _SPACE
        uncovers = floor if under is None else unseen | floor if under == BLANK else 1 << under
        places_on_it = [other for other in above if other in parents[card]]
        places = bits(parents[card]) ^ bits(places_on_it)
        if fillers & bit and (depth or lifts == "waste"):
            places |= _SPACE
        parted_by = bits([card, *above[: above.index(places_on_it[-1])]]) if places_on_it else 0
        must_leave = 0 if bit & _KINGS or under == card + 1 else bit
        links.append(
            _Link(bit, lifted_by, places, bits(places_on_it), parted_by, uncovers, must_leave)
        )
    return links
