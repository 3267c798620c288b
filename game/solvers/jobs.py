"""Searches as JSON, on their way from the table's worker to the solver's and back."""

from typing import Any

from game.cards import Card
from game.games import GAMES
from game.rules import Game, Position
from game.solvers import Run
from game.solvers.search import Goal

Json = dict[str, Any]

# Short enough for a new request to get in before the player could notice a wait.
SLICE_SECONDS = 0.008
# Bounds the memory of a search on the device. Deal 11982 needs well under half of it.
POSITION_LIMIT = 150_000


def job(key: str, game: Game, position: Position, goal: Goal) -> Json:
    """Jobs pass through the page, so a face-down card goes as its id alone."""
    piles = [[card if card.face_up else card.id for card in pile] for pile in position.piles]
    return {"key": key, "game": game.id, "goal": goal, "position": [piles, *position[1:]]}


def _start(job: Json) -> Run:
    game, (piles, deal, redeals) = GAMES[job["game"]], job["position"]
    dealt = game.deal(deal).piles if game.hides_cards else ()
    hidden = {card.id: card._replace(face_up=False) for pile in dealt for card in pile}
    cards = (tuple(hidden[c] if isinstance(c, int) else Card(*c) for c in pile) for pile in piles)
    return Run(game, Position(tuple(cards), deal, redeals), job["goal"], POSITION_LIMIT)


class Agenda:
    """The searches that the table wants, most urgent first. One that is overtaken keeps its
    progress; one that is no longer listed is dropped."""

    def __init__(self) -> None:
        self._runs: dict[str, Run] = {}

    def replace(self, jobs: list[Json]) -> None:
        self._runs = {job["key"]: self._runs.get(job["key"]) or _start(job) for job in jobs}

    def work(self) -> Json:
        """Search for one slice."""
        finding = None
        if self._runs:
            key, run = next(iter(self._runs.items()))
            if report := run.advance(SLICE_SECONDS):
                del self._runs[key]
                finding = {"key": key, **report._asdict()}
        return {"finding": finding, "busy": bool(self._runs)}
