"""Builds in suit where it can, high cards first, and deals a row when it sees nothing to do."""

from game.core.cards import KING
from game.core.position import DRAW, Move, Position
from game.games.spider.rules import COLUMNS, FOUNDATIONS, STOCK, Spider
from game.players import Played, Random
from game.players.packed import RANK, packed_piles

BUILDS = 30  # plus twice the rank, so that high cards go first
IN_SUIT = 40
EMPTIES_A_COLUMN = 20
TURNS_A_CARD = 14  # less two for each face-down card in that column
NOISE = 12


class _Board:
    def __init__(self, opening: Position) -> None:
        self.piles = packed_piles(opening)
        self.face_down = [len(cards) - 1 for cards in self.piles]
        self.runs = [1] * len(self.piles)  # how many cards can be lifted
        self.moves: list[Move] = []
        self.home = self.turned = 0

    def _settle(self, column: int) -> None:
        """Turn up the top card, measure the run, and take a finished one home."""
        cards = self.piles[column]
        if cards and self.face_down[column] == len(cards):
            self.face_down[column] -= 1
            self.turned += 1
        face_up = len(cards) - self.face_down[column]
        run = min(1, face_up)
        while run < face_up and cards[-run] + 1 == cards[-run - 1]:
            run += 1
        self.runs[column] = run
        if run == KING:
            del cards[-KING:]
            self.home += KING
            self._settle(column)

    def make(self, move: Move) -> None:
        piles, (source, target, count, _) = self.piles, move
        self.moves.append(move)
        if move is DRAW:
            for column in COLUMNS:
                piles[column].append(piles[STOCK].pop())
                self._settle(column)
            return
        piles[target] += piles[source][-count:]
        del piles[source][-count:]
        self._settle(target)
        self._settle(source)

    def choose(self, random: Random) -> Move | None:
        """Each move that it rates joins a suit or leaves a card of the wrong rank, so they end."""
        piles, runs = self.piles, self.runs
        by_rank: dict[int, list[int]] = {}  # empty columns are at 0
        for column in COLUMNS:
            by_rank.setdefault(RANK[piles[column][-1]] if runs[column] else 0, []).append(column)
        spaces, choices = by_rank.get(0), []
        for source in COLUMNS:
            if not (run := runs[source]):
                continue
            cards, hidden = piles[source], self.face_down[source]
            face, left = cards[-run], len(cards) - run
            parents = by_rank.get(RANK[face] + 1, ())
            if not (parents or spaces):
                continue
            built = left > hidden and RANK[cards[left - 1]] == RANK[face] + 1
            gain = 0 if left > hidden else TURNS_A_CARD - 2 * hidden if left else EMPTIES_A_COLUMN
            for target in parents:
                in_suit = piles[target][-1] == face + 1
                if in_suit or not built:
                    appeal = gain + BUILDS + 2 * RANK[face] + IN_SUIT * in_suit
                    choices.append((appeal + int(random() * NOISE), source, target, run))
            if spaces and left and not built:
                appeal = gain + RANK[face] // 2
                choices.append((appeal + int(random() * NOISE), source, spaces[0], run))
        if choices:
            return Move(*max(choices)[1:])
        return DRAW if piles[STOCK] else None

    def fill_spaces(self) -> None:
        """A row waits for every space to be filled, unless there are too few cards."""
        piles = self.piles
        for space in COLUMNS:
            sources = [column for column in COLUMNS if len(piles[column]) > 1]
            if sources and not piles[space]:
                self.make(Move(min(sources, key=self.runs.__getitem__), space))


def play(game: Spider, opening: Position, random: Random) -> Played:
    board = _Board(opening)
    while move := board.choose(random):
        if move is DRAW:
            board.fill_spaces()
        board.make(move)
    return Played(board.moves, board.home == KING * len(FOUNDATIONS), board.home + board.turned)
