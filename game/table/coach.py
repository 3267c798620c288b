"""What the solver has found out about the deal on the table, and what to ask it next."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules import Game, Move, Position
from game.session import Session
from game.solvers import goals
from game.solvers.jobs import job
from game.solvers.search import Goal, Status
from game.table.documents import Json

_SOLVABLE = {
    None: "checking…",
    "solved": "yes",
    "unknown": "not found yet",
    "unsolvable": "no solution found",
}


class Question(NamedTuple):
    goal: Goal
    position: Position


class Finding(NamedTuple):
    status: Status
    next_move: Move | None = None
    failed: bool = False  # the solver's worker died before it could answer


class Coach:
    def __init__(self, game: Game, opening: Position) -> None:
        self.game = game
        self.opening = opening
        self.effort: dict[Position, int] = {}  # the positions that each search for a win took
        self._findings: dict[Question, Finding] = {}
        self._asked: dict[str, Question] = {}

    def finding(self, position: Position, goal: Goal = "win") -> Finding | None:
        return self._findings.get(Question(goal, position))

    def status(self, position: Position, goal: Goal = "win") -> Status | None:
        """None until the solver has answered."""
        finding = self.finding(position, goal)
        return finding.status if finding else None

    @property
    def solvable(self) -> str:
        return _SOLVABLE[self.status(self.opening)]

    @property
    def can_shorten(self) -> bool:
        return "short" in goals(self.game)

    def route(self, position: Position, goal: Goal = "win") -> list[Move]:
        """The known way to win from here, if there is one."""
        moves = []
        while (finding := self.finding(position, goal)) and finding.next_move:
            moves.append(finding.next_move)
            position = self.game.apply(position, finding.next_move)
        return moves

    def is_lost(self, position: Position) -> bool:
        """Whether it is proved already, with no further search."""
        dead_end = self.is_dead_end(position) and not any(self.game.actions(position))
        return dead_end or self.status(position) == "unsolvable" or self.game.is_stuck(position)

    def outlook(self, session: Session) -> Status | None:
        """What is known of the game as it stands, without asking the solver again."""
        if session.won:
            return "solved"
        return "unsolvable" if self.is_lost(session.position) else self.status(session.position)

    def is_open(self, question: Question) -> bool:
        return question not in self._findings

    def is_dead_end(self, position: Position) -> bool:
        """Whether it is proved that no card can get home from here without a redeal."""
        return self.status(position, "progress") == "unsolvable"

    def jobs(self, questions: Iterable[Question]) -> list[Json]:
        """Searches for those of the questions that are still open, in the same order."""
        self._asked = {
            f"{self.game.id}/{question.position.deal}/{hash(question)}": question
            for question in questions
            if self.is_open(question)
        }
        return [job(key, self.game, q.position, q.goal) for key, q in self._asked.items()]

    def learn(self, report: Json) -> None:
        """Take in the solver's answer, unless the question has been withdrawn since."""
        if question := self._asked.pop(report["key"], None):
            goal, position = question
            # A search that was cut off by its worker's death reports no count.
            failed = "positions" not in report
            if goal == "win" and not failed:
                self.effort[position] = report["positions"]
            if not self.is_open(question):
                return  # another route has passed through here since, and proves more
            # A newer route overwrites older ones where they cross, so hints never go in a circle.
            for notation in report["moves"] if goal != "progress" else ():
                move = self.game.parse_move(position, notation)
                self._findings[Question(goal, position)] = Finding("solved", move)
                position = self.game.apply(position, move)
            self._findings[Question(goal, position)] = Finding(report["status"], failed=failed)

    def forget_failures(self) -> None:
        """Open again every question that the solver's worker died on."""
        self._findings = {q: finding for q, finding in self._findings.items() if not finding.failed}
