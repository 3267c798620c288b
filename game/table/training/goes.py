"""Goes at puzzles, and what follows from them: which mistakes are due, and which puzzle is next."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from game.deals import puzzles
from game.deals.winnable import LEVELS
from game.rules.game import Game
from game.storage.training import Studied, Training, Tried

# Days until a mistake comes back: after it was found, after the first go at it, and so on.
INTERVALS = (1, 3, 7, 14, 30, 60)
TIMES_TO_SOLVE = 2
# A puzzle solved at the first try is a step up, and one that takes three or the answer is one down.
STEPS_IN_A_LEVEL = 2


class Go(NamedTuple):
    """One day's tries at one puzzle, up to a good move or the answer."""

    wrong: frozenset[str] = frozenset()
    is_over: bool = False
    is_solved: bool = False

    @property
    def tries(self) -> int:
        return len(self.wrong) + self.is_solved

    def after(self, tried: Tried) -> "Go":
        if self.is_over:
            return self
        if tried.good or not tried.move:
            return Go(self.wrong, True, tried.good)
        return Go(self.wrong | {tried.move})


def goes(training: Training) -> dict[tuple[Game, str, str], Go]:
    """By game, puzzle and day, in the order that they were begun."""
    found = defaultdict[tuple[Game, str, str], Go](Go)
    for tried in training.notes(Tried):
        key = tried.game, tried.puzzle, tried.day
        found[key] = found[key].after(tried)
    return found


def due(training: Training, today: str) -> list[Studied]:
    """The proved mistakes whose day has come, the oldest first."""
    ended = defaultdict[tuple[Game, str], list[tuple[str, bool]]](list)
    for (game, name, day), go in goes(training).items():
        if go.is_over:
            ended[game, name].append((day, go.is_solved))
    mistakes = {(note.game, note.name): note for note in training.notes(Studied) if note.proved}
    return [note for key, note in mistakes.items() if _is_due(note.day, sorted(ended[key]), today)]


def _is_due(last: str, ended: list[tuple[str, bool]], today: str) -> bool:
    counted = solved = 0

    def has_waited(day: str) -> bool:
        waited = date.fromisoformat(day) - date.fromisoformat(last)
        return waited.days >= INTERVALS[min(counted, len(INTERVALS) - 1)]

    for day, is_solved in ended:
        if has_waited(day):
            last, counted, solved = day, counted + 1, solved + is_solved
    return solved < TIMES_TO_SOLVE and has_waited(today)


def next_index(training: Training, game: Game, today: str, leaving: str = "") -> int:
    """A puzzle that is new to the player, as near to their level as there is. Those whose day has
    just gone come first, since it is longest until they are a day's again."""
    count, levels, steps = puzzles.count(game), puzzles.levels(game), 0
    last_met = {leaving: float("inf")}
    for order, ((of_game, name, _day), go) in enumerate(goes(training).items(), 1):
        if of_game is game and name.isdecimal():
            last_met[name] = max(order, last_met.get(name, 0))
            if go.is_over:
                step = max(-1, 1 - len(go.wrong)) if go.is_solved else -1
                steps = max(0, min(steps + step, STEPS_IN_A_LEVEL * len(LEVELS) - 1))
    yesterdays = puzzles.index_of_day(game, date.fromisoformat(today)) - 1

    def distance(index: int) -> tuple[float, int, int]:
        off_level = abs(levels[index] - steps // STEPS_IN_A_LEVEL)
        return last_met.get(name_of(index), 0), off_level, (yesterdays - index) % count

    return min(range(count), key=distance)


def name_of(index: int) -> str:
    return str(index + 1)
