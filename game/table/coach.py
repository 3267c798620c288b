"""What the solver has found out about the deal on the table, and what to ask it next."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules import Game, Move, Position
from game.solvers import Goal
from game.solvers.jobs import job
from game.solvers.search import Status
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


class Coach:
    def __init__(self, game: Game, opening: Position) -> None:
        self.game = game
        self.opening = opening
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

    def is_dead_end(self, position: Position) -> bool:
        """Whether it is proved that no card can get home from here without a redeal."""
        return self.status(position, "progress") == "unsolvable"

    def jobs(self, questions: Iterable[Question]) -> list[Json]:
        """Searches for those of the questions that are still open, in the same order."""
        self._asked = {
            f"{self.game.id}/{question.position.deal}/{hash(question)}": question
            for question in questions
            if question not in self._findings
        }
        return [job(key, self.game, q.position, q.goal) for key, q in self._asked.items()]

    def learn(self, report: Json) -> None:
        """Take in the solver's answer, unless the question has been withdrawn since."""
        if question := self._asked.pop(report["key"], None):
            goal, position = question
            # A newer route overwrites older ones where they cross, so hints never go in a circle.
            for notation in report["moves"] if goal != "progress" else ():
                move = self.game.parse_move(position, notation)
                self._findings[Question(goal, position)] = Finding("solved", move)
                position = self.game.apply(position, move)
            self._findings[Question(goal, position)] = Finding(report["status"])
