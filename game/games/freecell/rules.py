"""FreeCell and its relatives: open columns, free cells, and Microsoft's deal numbers."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from game.core.cards import KING, RANKS, SUITS, Card, numbered
from game.core.position import Cards, Move, Position
from game.core.shuffle import FREECELL_PRO_DEALS, MICROSOFT_DEALS, microsoft_deck
from game.games.building import Foundations, builds_on, follows_in_suit, run_length
from game.rules.game import Game, Pile

# As fc-solve names them. In a move, "h" is home.
_CELL_NAMES = "abcdefgk"
WRITTEN_MOVE = re.compile("(10|[1-9a-gk])(10|[1-9a-hk])(?:v([1-9a-d]))?")


@dataclass(frozen=True)
class FreeCell(Game):
    cells: int = 4  # up to 8
    columns: int = 8  # up to 10
    builds: Literal["alternate_colours", "suit"] = "alternate_colours"
    spaces: Literal["any", "kings"] = "any"  # what may go into an empty column
    unlimited_runs: bool = False  # whether a run moves with no room to move it card by card
    dealt_to_cells: tuple[int, ...] = ()  # the cells that get the deck's last cards, from 0

    last_deal = MICROSOFT_DEALS
    last_extended_deal = FREECELL_PRO_DEALS

    @property
    def family(self) -> str:
        return "freecell"

    @cached_property
    def cell_piles(self) -> range:
        return range(self.cells)

    @cached_property
    def foundation_piles(self) -> range:
        return range(self.cells, self.cells + len(SUITS))

    @cached_property
    def column_piles(self) -> range:
        return range(self.foundation_piles.stop, self.foundation_piles.stop + self.columns)

    @cached_property
    def homes(self) -> Foundations:
        return Foundations(self.foundation_piles)

    @cached_property
    def piles(self) -> tuple[Pile, ...]:
        return (
            *(Pile(_CELL_NAMES[cell]) for cell in range(self.cells)),
            *self.homes.piles,
            *(Pile(str(column + 1)) for column in range(self.columns)),
        )

    @cached_property
    def follows(self) -> Callable[[Card, Card], bool]:
        """Whether the first card may be built on the second."""
        return follows_in_suit if self.builds == "suit" else builds_on

    def fills_space(self, card: Card) -> bool:
        return self.spaces == "any" or card.rank == KING

    def is_spare(self, position: Position, card: Card) -> bool:
        """Of a card that can go home: whether all that could be built on it are there already."""
        return self.builds == "suit" or self.homes.is_safe(position, card)

    def run_limit(self, position: Position, target: int) -> int:
        """The longest run that could reach `target` card by card, by way of the empty places."""
        if self.unlimited_runs:
            return KING
        piles = position.piles
        free_cells = sum(not piles[cell] for cell in self.cell_piles)
        if self.spaces == "kings":
            return free_cells + 1
        spaces = sum(not piles[column] for column in self.column_piles if column != target)
        return (free_cells + 1) << spaces

    def deal(self, number: int) -> Position:
        return self.dealt(numbered(microsoft_deck(number)))._replace(deal=number)

    def dealt(self, deck: Sequence[Card]) -> Position:
        """The opening position from a deck in this order: row by row, and then the cells."""
        end = len(deck) - len(self.dealt_to_cells)
        piles: list[Cards] = [()] * self.column_piles.start
        for cell, card in zip(self.dealt_to_cells, deck[end:], strict=True):
            piles[cell] = (card,)
        piles += (tuple(deck[first : end : self.columns]) for first in range(self.columns))
        return Position(tuple(piles))

    def liftable(self, position: Position, source: int) -> int:
        if source in self.foundation_piles:
            return 0
        return run_length(position.piles[source], self.follows)

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        run = self.liftable(position, source)
        if not run:
            return
        piles = position.piles
        pile = piles[source]
        top = pile[-1]
        if self.homes.take(position, top):
            yield Move(source, self.homes.of[top.suit])
        if source in self.column_piles:
            yield from (Move(source, cell) for cell in self.cell_piles if not piles[cell])
        for target in self.column_piles:
            if piles[target]:
                under = piles[target][-1]
                cards = under.rank - top.rank
                if (
                    0 < cards <= run
                    and self.follows(pile[-cards], under)
                    and cards <= self.run_limit(position, target)
                ):
                    yield Move(source, target, cards)
            elif source in self.cell_piles or len(pile) > 1:
                for cards in range(1, min(run, self.run_limit(position, target)) + 1):
                    if self.fills_space(pile[-cards]):
                        yield Move(source, target, cards)

    def moves_home(self, position: Position) -> Iterator[Move]:
        # Every view asks this, so it skips the moves between cells and columns.
        for source in self.playing_piles:
            if (pile := position.piles[source]) and self.homes.take(position, pile[-1]):
                yield Move(source, self.homes.of[pile[-1].suit])

    def only_changes_column(self, position: Position, move: Move) -> bool:
        between_columns = move.source in self.column_piles and move.target in self.column_piles
        return between_columns and position.only_changes_pile(move)

    def target_name(self, move: Move) -> str:
        return "h" if move.target in self.foundation_piles else self.piles[move.target].name

    def notation(self, position: Position, move: Move) -> str:
        text = self.piles[move.source].name + self.target_name(move)
        if move.cards > 1 and not position.piles[move.target]:
            return f"{text}v{move.cards:x}"
        return text

    def padding(self, position: Position, notation: str) -> Move | None:
        """fc-solve often shifts a column's only card to an empty column."""
        if not (written := WRITTEN_MOVE.fullmatch(notation.lower())) or written[3]:
            return None
        source, target = (self.pile_index.get(name, -1) for name in written.group(1, 2))
        move = Move(source, target)
        return move if self.only_changes_column(position, move) else None

    def source_name(self, notation: str) -> str:
        return "10" if notation.startswith("10") else notation[:1]

    def diagram(self, position: Position) -> str:
        """The board in fc-solve's format."""
        piles, top_ranks = position.piles, "0" + RANKS
        homes = (f"{suit}-{top_ranks[len(piles[self.homes.of[suit]])]}" for suit in SUITS)
        cells = (piles[cell][0].face if piles[cell] else "-" for cell in self.cell_piles)
        columns = ([card.face for card in piles[column]] for column in self.column_piles)
        lines = [["Foundations:", *homes], ["Freecells:", *cells]]
        lines += ([":", *faces] for faces in columns)
        return "\n".join(map(" ".join, lines))


# The rules are those of fc-solve's presets, and the deals those of pysol-cards.
BAKERS_GAME = FreeCell(builds="suit")
EIGHT_OFF = FreeCell(cells=8, builds="suit", spaces="kings", dealt_to_cells=(0, 2, 4, 6))
SEAHAVEN_TOWERS = FreeCell(columns=10, builds="suit", spaces="kings", dealt_to_cells=(1, 2))
