"""Which positions along a game could still have been won, and what is to be learnt from it.

A position before a winnable one is winnable, and one after a lost one is lost, so the edge
between them can be found by bisection.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.coach.detours import Detour, without_detours
from game.coach.mistakes import Mistake, mistake
from game.coach.questions import UNDECIDED, Asking, Question
from game.coach.turns import Turn, counted_like, read_turns
from game.coach.verdicts import Verdicts
from game.position import Move, Position
from game.seen import has_unseen

# An undecided search is a long one, so a review gives up after this many.
MOST_UNDECIDED = 6

Judgement = Literal["bad_move", "bad_luck", "unclear"]


class Timeline(NamedTuple):
    """How many positions of each kind the game had. They come in this order."""

    winnable: int
    undecided: int
    lost: int
    to_ask: Position | None  # the next to search, until the review is complete

    @property
    def last_winnable(self) -> int:
        """The turn, or -1 if none is known."""
        return self.winnable - 1

    @property
    def first_lost(self) -> int:
        """The turn, or one past the end if none is known."""
        return self.winnable + self.undecided


def timeline(verdicts: Verdicts, history: Sequence[Position]) -> Timeline:
    known = [*map(verdicts.status, history[:-1]), verdicts.outlook(history[-1])]
    winnable = max((n for n, status in enumerate(known, 1) if status == "solved"), default=0)
    first_lost = known.index("unsolvable") if "unsolvable" in known else len(known)
    undecided = first_lost - winnable
    unasked = [turn for turn in range(winnable, first_lost) if known[turn] is None]
    to_ask = None
    if unasked and undecided - len(unasked) < MOST_UNDECIDED:
        # The latest position comes first: if that one is winnable, all are.
        is_latest = unasked[-1] == len(known) - 1
        to_ask = history[-1 if is_latest else _middle(unasked, winnable, first_lost - 1)]
    return Timeline(winnable, undecided, len(known) - first_lost, to_ask)


def _middle(unasked: list[int], first: int, last: int) -> int:
    """Beside an undecided position the search would fail again, so the next is taken from the
    longer of the two unasked stretches at the ends."""
    early = [turn for n, turn in enumerate(unasked) if turn == first + n]
    late = [turn for n, turn in enumerate(reversed(unasked)) if turn == last - n]
    turns = max(early, late, key=len) or unasked
    return turns[len(turns) // 2]


class TurningPoint(NamedTuple):
    """The move that took the game from winnable to lost."""

    turn: int
    played: Move
    judgement: Judgement
    better: Sequence[Move] = ()  # moves that the player could have known to prefer, the best first
    better_wins: bool = False  # whether the first is proved to win as the cards really lay
    mistake: Mistake | None = None


def turning_point(
    verdicts: Verdicts, history: Sequence[Position], turn: int, seen: Position, played: Move
) -> Asking[TurningPoint]:
    """`seen` is the position before that turn, as the player knew it."""
    game, position, later = verdicts.game, history[turn], history[turn + 1 :]
    if not has_unseen(seen):
        route = verdicts.route(position)
        why = mistake(game, position, played, route, later)
        return TurningPoint(turn, played, "bad_move", route[:1], True, why)

    yield (question := Question("better_odds", seen, (game.notation(seen, played),)))
    answer = verdicts.answer(question) or UNDECIDED
    if not answer.lines:
        return TurningPoint(turn, played, "unclear" if answer.status == "unknown" else "bad_luck")
    lines = [read_turns(game, seen, [" ".join(line)])[0] for line in answer.lines]
    # The blame is settled. The real cards only choose which of the better moves to show.
    shown, wins = lines[0], False
    for line in lines:
        after = game.apply(position, line[0])
        if verdicts.outlook(after) is None:
            yield Question("win", after)
        if wins := verdicts.outlook(after) == "solved":
            shown = line
            break
    better = [shown[0], *(line[0] for line in lines if line is not shown)]
    why = mistake(game, seen, played, shown, later)
    return TurningPoint(turn, played, "bad_move", better, wins, why)


def short_route(
    verdicts: Verdicts, turns: Sequence[str], detours: Sequence[Detour]
) -> Asking[list[Turn]]:
    """The shortest win known, counted as the player's own was. It may be theirs, cut short."""
    game, opening = verdicts.game, verdicts.opening
    own = read_turns(game, opening, turns)
    routes = [read_turns(game, opening, without_detours(turns, detours))]
    yield Question("win", opening)
    if verdicts.status(opening) == "solved" and verdicts.can_shorten:
        yield Question("short", opening)
    for route in (verdicts.route(opening), verdicts.route(opening, "short")):
        if route and (counted := counted_like(game, opening, own, route)):
            routes.append(counted)
    return min(routes, key=len)
