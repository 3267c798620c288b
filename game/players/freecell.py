"""Digs for low cards, a whole run at a time, and spends as few cells on it as it can.

It never splits a run, and each step lifts one off a card that it does not fit on, so a game ends.
"""

from game.core.cards import KING
from game.core.position import Move, Position
from game.games.freecell.rules import FreeCell
from game.players import Played, Random
from game.players.packed import FACES, KIND, PARENT_KIND, RANK, SUIT, aces, is_safe, packed_piles

BUILDS = 30
FREES_A_CELL = 30
GOES_HOME_UNSAFELY = 15
FILLS_A_CELL = -14
FILLS_A_SPACE = -28  # plus the card's rank, since more can be built on a high one
EMPTIES_A_COLUMN = 20
UNCOVERS_A_PARENT = 14  # of a card in a cell, or of another column's run
UNCOVERS_A_CARD_WITH_A_PLACE = 14
NEARS_A_WANTED_CARD = (24, 14, 8, 4)  # by the number of cards still on it
NOISE = 12

_IN_SUIT = list(FACES), [face + 1 for face in FACES]

Choice = tuple[int, list[Move]]  # how good a step looks, and its moves


class _Board:
    def __init__(self, game: FreeCell, opening: Position) -> None:
        self.game = game
        self.piles = packed_piles(opening)
        self.wanted = aces()
        self.moves: list[Move] = []
        self._in_suit = game.builds == "suit"
        self._kind, self._parent_kind = _IN_SUIT if self._in_suit else (KIND, PARENT_KIND)
        self._runs = [0] * len(self.piles)
        for pile in game.playing_piles:
            self._measure_run(pile)

    def _measure_run(self, pile: int) -> None:
        cards, kind, parent_kind = self.piles[pile], self._kind, self._parent_kind
        run = min(1, len(cards))
        while run < len(cards) and parent_kind[cards[-run]] == kind[cards[-run - 1]]:
            run += 1
        self._runs[pile] = run

    def make(self, move: Move) -> None:
        source, target, count, _ = move
        cards = self.piles[source]
        if target in self.game.foundation_piles:
            self.wanted[SUIT[cards[-1]]] += 1
        self.piles[target] += cards[-count:]
        del cards[-count:]
        self._runs[target] += count
        self._runs[source] -= count
        if not self._runs[source]:
            self._measure_run(source)
        self.moves.append(move)

    def choices(self) -> list[Choice]:
        """The steps that it considers. A safe move home is the only one."""
        game, piles, wanted = self.game, self.piles, self.wanted
        kind, parent_kind, kings_only = self._kind, self._parent_kind, game.spaces == "kings"
        used = [pile for pile in game.playing_piles if piles[pile]]
        choices = []
        for pile in used:
            if (face := piles[pile][-1]) in wanted:
                choice = GOES_HOME_UNSAFELY, [Move(pile, game.foundation_piles[SUIT[face]])]
                if self._in_suit or is_safe(face, wanted):
                    return [choice]
                choices.append(choice)
        cells = [cell for cell in game.cell_piles if not piles[cell]]
        spaces = [column for column in game.column_piles if not piles[column]]
        tops = {kind[piles[pile][-1]]: pile for pile in used if pile in game.column_piles}
        sought = {parent_kind[piles[pile][-self._runs[pile]]] for pile in used}
        longest = (len(cells) + 1) << (0 if kings_only else len(spaces))
        for pile in used:
            cards, run = piles[pile], self._runs[pile]
            face, left = cards[-run], cards[:-run]
            in_cell = pile in game.cell_piles
            gain = FREES_A_CELL if in_cell else self._gain(left, tops, sought)
            if parent_kind[face] in tops and run <= longest:
                choices.append((gain + BUILDS, [Move(pile, tops[parent_kind[face]], run)]))
                continue
            fills_space = (
                RANK[face] == KING and run <= longest if kings_only else run <= longest // 2
            )
            if spaces and (left or in_cell) and fills_space:
                appeal = (0 if in_cell else gain) + FILLS_A_SPACE + RANK[face]
                choices.append((appeal, [Move(pile, spaces[0], run)]))
            if left and run <= len(cells):
                choices.append((gain + FILLS_A_CELL * run, [Move(pile, n) for n in cells[:run]]))
        return choices

    def _gain(self, left: list[int], tops: dict[int, int], sought: set[int]) -> int:
        """How good it looks to uncover these cards of a column."""
        if not left:
            return EMPTIES_A_COLUMN
        gain = UNCOVERS_A_PARENT * (self._kind[left[-1]] in sought)
        gain += UNCOVERS_A_CARD_WITH_A_PLACE * (self._parent_kind[left[-1]] in tops)
        for face, worth in zip(reversed(left), NEARS_A_WANTED_CARD, strict=False):
            if face in self.wanted:
                gain += worth
        return gain


def play(game: FreeCell, opening: Position, random: Random) -> Played:
    board = _Board(game, opening)
    while choices := board.choices():
        _, moves = max(choices, key=lambda choice: choice[0] + int(random() * NOISE))
        for move in moves:
            board.make(move)
    home = sum(len(board.piles[pile]) for pile in game.foundation_piles)
    return Played(board.moves, home == game.cards_to_win(opening), home)
