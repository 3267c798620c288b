"""From one arrangement of a text's parts to a position, with what the text leaves unsaid."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, product
from typing import NamedTuple

from game.core.cards import ACE, KING, Card
from game.core.position import Cards, Position, turned
from game.formats.board_checks import DeckCheck, completed, foundation_up_to, whole_run
from game.formats.board_text.arrangements import Arrangement, is_as_dealt
from game.formats.board_text.parts import Parts
from game.formats.board_text.words import UNKNOWN
from game.rules.game import Game
from game.rules.unknown import spent_pile


class Board(NamedTuple):
    arrangement: Arrangement
    position: Position
    tally: DeckCheck  # of the cards that were written, even those that have no pile
    has_too_many_cells: bool

    @property
    def faults(self) -> int:
        return self.tally.faults + self.has_too_many_cells


def boards_of(parts: Parts, way: Arrangement) -> Iterator[Board]:
    game = parts.game
    # Any card that is listed as home may be the one dealt there, but only one fits the deck.
    listed = {card.rank for card in chain(*parts.homes) if card and card.rank}
    bases = sorted(listed) if game.rules.deals_base and listed else [ACE]
    headed = _under_headings(parts.cells), _under_headings(parts.homes)
    for in_cells, tops, base in product(*headed, bases):
        cells = way.cells or in_cells
        piles: dict[int, Sequence[Card]] = {}
        piles |= {n: [card] for n, card in zip(game.cell_piles, cells, strict=False) if card}
        piles |= _homes(parts, [top for top in (*tops, *way.homes) if top], base)
        piles |= dict(zip(game.tableau, way.columns, strict=False)) | parts.piles | way.piles
        if not parts.is_own_form and is_as_dealt(game, way.columns):
            piles |= _left_unsaid_of_a_deal(game, piles)
        written = tuple(tuple(piles.get(index, ())) for index in range(len(game.piles)))
        position = completed(game, Position(written, redeals=parts.redeals))
        cards = chain(*position.piles, *way.columns[len(game.tableau) :])
        yield Board(way, position, DeckCheck.of(game, cards), any(cells[game.rules.cells :]))


def _under_headings(lists: list[list[Card | None]]) -> list[list[Card | None]]:
    """For fc-solve a second heading replaces the first, but people write one for each cell. Only
    one of the two can give a whole deck."""
    return [lists[-1], list(chain(*lists))] if lists[1:] else lists or [[]]


def _homes(parts: Parts, tops: list[Card], base: int) -> dict[int, Sequence[Card]]:
    """`tops` may also list every card. With two decks, a suit's foundations are taken in order."""
    game = parts.game
    starters = [] if parts.is_own_form else list(map(Card.parse, game.rules.starts_home.split()))
    if (spent := spent_pile(game)) is not None:
        return {spent: tops or starters} if tops or starters else {}
    if game.rules.home == "runs":
        suits = (top.suit for top in (tops[::KING] if len(tops) >= KING else tops) if top.rank)
        return dict(zip(game.of_kind("run"), map(whole_run, suits), strict=False))
    homes: dict[int, Sequence[Card]] = {}
    for suit, indices in game.foundations_of.items():
        ranks = [top.rank for top in tops if top.suit == suit]
        if len(ranks) > len(indices):
            counts = Counter(sorted(ranks, key=lambda rank: (rank - base) % KING))
            heights = ([rank for rank in counts if counts[rank] > n] for n in range(len(indices)))
            ranks = [held[-1] for held in heights if held]
        ranks += [card.rank for card in starters if card.suit == suit][len(ranks) :]
        for index, rank in zip(indices, ranks, strict=False):
            homes[index] = foundation_up_to(game, index, rank, base)
    return homes


def _left_unsaid_of_a_deal(game: Game, piles: dict[int, Sequence[Card]]) -> dict[int, Cards]:
    """Which cards are face down, the stock that nobody can see, and the waste's first card."""
    opening, unsaid = game.deal(1), {}
    if all(card.face_up for column in game.column_piles for card in piles[column]):
        for column, (down, _up) in zip(game.column_piles, game.rules.columns, strict=True):
            unsaid[column] = (*turned(piles[column][:down], False), *piles[column][down:])
    for stock in game.of_kind("stock"):
        talon = [n for n, kind in enumerate(game.kinds) if kind in ("stock", "open", "waste")]
        left = sum(len(opening.piles[n]) - len(piles.get(n, ())) for n in talon)
        unsaid[stock] = tuple(piles.get(stock, [UNKNOWN] * left))
        if game.rules.home == "waste" and not piles.get(waste := game.pile_index["waste"]):
            unsaid[stock], unsaid[waste] = unsaid[stock][:-1], unsaid[stock][-1:]
    return unsaid
