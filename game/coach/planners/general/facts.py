"""What there is to say of a table of columns as it is seen, for the trainer to put a cost on.

A loose card is one that is not built on the card under it. A card's places are the cards that it
may be built on.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import NamedTuple

from game.coach.planners.odds import Fact
from game.core.cards import KING
from game.core.position import Position
from game.rules.game import Game
from game.rules.unknown import unseen_faces
from game.solvers.bitsets import members
from game.solvers.general import deadlocks, packed
from game.solvers.general.cards import (
    BLANK,
    Memo,
    bits,
    children_in,
    number,
    parent_sets,
    space_fillers,
)
from game.solvers.general.packed import Packed, State

# What a loose card lies on.
ON_CARD, ON_UNSEEN, ON_NOTHING = range(3)
# How a card's places stand. A byte holds all that are so of any of them.
FREE, TAKEN, COVERED, UNSEEN, UNDER_IT, ON_IT, SPACE = (1 << flag for flag in range(7))


class Column(NamedTuple):
    facts: list[Fact]  # those that the other columns do not bear on
    places: int  # a byte for each card of the deck
    loose: list[tuple[int, int]]  # each card, and what it lies on
    hidden: int


def has_facts(game: Game) -> bool:
    """No fact tells of a waste, a reserve or a cell, or of which twin is which."""
    rules = game.rules
    is_plain = not (rules.stock == "waste" or rules.reserve or rules.cells or rules.deals_base)
    is_one_deck = rules.decks == 1 and rules.suits == 4
    return packed.serves(game) and game.hides_cards and is_plain and is_one_deck


def unseen_set(game: Game, seen: Position) -> int:
    return bits(map(number, unseen_faces(game, seen)))


def _flagged(cards: Iterable[int], flag: int) -> int:
    return sum(flag << 8 * card for card in cards)


class Facts:
    def __init__(self, packed: Packed, unseen: int) -> None:
        self._packed, game = packed, packed.game
        self._parents = parent_sets(game)
        self._children = children = children_in(game)
        self._unseen = list(members(unseen))
        self._unseen_children = [sum(unseen >> card & 1 for card in each) for each in children]
        self._unseen_places = _flagged({c for card in self._unseen for c in children[card]}, UNSEEN)
        self._space = Column([], _flagged(members(space_fillers(game)), SPACE), [], 0)
        self._without_luck = deadlocks.Deadlocks(packed) if deadlocks.applies(game) else None
        self.columns = Memo(self._column)

    def of(self, state: State) -> list[Fact]:
        piles = state[self._packed.columns.start :]
        return [fact for pile in piles for fact in self.columns[pile].facts] + self.across(state)

    def _column(self, pile: bytes) -> Column:
        if not pile:
            return self._space
        hidden = sum(card > BLANK for card in pile)
        facts: list[Fact] = [("hidden", hidden, pile[hidden] == BLANK)]
        loose, places, below = [], 0, 0
        for depth, card in enumerate(pile):
            if card >= BLANK:
                continue
            rank, under = card % KING, pile[depth - 1] if depth else None
            if lower := (below & (1 << card) - 1) >> card - rank:
                facts.append(("over_own_suit", min(lower.bit_count(), 3)))
            below |= 1 << card
            places |= self._as_place(pile, depth)
            if under is not None and under < BLANK:
                if self._parents[card] >> under & 1:
                    facts.append(("built", under == card + 1))
                    continue
                facts.append(("covers", under % KING, self._unseen_children[under]))
            lies_on = ON_NOTHING if under is None else ON_CARD if under < BLANK else ON_UNSEEN
            facts.append(("rank", lies_on, rank))
            loose.append((card, lies_on))
        facts.append(("loose_in_column", min(len(loose), 6), hidden > 0))
        return Column(facts, places, loose, hidden)

    def _as_place(self, pile: bytes, depth: int) -> int:
        card, cover = pile[depth], pile[depth + 1 : depth + 2]
        flag = FREE if not cover else TAKEN if cover[0] in self._children[card] else COVERED
        places = 0
        for child in self._children[card]:
            at = pile.find(child)
            places |= (flag if at < 0 else UNDER_IT if at > depth else ON_IT) << 8 * child
        return places

    def across(self, state: State) -> list[Fact]:
        """Those of the table as a whole. If it shows no new card, it is about to be dealt on."""
        packed, piles = self._packed, state[self._packed.columns.start :]
        columns = [self.columns[pile] for pile in piles]
        flags = reduce(or_, [column.places for column in columns], self._unseen_places)
        places = flags.to_bytes(BLANK, "little")
        rows = -(-len(packed.rows_to_come(state)) // len(piles))
        tops = [pile[-1] for pile in piles if pile]
        deals = rows > 0 and BLANK not in tops
        facts: list[Fact] = [
            ("rows", rows, deals),
            ("all_hidden", sum([column.hidden for column in columns])),
            ("spaces", len(piles) - len(tops), deals),
        ]
        facts += [("due", state[home][0] % KING) for home in packed.homes if state[home]]
        facts += [("top", deals, card % KING) for card in tops if card != BLANK]
        facts += [("unseen", deals, places[card]) for card in self._unseen]
        for column in columns:
            facts += [("loose", deals, lies_on, places[card]) for card, lies_on in column.loose]
        if self._without_luck:
            facts += self._of_what_is_stuck(self._without_luck.played_out(state), columns, places)
        return facts

    def _of_what_is_stuck(
        self, end: deadlocks.End, columns: list[Column], places: bytes
    ) -> list[Fact]:
        stuck, uncovered = end
        facts: list[Fact] = []
        ways_on = 0
        for column in columns:
            for card, lies_on in column.loose:
                if is_stuck := stuck >> card & 1:
                    facts += ("stuck", lies_on), ("stuck_for", lies_on, places[card])
                if lies_on == ON_UNSEEN:
                    facts.append(("hides", column.hidden, is_stuck))
                    ways_on += not is_stuck
        facts += [
            ("would_fit", (self._parents[card] & uncovered).bit_count()) for card in self._unseen
        ]
        return [*facts, ("ways_on", ways_on), ("can_clear", uncovered & deadlocks.SPACE > 0)]
