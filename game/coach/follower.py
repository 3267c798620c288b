"""Hints with no table and no worker, for the command line, the tuner and the benchmark."""

import math
from collections.abc import Callable, Iterator, Sequence

from game.coach.hints import Hint, hint
from game.coach.jobs import limited
from game.coach.questions import UNDECIDED, Answer, Question
from game.coach.searches import search_for
from game.coach.verdicts import Verdicts
from game.position import Move, Position
from game.rules import Game
from game.seen import Remembered, as_seen, remember, shows_unseen
from game.solvers.search import Search

# Bounds the time spent on moves that have been made already.
CATCH_UP_POSITIONS = 50_000


class Follower:
    """A game in which each question is answered as soon as it is asked."""

    def __init__(
        self,
        game: Game,
        start: Position,
        search: Callable[[Game, Question], Search[Answer]] = search_for,
    ) -> None:
        self.game = game
        self.history = [start]
        self.searches = self.positions_searched = 0
        self._remembered: Remembered = frozenset()
        self._verdicts = Verdicts(game, start)
        self._search = search

    @property
    def position(self) -> Position:
        return self.history[-1]

    @property
    def seen(self) -> Position:
        return as_seen(self.position, self._remembered)

    @property
    def won(self) -> bool:
        return self.game.is_won(self.position)

    def play(self, move: Move) -> None:
        after = self.game.apply(self.position, move)
        self._remembered = remember(self._remembered, self.position, move, after)
        self.history.append(after)

    def catch_up(self, moves: Sequence[Move]) -> None:
        """Play these moves as if a hint had been asked before each, so that a plan or a route that
        they have begun is kept to. No plan outlasts the turning up of an unseen card."""
        rehearsal, first_asked = Follower(self.game, self.position), 0
        for number, move in enumerate(moves, 1):
            if self.game.hides_cards and shows_unseen(self.game.apply(rehearsal.seen, move)):
                first_asked = number
            rehearsal.play(move)
        for number, move in enumerate(moves):
            if number >= first_asked and self.positions_searched < CATCH_UP_POSITIONS:
                self.hint()
            self.play(move)

    def hint(self) -> Hint:
        asking = hint(self._verdicts, self.history, self.seen)
        try:
            while True:
                self._answer(next(asking))
        except StopIteration as end:
            found: Hint = end.value
            return found

    def follow(self) -> Iterator[Hint]:
        """Each hint, up to the win or one that has no move. It is played when the next is asked."""
        while not self.won:
            yield (found := self.hint())
            if not found.move:
                return
            self.play(found.move)

    def _answer(self, question: Question) -> None:
        if self._verdicts.is_open(question):
            search = limited(self._search(self.game, question))
            self._verdicts.record(question, search.advance(math.inf) or UNDECIDED)
            self.searches += 1
            self.positions_searched += search.positions
