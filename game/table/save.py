"""The text of a game in progress."""

from typing import NamedTuple

from game.errors import InputError
from game.games import find_game
from game.rules import Game
from game.session import MAX_TURNS, Session
from game.table.documents import field, read_document, write_document


class Save(NamedTuple):
    """A saved game whose fields are sound, though its moves have not been replayed yet."""

    game: Game
    deal: int
    attempt: str
    restarts: int
    turns: str
    cursor: int
    elapsed_ms: int
    hints_used: int
    touched: int  # when it was last on the table, in milliseconds since 1970

    @classmethod
    def of(cls, session: Session, touched: int) -> "Save":
        return cls(
            session.game,
            session.deal,
            session.attempt,
            session.restarts,
            ",".join(session.turns),
            session.cursor,
            session.elapsed_ms,
            session.hints_used,
            touched,
        )

    @classmethod
    def read(cls, text: str) -> "Save":
        document = read_document(text)
        save = cls(
            find_game(field(document, "game", str)),
            field(document, "deal", int),
            field(document, "attempt", str),
            field(document, "restarts", int),
            field(document, "turns", str),
            field(document, "cursor", int),
            field(document, "elapsed_ms", int),
            field(document, "hints_used", int),
            field(document, "touched", int),
        )
        if not 1 <= save.deal <= save.game.last_extended_deal:
            raise InputError("its deal number is out of range")
        if save.turns.count(",") >= MAX_TURNS:
            raise InputError(f"it has more than {MAX_TURNS:,} moves")
        return save

    def text(self) -> str:
        return write_document(**{**self._asdict(), "game": self.game.id})

    def restore(self) -> Session:
        """Replay every turn through the rules, into a fresh session."""
        session = Session(self.game, self.deal, self.attempt, self.restarts)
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
        return session
