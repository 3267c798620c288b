"""A review on the table: the turn that it shows, what has been found out, and the player's try.

It works on a copy of the game, so nothing here can change the player's own.
"""

from collections.abc import Iterator

from game.coach.detours import Detour, detours_in
from game.coach.questions import UNDECIDED, Asking, Question
from game.coach.review import Timeline, TurningPoint, short_route, timeline, turning_point
from game.coach.turns import Turn
from game.coach.verdicts import Verdicts
from game.position import Move, Position
from game.session import Session


class Review:
    def __init__(self, session: Session, verdicts: Verdicts) -> None:
        self.session = session.branch(session.cursor)
        self.verdicts = verdicts
        self.turn = session.cursor
        # While the player looks for the better move: the game up to there, and then their try.
        self.exercise: Session | None = None
        self.timeline: Timeline = timeline(verdicts, self.session.positions)
        self.turning_point: TurningPoint | None = None
        self.detours: list[Detour] | None = None  # until they have been looked for
        self.short_route: list[Turn] = []  # if one is shorter than the player's win
        self._dealing = session.dealing
        self._study = self._study_win() if session.won else self._study_loss()
        self._awaited = next(self._study, None)
        self.continue_study()

    @property
    def turns(self) -> int:
        return self.session.cursor

    @property
    def cursor(self) -> int:
        """How many moves led to the position that is shown."""
        return self.exercise.cursor if self.exercise else self.turn

    @property
    def position(self) -> Position:
        return self.exercise.position if self.exercise else self.session.positions[self.turn]

    @property
    def done(self) -> bool:
        return self._awaited is None

    @property
    def has_exercise(self) -> bool:
        """Only if there is a move to find, and it could be found without peeking."""
        return bool(self.turning_point and self.turning_point.better_wins)

    @property
    def awaits_try(self) -> bool:
        return bool(self.exercise and not self.tried)

    @property
    def tried(self) -> Move | None:
        exercise = self.exercise
        return first_move(exercise, self.turn) if exercise and exercise.cursor > self.turn else None

    @property
    def detour(self) -> Detour | None:
        """The one that the next move is part of."""
        return next((d for d in self.detours or () if d.start <= self.turn < d.end), None)

    def is_of(self, session: Session) -> bool:
        played = session.turns[: session.cursor]
        return (session.dealing, played) == (self._dealing, self.session.turns)

    def show(self, turn: int) -> None:
        self.turn, self.exercise = max(0, min(turn, self.turns)), None

    def questions(self) -> Iterator[Question]:
        if self.tried and self.verdicts.outlook(self.position) is None:
            yield Question("win", self.position)
        if self._awaited:
            yield self._awaited

    def continue_study(self) -> None:
        while self._awaited and not self.verdicts.is_open(self._awaited):
            self._awaited = next(self._study, None)

    def _study_loss(self) -> Asking[None]:
        session = self.session
        while self.timeline.to_ask:
            yield Question("win", self.timeline.to_ask)
            self.timeline = timeline(self.verdicts, session.positions)
        if self.timeline.winnable and self.timeline.lost and not self.timeline.undecided:
            turn = self.timeline.last_winnable
            self.turning_point = yield from turning_point(
                self.verdicts,
                session.positions,
                turn,
                session.seen(turn),
                first_move(session, turn),
            )

    def _study_win(self) -> Asking[None]:
        verdicts, turns = self.verdicts, self.session.turns
        yield (question := Question("detours", verdicts.opening, tuple(turns)))
        answer = verdicts.answer(question) or UNDECIDED
        self.detours = detours_in(answer) if answer.status == "solved" else None
        route = yield from short_route(verdicts, turns, self.detours or ())
        self.short_route = route if len(route) < self.turns else []


def first_move(session: Session, turn: int) -> Move:
    """The player's own move in a turn."""
    return session.game.parse_move(session.positions[turn], session.turns[turn].split()[0])
