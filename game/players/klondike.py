"""Plays the cards as they come, mostly those that turn a card, and passes some moves over."""

from game.core.cards import KING
from game.core.position import DRAW, Move, Position
from game.games.klondike.rules import COLUMNS, FOUNDATIONS, STOCK, WASTE, Klondike
from game.players import Played, Random
from game.players.packed import KIND, PARENT_KIND, RANK, SUIT, aces, is_safe, packed_piles

# The chance of making a move that it sees, each time that it looks.
TAKES_FROM_A_COLUMN = 0.9
TAKES_FROM_THE_WASTE = 0.8
TAKES_AN_UNSAFE_CARD_HOME = 0.25
IDLE_PASSES = 6  # through the stock with no other move, before it gives up


class _Board:
    def __init__(self, opening: Position) -> None:
        self.piles = packed_piles(opening)
        self.face_down = {column: len(self.piles[column]) - 1 for column in COLUMNS}
        self.wanted = aces()
        self.moves: list[Move] = []
        self._look()

    def _look(self) -> None:
        """List the columns' moves once, since no draw changes them."""
        piles = self.piles
        self._tops = {KIND[piles[column][-1]]: column for column in COLUMNS if piles[column]}
        self._space = next((column for column in COLUMNS if not piles[column]), None)
        self.column_moves: list[tuple[float, Move]] = []
        for column in reversed(COLUMNS):
            if cards := piles[column]:
                hidden = self.face_down[column]
                self.column_moves += self.going_home(column)
                place = self.place_for(cards[hidden])
                if place and (hidden or piles[place]):
                    move = Move(column, place, len(cards) - hidden)
                    self.column_moves.append((TAKES_FROM_A_COLUMN, move))

    def place_for(self, face: int) -> int | None:
        return self._space if RANK[face] == KING else self._tops.get(PARENT_KIND[face])

    def going_home(self, source: int) -> list[tuple[float, Move]]:
        face = self.piles[source][-1]
        if face not in self.wanted:
            return []
        chance = 1 if is_safe(face, self.wanted) else TAKES_AN_UNSAFE_CARD_HOME
        return [(chance, Move(source, FOUNDATIONS[SUIT[face]]))]

    def choices(self) -> list[tuple[float, Move]]:
        """Each move that it sees, with the chance that it makes it."""
        if not (waste := self.piles[WASTE]):
            return self.column_moves
        choices = self.column_moves + self.going_home(WASTE)
        if place := self.place_for(waste[-1]):
            choices.append((TAKES_FROM_THE_WASTE, Move(WASTE, place)))
        return choices

    def make(self, move: Move) -> None:
        source, target, count, _ = move
        cards = self.piles[source]
        if target in FOUNDATIONS:
            self.wanted[SUIT[cards[-1]]] += 1
        self.piles[target] += cards[-count:]
        del cards[-count:]
        if cards and self.face_down.get(source) == len(cards):
            self.face_down[source] -= 1
        self.moves.append(move)
        self._look()


def play(game: Klondike, opening: Position, random: Random) -> Played:
    board, idle = _Board(opening), 0
    stock, waste = board.piles[STOCK], board.piles[WASTE]
    while idle < IDLE_PASSES:
        choices = board.choices()
        for chance, move in choices:
            if random() < chance:
                board.make(move)
                idle = 0
                break
        else:
            if stock:
                waste += stock[: -game.draw - 1 : -1]
                del stock[-game.draw :]
                board.moves.append(DRAW)
            elif waste:
                stock[:], waste[:], idle = waste[::-1], [], idle + 1
                board.moves.append(DRAW)
            elif not choices:
                break
    home = sum(len(board.piles[pile]) for pile in FOUNDATIONS)
    return Played(board.moves, home == game.cards_to_win(opening), home)
