"""Questions as JSON, on their way from the table's worker to the solver's, and their answers."""

from typing import NotRequired, TypedDict

from game.coach.questions import Question, Topic
from game.core.cards import Card
from game.core.position import Position
from game.games import GAMES
from game.rules.game import Game
from game.solvers.search import Status


class Job(TypedDict):
    """A search that the table wants."""

    key: str
    game: str
    goal: Topic
    # Piles, deal and redeals. Jobs pass through the page, so a deal's face-down card is its id
    # alone. A position as seen has no deal, and nothing to keep back.
    position: tuple[list[list[Card | int]], int, int]
    moves: list[str]


class Finding(TypedDict):
    """The answer to the job with this key. When the solver's worker has died, the page sends one
    with only the key and the status."""

    key: str
    status: Status
    lines: NotRequired[list[list[str]]]
    counts: NotRequired[list[int]]
    positions: NotRequired[int]


class Progress(TypedDict):
    """What one slice of work came to."""

    finding: Finding | None
    busy: bool  # whether any job is left
    gave_up: bool  # whether the jobs that were left need a worker of their own
    to_store: NotRequired[bool]  # whether the table has made a note, which any reply will carry


def job(key: str, game: Game, question: Question) -> Job:
    piles, deal, redeals = question.position
    sent = [[card if card.face_up or not deal else card.id for card in pile] for pile in piles]
    position, moves = (sent, deal, redeals), list(question.moves)
    return Job(
        key=key, game=question.game or game.id, goal=question.topic, position=position, moves=moves
    )


def question_of(job: Job) -> Question:
    game = GAMES[job["game"]]
    piles, deal, redeals = job["position"]
    dealt = game.deal(deal).piles if game.hides_cards and deal else ()
    hidden = {card.id: card._replace(face_up=False) for pile in dealt for card in pile}

    def read(card: Card | int) -> Card:
        return hidden[card] if isinstance(card, int) else Card(*card)

    position = Position(tuple(tuple(map(read, pile)) for pile in piles), deal, redeals)
    return Question(job["goal"], position, tuple(job["moves"]))
