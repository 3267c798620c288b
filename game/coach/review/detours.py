"""Stretches of a won game that fewer moves would have done, counted in turns."""

from collections import deque
from collections.abc import Sequence
from functools import reduce
from itertools import chain
from typing import NamedTuple

from game.coach.questions import Answer, Question
from game.coach.review.turns import Turn, read_turns, used_auto_move
from game.core.position import Position
from game.games import variant_of
from game.rules.game import Game
from game.solvers import written_out
from game.solvers.search import EXPANDED, PAUSE, Search

LEAST_SAVING = 2
LONGEST_STRETCH = 16  # of those that do not come back to the very same position
POSITIONS_PER_TURN = 40
POSITIONS_IN_ALL = 40_000


class Detour(NamedTuple):
    """The turns from `start` up to `end` lead to the very position that `shortcut` does."""

    start: int
    end: int
    shortcut: Sequence[str]  # turns, written out

    @property
    def cost(self) -> int:
        return self.end - self.start - len(self.shortcut)


def detours_in(answer: Answer) -> list[Detour]:
    return list(map(Detour, answer.counts[::2], answer.counts[1::2], answer.lines))


def without_detours(turns: Sequence[str], detours: Sequence[Detour]) -> list[str]:
    direct = list(turns)
    for start, end, shortcut in reversed(detours):
        direct[start:end] = shortcut
    return direct


def find_detours(game: Game, question: Question) -> Search[Answer]:
    """The question's moves are turns. Of stretches that overlap, it keeps those that save most."""
    turns, positions = [], [question.position]
    for written in question.moves:
        yield PAUSE
        turns += read_turns(game, positions[-1], [written])
        positions.append(reduce(game.apply, turns[-1], positions[-1]))
    last_at = {position: turn for turn, position in enumerate(positions)}
    auto_move = used_auto_move(game, question.position, turns)
    limit = min(POSITIONS_PER_TURN, POSITIONS_IN_ALL // len(positions))

    # The best detours from each turn on: those that save most, and then those that span least.
    best: dict[int, tuple[tuple[int, int], tuple[Detour, ...]]] = {len(turns): ((0, 0), ())}
    for start in reversed(range(len(turns))):
        best[start] = best[start + 1]
        stretch = positions[start : start + LONGEST_STRETCH + 1]
        reached = yield from _reachable(game, stretch, auto_move, limit)
        for position, line in reached.items():
            end = last_at.get(position, start)
            saving = end - start - len(line)
            if saving >= max(LEAST_SAVING, len(line) // 2):
                (saved, marked), later = best[end]
                worth = saved + saving, marked - (end - start)
                if worth > best[start][0]:
                    shortcut = _written(game, positions[start], line)
                    best[start] = worth, (Detour(start, end, shortcut), *later)
    found = best[0][1]
    ends = list(chain.from_iterable((detour.start, detour.end) for detour in found))
    return Answer("solved", [detour.shortcut for detour in found], ends)


def _reachable(
    game: Game, stretch: list[Position], auto_move: bool, limit: int
) -> Search[dict[Position, list[Turn]]]:
    """The shortest ways to positions near the stretch's first. A card goes only where the player
    had it at some time in the stretch, which leaves few moves and lets the search go deep."""
    yield PAUSE
    advice = variant_of(game).advice
    piles = {(n, pile) for position in stretch for n, pile in enumerate(position.piles)}
    places = {(card.id, n) for n, pile in piles for card in pile}
    reached: dict[Position, list[Turn]] = {stretch[0]: []}
    queue = deque(reached)
    while queue and (limit := limit - 1) >= 0:
        position = queue.popleft()
        yield EXPANDED
        for move in game.legal_moves(position):
            if move.action or (position.moved_card(move).id, move.target) in places:
                after = game.apply(position, move)
                automatic = advice.auto_moves(after) if auto_move else []
                after = reduce(game.apply, automatic, after)
                if after not in reached:
                    reached[after] = [*reached[position], [move, *automatic]]
                    queue.append(after)
    return reached


def _written(game: Game, position: Position, turns: list[Turn]) -> list[str]:
    moves = iter(written_out(game, position, chain.from_iterable(turns))[0])
    return [" ".join(next(moves) for _ in turn) for turn in turns]
