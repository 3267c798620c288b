"""FreeCell: eight columns, four free cells, and Microsoft's deal numbers."""

from collections.abc import Container, Iterator, Sequence

from game.cards import RANKS, SUITS, numbered
from game.games.building import Foundations, builds_on, run_length
from game.layout import CARD_HEIGHT, Layout, Place
from game.rules import Game, Move, Pile, Position, Shortcut
from game.shuffle import FREECELL_PRO_DEALS, MICROSOFT_DEALS, microsoft_deck

CELLS = range(4)
FOUNDATIONS = range(4, 8)
COLUMNS = range(8, 16)
HOMES = Foundations(FOUNDATIONS)


def run_limit(position: Position, target: int) -> int:
    """The longest run that the free cells and the other empty columns could ferry to `target`."""
    cells = sum(not position.piles[cell] for cell in CELLS)
    columns = sum(not position.piles[column] for column in COLUMNS if column != target)
    return (cells + 1) << columns


class FreeCell(Game):
    id = "freecell"
    title = "FreeCell"
    tagline = "Every card in view, and nearly every deal can be won."
    how_to = "Send each suit home, ace to king. Stack down in alternate colours. Tap or drag."
    piles = (
        *(Pile(name, f"free cell {name.upper()}", mark="cell") for name in "abcd"),
        *HOMES.piles,
        *(Pile(name, f"column {name}", key=name) for name in "12345678"),
    )
    last_deal = MICROSOFT_DEALS
    last_extended_deal = FREECELL_PRO_DEALS
    extended_range_name = "FreeCell Pro"
    has_auto_move = True
    shortcuts = (Shortcut("c", "Send the card to a free cell", CELLS),)

    def deal(self, number: int) -> Position:
        deck = numbered(microsoft_deck(number))
        return Position(((),) * 8 + tuple(tuple(deck[first::8]) for first in range(8)), number)

    def liftable(self, position: Position, source: int) -> int:
        return 0 if source in FOUNDATIONS else run_length(position.piles[source])

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        run = self.liftable(position, source)
        if not run:
            return
        piles = position.piles
        pile = piles[source]
        top = pile[-1]
        if HOMES.take(position, top):
            yield Move(source, HOMES.of[top.suit])
        if source in COLUMNS:
            yield from (Move(source, cell) for cell in CELLS if not piles[cell])
        for target in COLUMNS:
            if piles[target]:
                under = piles[target][-1]
                cards = under.rank - top.rank
                if (
                    0 < cards <= run
                    and builds_on(pile[-cards], under)
                    and cards <= run_limit(position, target)
                ):
                    yield Move(source, target, cards)
            elif source in CELLS or len(pile) > 1:
                for cards in range(1, min(run, run_limit(position, target)) + 1):
                    yield Move(source, target, cards)

    def safe_move(self, position: Position, kept: Container[int]) -> Move | None:
        return HOMES.safe_move(position, self.playing_piles, kept)

    def tap(self, position: Position, moves: Sequence[Move]) -> Move | None:
        def preference(move: Move) -> tuple[int, int]:
            target = position.piles[move.target]
            if move.target in FOUNDATIONS:
                return 3, 0
            if target:
                # Of two parents, prefer the one with the fewest loose cards buried under it.
                return 2, run_length(target) - len(target)
            # An empty column is worth more than a cell, so a single card spends the cell.
            return int(move.target in CELLS), 0

        useful = [move for move in moves if not self._only_changes_column(position, move)]
        return max(useful, key=preference, default=None)

    def promise(self, position: Position, move: Move) -> int:
        if move.target in FOUNDATIONS:
            return 100 if HOMES.is_safe(position, position.moved_card(move)) else 60
        if self._only_changes_column(position, move):
            return -100
        pile = position.piles[move.source]
        left = pile[: -move.cards]
        # Digging is worth more the nearer it comes to a card that can go home.
        digging = max(
            (12 - depth for depth, card in enumerate(left[::-1]) if HOMES.take(position, card)),
            default=0,
        )
        breaks_run = move.cards < run_length(pile)
        return digging + (40 if position.piles[move.target] else 0) - (45 if breaks_run else 0)

    @staticmethod
    def _only_changes_column(position: Position, move: Move) -> bool:
        return (
            move.source in COLUMNS and move.target in COLUMNS and position.only_changes_pile(move)
        )

    def refusal(self, position: Position, source: int, cards: int, target: int | None) -> str:
        if source in FOUNDATIONS:
            return "Cards on a foundation are final. Undo can take a move back."
        if cards > self.liftable(position, source):
            return "Only a run can move: cards that count down in alternating colours."
        card = position.piles[source][-cards]
        if target is None:
            return self._nowhere_to_go(position, source, cards)
        pile = position.piles[target]
        if target in FOUNDATIONS:
            return HOMES.refusal(pile, self.piles[target].mark, cards)
        if target in CELLS:
            if source in CELLS:
                return "A card cannot move from one free cell to another."
            return "A free cell holds only one card."
        if pile and not builds_on(card, pile[-1]):
            return (
                f"The {card.name} cannot go on the {pile[-1].name}: "
                "build down in alternating colours."
            )
        if cards == 1:
            return "Moving a column's only card to an empty column changes nothing."
        return _too_long(run_limit(position, target))

    @staticmethod
    def _nowhere_to_go(position: Position, source: int, cards: int) -> str:
        card = position.piles[source][-cards]
        limits = [
            run_limit(position, target)
            for target in COLUMNS
            if not position.piles[target] or builds_on(card, position.piles[target][-1])
        ]
        if limits and max(limits) < cards:
            return _too_long(max(limits))
        return f"There is no {'better ' if limits else ''}place for the {card.name}."

    def notation(self, position: Position, move: Move) -> str:
        text = self.piles[move.source].name + self.piles[move.target].name[0]
        if move.cards > 1 and not position.piles[move.target]:
            return f"{text}v{move.cards:x}"
        return text

    def padding(self, position: Position, notation: str) -> Move | None:
        """fc-solve often shifts a column's only card to an empty column."""
        if len(notation) != 2:
            return None
        source, target = (self.pile_index.get(name, -1) for name in notation)
        move = Move(source, target)
        return move if self._only_changes_column(position, move) else None

    def source_name(self, notation: str) -> str:
        return notation[:1]

    def diagram(self, position: Position) -> str:
        """The board in fc-solve's format."""
        piles = position.piles
        homes = (f"{suit}-{('0' + RANKS)[len(piles[HOMES.of[suit]])]}" for suit in SUITS)
        cells = (piles[cell][0].face if piles[cell] else "-" for cell in CELLS)
        return "\n".join(
            [
                f"Foundations: {' '.join(homes)}",
                f"Freecells: {' '.join(cells)}",
                *(" ".join([":", *(card.face for card in piles[column])]) for column in COLUMNS),
            ]
        )

    def layouts(self, left_handed: bool) -> tuple[Layout, ...]:
        pitch = 1.07

        def arrange(left: list[Place], right: list[Place], x: float, y: float) -> Layout:
            room = 6.5 - y if y else right[-1].y + CARD_HEIGHT
            columns = [Place(x + n * pitch, y, room, grow=1) for n in range(8)]
            sides = right + left if left_handed else left + right
            return Layout((*sides, *columns), pitch)

        row = [Place(n * pitch, 0) for n in range(8)]
        # A phone on its side has no height for a top row, so the row stands at the edges.
        left, right = ([Place(x, n * 1.47) for n in range(4)] for x in (0, 9 * pitch + 0.6))
        return (
            arrange(row[:4], row[4:], 0, CARD_HEIGHT + 0.25),
            arrange(left, right, pitch + 0.3, 0),
        )


def _too_long(limit: int) -> str:
    return f"You can move at most {limit} card{'s' * (limit != 1)} at once."
