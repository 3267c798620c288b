"""Searches as JSON, on their way from the table's worker to the solver's and back."""

from typing import NotRequired, TypedDict

from game.cards import Card
from game.games import GAMES
from game.position import Position
from game.rules import Game
from game.solvers import SlicedSearch
from game.solvers.search import Goal, Status

# Short enough for a new request to get in before the player could notice a wait.
SLICE_SECONDS = 0.008
# Bounds the memory of a search on the device. Deal 11982 needs well under half of it.
POSITION_LIMIT = 150_000


class Job(TypedDict):
    """A search that the table wants."""

    key: str
    game: str
    goal: Goal
    # Piles, deal and redeals. Jobs pass through the page, so a face-down card is its id alone.
    position: tuple[list[list[Card | int]], int, int]


class Finding(TypedDict):
    """The result of the job with this key."""

    key: str
    status: Status
    moves: list[str]
    positions: NotRequired[int]  # the page leaves it out when the solver's worker has died


class Progress(TypedDict):
    """What one slice of work came to."""

    finding: Finding | None
    busy: bool  # whether any job is left


def job(key: str, game: Game, position: Position, goal: Goal) -> Job:
    piles = [[card if card.face_up else card.id for card in pile] for pile in position.piles]
    return Job(key=key, game=game.id, goal=goal, position=(piles, position.deal, position.redeals))


def _start(job: Job) -> SlicedSearch:
    game = GAMES[job["game"]]
    piles, deal, redeals = job["position"]
    dealt = game.deal(deal).piles if game.hides_cards else ()
    hidden = {card.id: card._replace(face_up=False) for pile in dealt for card in pile}

    def read(card: Card | int) -> Card:
        return hidden[card] if isinstance(card, int) else Card(*card)

    position = Position(tuple(tuple(map(read, pile)) for pile in piles), deal, redeals)
    return SlicedSearch(game, position, job["goal"], POSITION_LIMIT)


class Agenda:
    """The searches that the table wants, most urgent first. One that is overtaken keeps its
    progress; one that is no longer listed is dropped."""

    def __init__(self) -> None:
        self._searches: dict[str, SlicedSearch] = {}

    def replace(self, jobs: list[Job]) -> None:
        started = self._searches
        self._searches = {job["key"]: started.get(job["key"]) or _start(job) for job in jobs}

    def work(self) -> Progress:
        """Search for one slice."""
        finding = None
        if self._searches:
            key, search = next(iter(self._searches.items()))
            if report := search.advance(SLICE_SECONDS):
                del self._searches[key]
                status, moves, positions = report
                finding = Finding(key=key, status=status, moves=moves, positions=positions)
        return Progress(finding=finding, busy=bool(self._searches))
