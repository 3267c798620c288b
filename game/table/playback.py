"""Moves shown on the table without being played: a solution, or a replay from a link."""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from game.core.position import Move, Position
from game.rules.game import Game


class Speed(NamedTuple):
    label: str
    pause_ms: int


SPEEDS = (Speed("1×", 900), Speed("2×", 450), Speed("4×", 220), Speed("½×", 1800))


class Playback:
    def __init__(
        self,
        game: Game,
        start: Position,
        moves: Sequence[Move | list[Move]],
        turn: int,
        address: str = "",
    ) -> None:
        """A list among the `moves` is shown and counted as one, as a turn with auto-moves is."""
        self.turns = [step if isinstance(step, list) else [step] for step in moves]
        self.positions = list(
            accumulate(self.turns, lambda now, step: reduce(game.apply, step, now), initial=start)
        )
        self.wins = game.is_won(self.positions[-1])
        self.turn = turn  # where in the player's own game these moves begin
        self.address = address  # of the link that a replay came from; a solution has none
        self.shown = 0
        self.playing = True
        self.speed = 0
        self.can_take_over = True

    @property
    def position(self) -> Position:
        return self.positions[self.shown]

    @property
    def is_won(self) -> bool:
        """If so, no move is left for the player to take over."""
        return self.at_end and self.wins

    @property
    def at_end(self) -> bool:
        return self.shown == len(self.turns)
