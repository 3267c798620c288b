"""One deal in play: its turns, and a cursor that undo and redo move along them."""

import os
from collections.abc import Sequence

from game.boards import read_board
from game.errors import InputError
from game.rules import Game, Move, Position

MAX_TURNS = 20_000


class Session:
    """A turn is a player's move and the auto-moves that it set off, written out in full."""

    def __init__(
        self, game: Game, deal: int, board: str = "", attempt: str = "", restarts: int = 0
    ) -> None:
        self.game = game
        self.deal = deal
        self.board = board  # the opening position, if the player entered it
        # Names this game in the records, however often it is undone, restarted or reloaded.
        self.attempt = attempt or os.urandom(6).hex()
        self.restarts = restarts
        self.elapsed_ms = 0
        self.hints_used = 0
        self.assisted = False  # whether the solver, or a replay, made some of the moves
        self.daily = ""  # the date, if this is a daily deal
        self.turns: list[str] = []
        self.positions = [read_board(game, board) if board else game.deal(deal)]
        self.cursor = 0

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def run(self) -> str:
        """Changes when the cards are dealt afresh, so that late requests can be told apart."""
        return f"{self.attempt}.{self.restarts}"

    @property
    def started(self) -> bool:
        return bool(self.turns or self.restarts)

    @property
    def counts(self) -> bool:
        """Whether the game belongs in the records."""
        return not (self.assisted or self.board)

    @property
    def won(self) -> bool:
        return self.game.is_won(self.position)

    @property
    def clock_runs(self) -> bool:
        """From the first move until the game ends."""
        return bool(self.turns) and not self.won and not self.game.is_stuck(self.position)

    @property
    def hints_left(self) -> int | None:
        limit = self.game.hint_limit
        return None if limit is None else max(0, limit - self.hints_used)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.turns)

    def play(self, moves: Sequence[Move]) -> None:
        """Play legal moves as one turn."""
        position, written = self.position, []
        for move in moves:
            written.append(self.game.notation(position, move))
            position = self.game.apply(position, move)
        self._append(" ".join(written), position)

    def play_written(self, turn: str) -> None:
        """Play a turn from a save, checking every move."""
        self._append(turn, self.game.replay(self.position, turn.split(" ")))

    def _append(self, turn: str, position: Position) -> None:
        if self.cursor >= MAX_TURNS:
            raise InputError(f"A game holds at most {MAX_TURNS:,} moves. Undo or restart it.")
        self.turns[self.cursor :] = [turn]
        self.cursor += 1
        self.positions[self.cursor :] = [position]

    def written_moves(self) -> list[str]:
        """Every move that led here, auto-moves too."""
        return " ".join(self.turns[: self.cursor]).split()
