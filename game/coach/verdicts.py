"""What the solver and the planner have found out about one deal, and what to ask them next."""

from collections.abc import Iterable, Sequence

from game.coach.jobs import Finding, Job, job
from game.coach.questions import Answer, Question, Topic
from game.core.position import Move, Position
from game.rules.game import Game
from game.solvers import goals
from game.solvers.search import Status

_SOLVED = Answer("solved")


class Verdicts:
    def __init__(self, game: Game, opening: Position) -> None:
        self.game = game
        self.opening = opening
        self._answers: dict[Question, Answer] = {}
        # Along every route, and every plan begun: the next move, and where it leads.
        self._next_moves: dict[Question, tuple[Move, Question]] = {}
        self._failed: set[Question] = set()  # the solver's worker died before it could answer
        self._asked: dict[str, Question] = {}
        self.hinted: dict[Position, set[Move]] = {}  # what the player has been advised to play

    def answer(self, question: Question) -> Answer | None:
        """None until the solver has answered."""
        return self._answers.get(question)

    def status(self, position: Position, topic: Topic = "win") -> Status | None:
        answer = self.answer(Question(topic, position))
        return answer.status if answer else None

    @property
    def deal_status(self) -> Status | None:
        return self.status(self.opening)

    @property
    def deal_is_lost(self) -> bool:
        return self.deal_status == "unsolvable"

    @property
    def can_shorten(self) -> bool:
        return "short" in goals(self.game)

    def route(self, position: Position, topic: Topic = "win", most: int = -1) -> list[Move]:
        """The known way to win from here, or the rest of a plan, or its first `most` moves."""
        moves: list[Move] = []
        question = Question(topic, position)
        while len(moves) != most and (step := self._next_moves.get(question)):
            move, question = step
            moves.append(move)
        return moves

    def keep_to(self, topic: Topic, position: Position, line: Sequence[str]) -> None:
        """A newer line overwrites older ones where they cross, so hints never go in a circle."""
        for notation in line:
            question, move = Question(topic, position), self.game.parse_move(position, notation)
            position = self.game.apply(position, move)
            self._next_moves[question] = move, Question(topic, position)
            if topic != "plan":
                self._answers[question] = _SOLVED
                self._failed.discard(question)
        self._next_moves.pop(Question(topic, position), None)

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
        return [job(key, self.game, question) for key, question in self._asked.items()]

    def learn(self, finding: Finding) -> None:
        """Take in the solver's answer, unless the question has been withdrawn since."""
        question = self._asked.pop(finding["key"], None)
        # If it is no longer open, another route has passed through here, and proves more.
        if question and self.is_open(question):
            lines, counts = finding.get("lines", ()), finding.get("counts", ())
            self.record(question, Answer(finding["status"], lines, counts))
            if "positions" not in finding:
                self._failed.add(question)

    def record(self, question: Question, answer: Answer) -> None:
        self._answers[question] = answer
        if question.topic == "quick_win" and answer.status != "unknown":
            self.record(Question("win", question.position), answer)
        if question.topic in ("win", "short") and answer.status == "solved":
            self.keep_to(question.topic, question.position, answer.lines[0])

    def forget_failures(self) -> None:
        """Open again every question that the solver's worker died on."""
        while self._failed:
            del self._answers[self._failed.pop()]
