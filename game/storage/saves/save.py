"""The text of a game in progress."""

from typing import NamedTuple

from game.core.messages import _, ngettext
from game.errors import InputError
from game.formats.boards import board_number
from game.games import find_game
from game.rules.game import Game
from game.storage.documents import Json, field, optional, strings, write_document, wrong_field
from game.storage.session import MAX_TURNS, Session

OUTCOMES = ("", "lost", "won")


class Save(NamedTuple):
    """A saved game whose fields are sound, though its moves have not been replayed yet."""

    game: Game
    deal: int
    board: str = ""
    attempt: str = ""
    restarts: int = 0
    turns: str = ""
    cursor: int = 0
    elapsed_ms: int = 0
    hints_used: int = 0
    hints_paid: tuple[str, ...] = ()
    assisted: bool = False
    daily: str = ""
    challenge: str = ""
    score: int | None = None  # at the cursor
    clean: bool | None = True  # no undo and no hint in the attempt; None if that was not kept
    home: int = 0  # cards home at the cursor
    finished: bool = False  # whether the position at the cursor is a win
    touched: int = 0  # when it was last on the table, in milliseconds since 1970
    changed: int = 0  # when a move was last made, undone or redone, or the deal restarted
    outcome: str = ""  # how the attempt stands in the records; empty while it goes on
    given_up: bool = False  # whether the attempt was ever lost by being left
    instead_of: tuple[str, ...] = ()  # keys of the games that a move in this one gives up
    key: str = ""  # where it is stored, if it is; not part of the text

    @classmethod
    def of(cls, session: Session) -> "Save":
        start = cls(session.game, session.deal, session.board, session.attempt, session.restarts)
        return start.updated(session)

    def updated(self, session: Session) -> "Save":
        return self._replace(
            turns=",".join(session.turns),
            cursor=session.cursor,
            elapsed_ms=session.elapsed_ms,
            hints_used=session.hints_used,
            hints_paid=session.hints_paid,
            assisted=session.assisted,
            daily=session.daily,
            challenge=session.challenge,
            score=session.score,
            home=session.game.cards_home(session.position),
            finished=session.won,
        )

    @classmethod
    def read(cls, document: Json) -> "Save":
        save = cls(
            game=find_game(field(document, "game", str)),
            instead_of=tuple(strings(document, "instead_of")),
            hints_paid=tuple(strings({"hints_paid": []} | document, "hints_paid")),
            challenge=optional(document, "challenge", str) or "",
            score=optional(document, "score", int),
            clean=optional(document, "clean", bool),
            **{name: field(document, name, kind) for name, kind in _PLAIN_FIELDS.items()},
        )
        numbered = 1 <= save.deal <= save.game.rules.last_extended_deal
        if not (save.deal == board_number(save.board) if save.board else numbered):
            raise InputError(_("Its deal number is out of range."))
        if not save.board.isascii():
            raise wrong_field("board")
        if save.outcome not in OUTCOMES:
            raise wrong_field("outcome")
        # Commas part the turns, and spaces the auto-moves within a turn.
        if max(save.turns.count(","), save.turns.count(" ")) >= MAX_TURNS:
            raise InputError(
                ngettext(
                    "It has more than {count} move.", "It has more than {count} moves.", MAX_TURNS
                )
            )
        if save.cursor > (save.turns.count(",") + 1 if save.turns else 0):
            raise InputError(_("Its place in the list of moves is past the end."))
        if save.restarts and not save.changed:  # earlier releases did not date a restart
            save = save._replace(changed=save.touched)
        if save.clean is None and (save.hints_used or not (save.turns or save.restarts)):
            return save._replace(clean=not save.hints_used)
        return save

    def text(self) -> str:
        plain = {name: getattr(self, name) for name in _PLAIN_FIELDS}
        values = {name: getattr(self, name) for name in _OPTIONAL_FIELDS}
        given = {name: value for name, value in values.items() if value not in (None, "", ())}
        return write_document(game=self.game.id, **plain, **given, instead_of=self.instead_of)

    @property
    def won(self) -> bool:
        """It stays so if the winning move is undone."""
        return self.finished or self.outcome == "won"

    @property
    def unfinished(self) -> bool:
        """Whether it is part-played, and so is kept until it is won or discarded."""
        return bool(self.turns or self.restarts) and not self.won

    @property
    def counts(self) -> bool:
        """Whether the game belongs in the records."""
        return not (self.assisted or self.board)

    @property
    def line(self) -> str:
        """Starts with the line of every earlier save of the same play, and of no other."""
        moves = f"{self.turns}," if self.turns else ""
        return f"{self.attempt}/{self.restarts}/{self.assisted}/{moves}"

    @property
    def attempt_id(self) -> tuple[Game, int, str]:
        return self.game, self.deal, self.attempt

    def same_deal(self, other: "Save") -> bool:
        return (self.game, self.deal) == (other.game, other.deal)

    def contains(self, other: "Save") -> bool:
        return self.line.startswith(other.line)

    def restore(self) -> Session:
        """Replay every turn through the rules, into a fresh session."""
        session = Session(self.game, self.deal, self.board, self.attempt, self.restarts)
        for number, turn in enumerate(self.turns.split(",") if self.turns else (), 1):
            try:
                session.play_written(turn)
            except InputError:
                raise InputError(_("Its move {number} is not legal.", number=number)) from None
        session.cursor = self.cursor
        session.elapsed_ms = self.elapsed_ms
        session.hints_used = self.hints_used
        session.hints_paid = self.hints_paid
        session.assisted = self.assisted
        session.daily = self.daily
        session.challenge = self.challenge
        return session


class Dealt(NamedTuple):
    """A game that is ready to come to the table."""

    session: Session
    save: Save

    @classmethod
    def new(cls, session: Session) -> "Dealt":
        return cls(session, Save.of(session))


_OPTIONAL_FIELDS = ("hints_paid", "challenge", "score", "clean")
_PLAIN_FIELDS = {
    name: kind
    for name, kind in Save.__annotations__.items()
    if name not in ("game", "instead_of", "key", *_OPTIONAL_FIELDS)
}
