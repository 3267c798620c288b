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
from game.solvers.general.cards import BLANK, DOWN, Memo, bits, parent_sets, space_fillers
from game.solvers.general.packed import Packed, State

_SUIT = (1 << KING) - 1
_DECK = (1 << BLANK) - 1
_KINGS = bits(range(KING - 1, BLANK, KING))
SPACE = 1 << BLANK + 1  # stands among the uncovered cards for an empty column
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


class End(NamedTuple):
    """Of the easier game. Each field is a set of cards."""

    stuck: int
    uncovered: int


_WON = End(0, _ALWAYS)


def applies(game: Game) -> bool:
    rules = game.rules
    is_plain = rules.decks == 1 and not (rules.cells or rules.reserve or rules.deals_base)
    return rules.spaces != "any" and is_plain and rules.suits == 4 and not rules.wraps


class Deadlocks:
    """Any of the `unseen` faces may be under any card that lies on an unseen one. If none are
    given, blank cards are no help, and what is stuck is what cannot leave without luck."""

    def __init__(self, packed: Packed, unseen: int = 0) -> None:
        self._packed, self._unseen = packed, unseen
        self._luck = luck = unseen and unseen | SPACE
        self._in_column = Memo(partial(_links, packed.game, luck, packed.rules.lifts))
        self._in_waste = Memo(partial(_links, packed.game, luck, "waste"))

    def has_one(self, state: State) -> bool:
        return bool(self.played_out(state).stuck)

    def played_out(self, state: State) -> End:
        packed = self._packed
        if packed.rows_to_come(state) and packed.rules.lifts != "face_up":
            return _WON  # a row's card may join a run, and be carried where it could not go
        uncovered, links = 0, []
        for column in state[packed.columns.start :]:
            uncovered |= 1 << column[-1] if column else SPACE
            links += self._in_column[column]
        if uncovered >> BLANK & 1:
            uncovered |= self._luck
        if packed.has_stock:
            waste = talon.buried(packed.rules, state[0])
            waste = waste * (BLANK not in waste)  # or what lies under that card might come free
            cards = talon.cards_in(state[0])
            uncovered |= bits(cards[max(0, len(waste) - 1) :]) | self._unseen * (BLANK in cards)
            links += self._in_waste[waste]
        if not packed.homes:
            return _towards_runs(links, uncovered)
        due = bits(state[home][0] for home in packed.homes if state[home])
        home = _DECK
        for suit in range(0, BLANK, KING):
            if card := due & _SUIT << suit:
                home ^= (1 << suit + KING) - card
        return _towards_foundations(links, uncovered | home * packed.rules.comes_back, home, due)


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


def _towards_foundations(links: list[_Link], uncovered: int, home: int, due: int) -> End:
    while True:
        while going := due & uncovered:
            home, due = home | going, due ^ going | (going & ~_KINGS) << 1
        if not due:
            return _WON
        holding, uncovered = _let_go(links, uncovered, home)
        if len(holding) == len(links):
            return End(sum([link.card for link in links]), uncovered)
        links = holding


def _towards_runs(links: list[_Link], uncovered: int) -> End:
    """A king need not move, since its run takes it away once the rest of its suit has come."""
    while stuck := sum(link.must_leave for link in links):
        suits = range(0, BLANK, KING)
        whole = sum(1 << suit + KING - 1 for suit in suits if not stuck >> suit & _SUIT)
        holding, uncovered = _let_go(links, uncovered, whole)
        if len(holding) == len(links):
            return End(stuck, uncovered)
        links = holding
    return _WON


def _links(game: Game, luck: int, lifts: str, pile: bytes) -> list[_Link]:
    """From the top down, so that one pass digs as deep as it can."""
    parents, fillers = parent_sets(game), space_fillers(game)
    floor = 0 if lifts == "waste" else SPACE
    links = []
    lifted_by = above = 0
    for depth in reversed(range(len(pile))):
        if (card := pile[depth] % DOWN) == BLANK:
            above |= 1 << BLANK
            continue
        bit, under = 1 << card, pile[depth - 1] % DOWN if depth else None
        if pile[depth] >= DOWN or not above or lifts in ("card", "waste"):
            lifted_by = bit
        elif lifts == "face_up":
            lifted_by = _ALWAYS
        else:
            lifted_by = bit | lifted_by * (parents[pile[depth + 1]] >> card & 1)
        uncovers = floor if under is None else luck if under == BLANK else 1 << under
        places, places_on_it = parents[card] & ~above, parents[card] & above
        if fillers & bit and (depth or lifts == "waste"):
            places |= SPACE
        parted_by = _up_to_the_last(places_on_it, pile[depth:]) if places_on_it else 0
        must_leave = 0 if bit & _KINGS or under == card + 1 else bit
        links.append(_Link(bit, lifted_by, places, places_on_it, parted_by, uncovers, must_leave))
        above |= bit
    return links


def _up_to_the_last(wanted: int, pile: bytes) -> int:
    """The cards that lie under the topmost of those wanted."""
    cards = [card % DOWN for card in pile]
    return bits(cards[: max(depth for depth, card in enumerate(cards) if wanted >> card & 1)])
