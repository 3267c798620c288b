"""A worker's side of the jobs: searching for their answers, a slice at a time."""

import gc

from game.coach.hints.follower import search_for
from game.coach.jobs import Finding, Job, Progress, question_of
from game.coach.questions import Answer
from game.coach.searches import limited
from game.games import GAMES
from game.solvers import leftovers
from game.solvers.search import Sliced

# Short enough for a new request to get in before the player could notice a wait.
SLICE_SECONDS = 0.008
# The table's own Python searches this far. It fits in the memory that Python starts with.
QUICK_LIMIT = 6_000


def _start(job: Job) -> Sliced[Answer]:
    return limited(search_for(GAMES[job["game"]], question_of(job)))


class Agenda:
    """The searches that the table wants, most urgent first. One that is overtaken keeps its
    progress; one that is no longer listed is dropped.

    The garbage collector is off while any is left. It would look through all that a search holds,
    again and again, in pauses longer than a slice. It runs after an answer instead, unless a large
    search has yet to be freed.
    """

    def __init__(self) -> None:
        self._searches: dict[str, Sliced[Answer]] = {}

    def replace(self, jobs: list[Job]) -> None:
        started = self._searches
        self._searches = {job["key"]: started.get(job["key"]) or _start(job) for job in jobs}

    def work(self, quick: bool = False) -> Progress:
        """Search for one slice. If only `quick` searches are wanted, a long one ends them all."""
        finding, gave_up = None, False
        if self._searches:
            gc.disable()
            key, search = next(iter(self._searches.items()))
            if answer := search.advance(SLICE_SECONDS):
                del self._searches[key]
                finding = Finding(
                    key=key,
                    status=answer.status,
                    lines=[list(line) for line in answer.lines],
                    counts=list(answer.counts),
                    positions=search.positions,
                )
            elif quick and search.positions > QUICK_LIMIT:
                self._searches, gave_up = {}, True
            del search  # its tables become leftovers once nothing refers to it
        if quick:
            leftovers.waiting.clear()
        if not leftovers.waiting:
            if finding:
                gc.collect(0)
            if not self._searches:
                gc.enable()
        return Progress(finding=finding, busy=bool(self._searches), gave_up=gave_up)
