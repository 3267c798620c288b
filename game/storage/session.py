"""One deal in play: its turns, and a cursor that undo and redo move along them."""

import os
import re
from collections.abc import Sequence
from typing import NamedTuple

from game.core.cards import FACE
from game.core.messages import ngettext
from game.core.position import Move, Position, Score
from game.errors import InputError
from game.formats.boards import read_board
from game.rules.game import Game
from game.rules.seen import Remembered, as_seen, leaves_to_chance, remember

MAX_TURNS = 20_000


class Tally(NamedTuple):
    """What depends on how a position was reached."""

    score: Score
    taken_back: frozenset[int] = frozenset()  # cards that Auto-move must now leave alone
    remembered: Remembered = frozenset()

    def after(self, game: Game, position: Position, move: Move, result: Position) -> "Tally":
        score, taken_back = game.scored(self.score, position, move, result), self.taken_back
        if not move.action and game.piles[move.source].home:
            taken_back = taken_back.union(position.carried(move))
        return Tally(score, taken_back, remember(self.remembered, position, move, result))


class Session:
    """A turn is a player's move and the auto-moves that it set off, written out in full."""

    def __init__(
        self,
        game: Game,
        deal: int,
        board: str = "",
        attempt: str = "",
        restarts: int = 0,
        *,
        start: Position | None = None,
    ) -> None:
        self.game = game
        self.deal = deal
        self.board = board  # the opening position, if the player entered it
        # Names this game in the records, however often it is undone, restarted or reloaded.
        self.attempt = attempt or os.urandom(6).hex()
        self.restarts = restarts
        self.elapsed_ms = 0
        self.hints_used = 0
        self.hints_paid: tuple[str, ...] = ()  # where hints are limited, what each was spent on
        self.assisted = False  # whether the solver, or a replay, made some of the moves
        self.daily = ""  # the date, if this is a daily deal
        self.challenge = ""  # a friend's win to beat, as it came in their link
        self.turns: list[str] = []
        self.positions = [start or (read_board(game, board) if board else game.deal(deal))]
        self.tallies = [Tally(Score(game.opening_score or 0))]
        self.cursor = 0

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def history(self) -> list[Position]:
        """Every position so far, ending with the present one."""
        return self.positions[: self.cursor + 1]

    @property
    def tally(self) -> Tally:
        return self.tallies[self.cursor]

    @property
    def score(self) -> int | None:
        return None if self.game.opening_score is None else self.tally.score.points

    def seen(self, turn: int | None = None) -> Position:
        """The position before this turn, or else the present one, as the player knew it."""
        turn = self.cursor if turn is None else turn
        return as_seen(self.positions[turn], self.tallies[turn].remembered)

    @property
    def dealing(self) -> str:
        """Changes when the cards are dealt afresh, so that late requests can be told apart."""
        return f"{self.attempt}.{self.restarts}"

    @property
    def won(self) -> bool:
        return self.game.is_won(self.position)

    @property
    def has_unknown_cards(self) -> bool:
        """Whether it was entered with cards, or shuffles, that only the player's own table has."""
        return bool(self.board) and leaves_to_chance(self.game, self.positions[0])

    @property
    def clock_ticks(self) -> bool:
        """From the first move until the game ends."""
        return bool(self.turns) and not self.won and not self.game.is_stuck(self.position)

    @property
    def hints_left(self) -> int | None:
        limit = self.game.hint_limit
        return None if limit is None or self.board else max(0, limit - self.hints_used)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.turns)

    def play(self, moves: Sequence[Move]) -> None:
        """Play legal moves as one turn. A card that is named joins the turn that turned it up."""
        if moves[0].names_card and self.cursor:
            self.cursor -= 1
            self._turn([*self.turns[self.cursor].split(" "), *moves])
        else:
            self._turn(moves)

    def take_back_name(self) -> bool:
        """Returns whether the last thing done was to name a card. It is then awaited again."""
        *earlier, last = self.turns[-1].split(" ") if self.cursor and not self.can_redo else [""]
        if not (earlier and re.fullmatch(FACE, last)):
            return False
        self.cursor -= 1
        self._turn(earlier)
        return True

    def play_written(self, turn: str) -> None:
        """Play a turn from a save, checking every move."""
        self._turn(turn.split(" "))

    def _turn(self, moves: Sequence[Move | str]) -> None:
        if self.cursor >= MAX_TURNS:
            raise InputError(
                ngettext(
                    "A game holds at most {count} move. Undo or restart it.",
                    "A game holds at most {count} moves. Undo or restart it.",
                    MAX_TURNS,
                )
            )
        game, position, tally, written = self.game, self.position, self.tally, []
        for given in moves:
            move = game.parse_move(position, given) if isinstance(given, str) else given
            written.append(given if isinstance(given, str) else game.notation(position, move))
            result = game.apply(position, move)
            position, tally = result, tally.after(game, position, move, result)
        self.turns[self.cursor :] = [" ".join(written)]
        self.cursor += 1
        self.positions[self.cursor :] = [position]
        self.tallies[self.cursor :] = [tally]

    def branch(self, turn: int) -> "Session":
        """A new attempt that starts with this one's first turns, and its clock."""
        other = Session(self.game, self.deal, self.board)
        other.elapsed_ms, other.hints_used = self.elapsed_ms, self.hints_used
        other.hints_paid = self.hints_paid
        other.turns, other.cursor = self.turns[:turn], turn
        other.positions, other.tallies = self.positions[: turn + 1], self.tallies[: turn + 1]
        return other

    def written_moves(self, turn: int | None = None) -> list[str]:
        """Every move that led to this turn, or else to the present one, auto-moves too."""
        return " ".join(self.turns[: self.cursor if turn is None else turn]).split()
