"""What the solver has found out about one deal, and what to ask it next."""

from collections.abc import Iterable
from typing import NamedTuple

from game.position import Move, Position
from game.rules import Game
from game.solvers import goals
from game.solvers.jobs import Finding, Job, job
from game.solvers.search import Goal, Status


class Question(NamedTuple):
    goal: Goal
    position: Position


class _Answer(NamedTuple):
    status: Status
    next_move: Move | None = None
    failed: bool = False  # the solver's worker died before it could answer


class Verdicts:
    def __init__(self, game: Game, opening: Position) -> None:
        self.game = game
        self.opening = opening
        self.effort: dict[Position, int] = {}  # the positions that each search for a win took
        self._answers: dict[Question, _Answer] = {}
        self._asked: dict[str, Question] = {}

    def status(self, position: Position, goal: Goal = "win") -> Status | None:
        """None until the solver has answered."""
        answer = self._answers.get(Question(goal, position))
        return answer.status if answer else None

    @property
    def deal_is_lost(self) -> bool:
        return self.status(self.opening) == "unsolvable"

    @property
    def can_shorten(self) -> bool:
        return "short" in goals(self.game)

    def route(self, position: Position, goal: Goal = "win") -> list[Move]:
        """The known way to win from here, if there is one."""
        moves = []
        while (answer := self._answers.get(Question(goal, position))) and answer.next_move:
            moves.append(answer.next_move)
            position = self.game.apply(position, answer.next_move)
        return moves

    def is_lost(self, position: Position) -> bool:
        """Whether it is proved already, with no further search."""
        dead_end = self.is_dead_end(position) and not any(self.game.actions(position))
        return dead_end or self.status(position) == "unsolvable" or self.game.is_stuck(position)

    def outlook(self, position: Position) -> Status | None:
        """All that is known of a position, without asking the solver again."""
        if self.game.is_won(position):
            return "solved"
        return "unsolvable" if self.is_lost(position) else self.status(position)

    def is_open(self, question: Question) -> bool:
        return question not in self._answers

    def is_dead_end(self, position: Position) -> bool:
        """Whether it is proved that no card can get home from here without a redeal."""
        return self.status(position, "progress") == "unsolvable"

    def jobs(self, questions: Iterable[Question]) -> list[Job]:
        """Searches for those of the questions that are still open, in the same order."""
        self._asked = {
            f"{self.game.id}/{question.position.deal}/{hash(question)}": question
            for question in questions
            if self.is_open(question)
        }
        return [job(key, self.game, q.position, q.goal) for key, q in self._asked.items()]

    def learn(self, finding: Finding) -> None:
        """Take in the solver's answer, unless the question has been withdrawn since."""
        question = self._asked.pop(finding["key"], None)
        if not question:
            return
        goal, position = question
        # A search that was cut off by its worker's death reports no count.
        failed = "positions" not in finding
        if goal == "win" and not failed:
            self.effort[position] = finding["positions"]
        if not self.is_open(question):
            return  # another route has passed through here since, and proves more
        if goal != "progress":
            # A newer route overwrites older ones where they cross, so hints never go in a circle.
            for notation in finding["moves"]:
                move = self.game.parse_move(position, notation)
                self._answers[Question(goal, position)] = _Answer("solved", move)
                position = self.game.apply(position, move)
        self._answers[Question(goal, position)] = _Answer(finding["status"], failed=failed)

    def forget_failures(self) -> None:
        """Open again every question that the solver's worker died on."""
        self._answers = {q: answer for q, answer in self._answers.items() if not answer.failed}
