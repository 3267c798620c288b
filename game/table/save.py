"""The text of a game in progress."""

from typing import NamedTuple

from game.boards import board_number
from game.errors import InputError
from game.games import find_game
from game.rules import Game
from game.session import MAX_TURNS, Session
from game.table.documents import field, read_document, write_document


class Save(NamedTuple):
    """A saved game whose fields are sound, though its moves have not been replayed yet."""

    game: Game
    deal: int
    board: str
    attempt: str
    restarts: int
    turns: str
    cursor: int
    elapsed_ms: int
    hints_used: int
    assisted: bool
    daily: str
    touched: int  # when it was last on the table, in milliseconds since 1970

    @classmethod
    def of(cls, session: Session, touched: int) -> "Save":
        return cls(
            session.game,
            session.deal,
            session.board,
            session.attempt,
            session.restarts,
            ",".join(session.turns),
            session.cursor,
            session.elapsed_ms,
            session.hints_used,
            session.assisted,
            session.daily,
            touched,
        )

    @classmethod
    def read(cls, text: str) -> "Save":
        document = read_document(text)
        kinds = {**cls.__annotations__, "game": str}
        fields = {name: field(document, name, kind) for name, kind in kinds.items()}
        save = cls(**{**fields, "game": find_game(fields["game"])})
        numbered = 1 <= save.deal <= save.game.last_extended_deal
        if not (save.deal == board_number(save.board) if save.board else numbered):
            raise InputError("its deal number is out of range")
        if save.turns.count(",") >= MAX_TURNS:
            raise InputError(f"it has more than {MAX_TURNS:,} moves")
        return save

    def text(self) -> str:
        return write_document(**{**self._asdict(), "game": self.game.id})

    def restore(self) -> Session:
        """Replay every turn through the rules, into a fresh session."""
        session = Session(self.game, self.deal, self.board, self.attempt, self.restarts)
        for number, turn in enumerate(self.turns.split(",") if self.turns else (), 1):
            try:
                session.play_written(turn)
            except InputError:
                raise InputError(f"its move {number} is not legal") from None
        if self.cursor > session.cursor:
            raise InputError("its place in the list of moves is past the end")
        session.cursor = self.cursor
        session.elapsed_ms = self.elapsed_ms
        session.hints_used = self.hints_used
        session.assisted = self.assisted
        session.daily = self.daily
        return session
