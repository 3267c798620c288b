"""A puzzle on the table. It has a session of its own, and only the player's tries are stored."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate

from game.coach.questions import Answer, Question
from game.coach.review.blame import first_move
from game.coach.review.mistakes import is_same_move
from game.coach.verdicts import Verdicts
from game.core.position import Move, Position
from game.deals import puzzles
from game.rules.game import Game
from game.solvers.search import Status
from game.storage.session import Session
from game.storage.training import Studied
from game.table.training.goes import Go, name_of

# The idea has been shown once it has made this many moves, and brought this many cards home.
IDEA_MOVES, IDEA_CARDS = 4, 2


class Solving:
    """One of the game's own puzzles, in which every move is judged already."""

    played: Move | None = None  # in the player's own game

    def __init__(self, session: Session, name: str, good: Sequence[Move], day: str) -> None:
        self.session = session
        self.game = session.game
        self.name = name
        self.good = good
        self.day = day  # that its go is filed under
        self.is_daily = False
        self.is_example = False  # of a habit, which is shown and not set
        self.turn = session.cursor
        self.start = session.position
        self.verdicts = Verdicts(self.game, session.positions[0])
        self.go = Go()
        self.shows_answer = False

    @classmethod
    def numbered(cls, game: Game, index: int, day: str) -> "Solving":
        puzzle = puzzles.puzzle(game, index)
        session = Session(game, puzzle.deal)
        for move in puzzle.moves:
            session.play([move])
        return cls(session, name_of(index), puzzle.good, day)

    @property
    def level(self) -> int | None:
        return puzzles.levels(self.game)[int(self.name) - 1]

    @property
    def tried(self) -> Move | None:
        return first_move(self.session, self.turn) if self.session.cursor > self.turn else None

    @property
    def awaits_try(self) -> bool:
        return not (self.tried or self.is_example)

    @property
    def has_answer(self) -> bool:
        """Whether the board has the answer on it, found or shown."""
        return self.outlook == "solved" if self.tried else self.shows_answer

    @property
    def outlook(self) -> Status | None:
        """None until there is a try, and it has been judged."""
        if not self.tried:
            return None
        return "solved" if self.tried in self.good else "unsolvable"

    @property
    def answer(self) -> Move:
        """A good move that makes a difference, if there is one, and the player's own if it does."""
        ours = sorted(self.good, key=lambda move: move != self.tried)
        return min(ours, key=partial(self.game.can_be_taken_back, self.start))

    @property
    def marks_time(self) -> bool:
        """Whether the try keeps the win only because it can be taken back."""
        can_be_taken_back = partial(self.game.can_be_taken_back, self.start)
        return bool(self.tried and can_be_taken_back(self.tried)) > can_be_taken_back(self.answer)

    @property
    def line(self) -> list[Move]:
        """The answer, and as much of the win after it as is known."""
        return [self.answer, *self.verdicts.route(self.game.apply(self.start, self.answer))]

    @property
    def idea(self) -> list[Move]:
        line, enough = self.line, self.game.cards_home(self.start) + IDEA_CARDS
        homes = map(self.game.cards_home, accumulate(line, self.game.apply, initial=self.start))
        shown = (
            moves for moves, home in enumerate(homes) if moves >= IDEA_MOVES and home >= enough
        )
        return line[: next(shown, None)]

    @property
    def line_question(self) -> Question | None:
        return Question("win", self.game.apply(self.start, self.answer))

    @property
    def refutation(self) -> Answer | None:
        question = self._refuting()
        return self.verdicts.answer(question) if question else None

    def _refuting(self) -> Question | None:
        """Where cards are hidden, playing on would show them."""
        is_shown = self.outlook == "unsolvable" and not self.game.hides_cards
        return Question("best_try", self.session.position) if is_shown else None

    def questions(self) -> Iterator[Question]:
        if self.tried and self.outlook is None:
            yield Question("win", self.session.position)
        yield from filter(None, (self._refuting(), self.line_question))

    def start_again(self) -> None:
        self.session.cursor = self.turn

    def wanted(self, position: Position) -> list[int]:
        """The ids of the cards that could leave play next, if they were free."""
        game, piles = self.game, position.piles
        cards = (card for pile in (*game.tableau, *game.cell_piles) for card in piles[pile])
        if game.rules.home == "waste":
            top = piles[game.pile_index["waste"]][-1]
            return [card.id for card in cards if game.follows(card, top)]
        return [card.id for card in cards if game.homes_for(position, card)]


class OwnMistake(Solving):
    """Only two of its moves are judged already, and the solver is asked about any other."""

    played: Move

    def __init__(self, session: Session, note: Studied, day: str) -> None:
        self._line = list(session.game.parse_moves(session.position, note.better.split()))
        super().__init__(session, note.name, self._line[:1], day)
        self.played = self.game.parse_move(self.start, note.played)

    @property
    def level(self) -> None:
        return None

    @property
    def repeats_itself(self) -> bool:
        return bool(self.tried and is_same_move(self.game, self.start, self.tried, self.played))

    @property
    def outlook(self) -> Status | None:
        if not self.tried:
            return None
        if is_same_move(self.game, self.start, self.tried, self.answer):
            return "solved"
        return "unsolvable" if self.repeats_itself else self.verdicts.outlook(self.session.position)

    @property
    def line(self) -> list[Move]:
        return self._line

    @property
    def line_question(self) -> None:
        return None
