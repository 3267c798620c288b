"""Moves shown on the table without being played: a solution, or a replay from a link."""

from collections.abc import Sequence
from itertools import accumulate

from game.rules import Game, Move, Position

# Each speed's label, and the pause between moves in milliseconds.
SPEEDS = (("1×", 900), ("2×", 450), ("4×", 220), ("½×", 1800))


class Playback:
    def __init__(
        self, title: str, game: Game, start: Position, moves: Sequence[Move], turn: int
    ) -> None:
        self.title = title
        self.moves = moves
        self.positions = list(accumulate(moves, game.apply, initial=start))
        self.turn = turn  # where in the player's own game these moves begin
        self.address = ""  # of the link that it came from, if any
        self.shown = 0
        self.playing = True
        self.speed = 0

    @property
    def position(self) -> Position:
        return self.positions[self.shown]

    @property
    def at_end(self) -> bool:
        return self.shown == len(self.moves)
