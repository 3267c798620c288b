"""A lesson on the table. It has a session of its own, which is never stored."""

from collections.abc import Sequence

from game.core.position import Move
from game.games.lessons import FINISH, Lesson, Step, laid_out
from game.games.variant import Variant
from game.storage.session import Session


class GuidedGame:
    def __init__(self, variant: Variant, lesson: Lesson) -> None:
        self._variant = variant
        self._steps = lesson.steps
        start = laid_out(variant.game, lesson.piles)._replace(deal=lesson.shuffle)
        self.session = Session(variant.game, 0, start=start)

    @property
    def length(self) -> int:
        return len(self._steps)

    @property
    def steps_left(self) -> int:
        return self.length - self.session.cursor

    @property
    def step(self) -> Step | None:
        """None once the game is won."""
        return next(iter(self._steps[self.session.cursor :]), None)

    @property
    def awaits_finish(self) -> bool:
        return bool(self.step and self.step.move == FINISH)

    @property
    def good_moves(self) -> list[Move]:
        """The step's move, and then the same to any other empty place of that kind, such as
        another free cell. Its cards are therefore found by their ids, wherever they now are."""
        if not self.step or self.awaits_finish:
            return []
        game, looks = self._variant.game, self._variant.presentation.piles
        earlier = [step.move for step in self._steps[: self.session.cursor]]
        scripted = game.replay(self.session.positions[0], earlier)
        wanted, position = game.parse_move(scripted, self.step.move), self.session.position

        def does_the_same(move: Move) -> bool:
            return (
                position.carried(move) == scripted.carried(wanted)
                and position.piles[move.target] == scripted.piles[wanted.target]
                and looks[move.target].mark == looks[wanted.target].mark
            )

        if wanted.action:
            return [wanted]
        return sorted(filter(does_the_same, game.legal_moves(position)), key=wanted.__ne__)

    def accepts(self, moves: Sequence[Move]) -> bool:
        if self.awaits_finish:
            return moves == self._variant.advice.finish(self.session.position)
        return len(moves) == 1 and moves[0] in self.good_moves
