"""Telling a mistake from bad luck. Hint stands for a good player who knows what this one had seen:
a move is a mistake if Hint would have chosen otherwise, and done better."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from game.coach.questions import UNDECIDED, Asking, Question
from game.coach.review.mistakes import Mistake, is_same_move, mistake
from game.coach.review.phases import before_shuffle, gets_further, phase, without_shuffles
from game.coach.verdicts import Verdicts
from game.core.position import Move, Position
from game.rules.game import Game
from game.rules.seen import leaves_to_chance, reveals


class Played(Protocol):
    """A game under review. It has one position more than it has turns, which are written out."""

    game: Game
    positions: list[Position]
    turns: list[str]

    def seen(self, turn: int) -> Position: ...


class TurningPoint(NamedTuple):
    """A turn at which the game could have gone better."""

    turn: int
    played: Move
    better: Sequence[Move]  # in its place: a whole win, or as much as comes before a shuffle
    mistake: Mistake | None = None  # None if the player could not have known better
    in_hindsight: bool = True  # whether it takes the solver's sight to find the better move


class Blame(NamedTuple):
    verdict: Literal["mistake", "luck", "unknown"]
    losing: TurningPoint  # the move after the last position that is known to be winnable
    earlier: TurningPoint | None = None  # a mistake that left the game to chance
    was_hinted: bool = False  # whether the losing move is one of Hint's

    @property
    def point(self) -> TurningPoint:
        """The one that has most to teach."""
        return self.earlier or self.losing


def first_move(played: Played, turn: int) -> Move:
    """The player's own move in a turn."""
    return played.game.parse_move(played.positions[turn], played.turns[turn].split()[0])


def following_hint(played: Played, turn: int) -> Question:
    start = phase(played.game, played.positions, turn).start
    moves = tuple(" ".join(played.turns[start:turn]).split())
    return Question("followed", without_shuffles(played.game, played.positions[start]), moves)


def blame(verdicts: Verdicts, played: Played, turn: int) -> Asking[Blame]:
    """`turn` is the last at which a win is known, and has no shuffle to come."""
    is_sure = not leaves_to_chance(played.game, played.seen(turn))
    if is_sure and _is_own_choice(verdicts, played, turn, []):
        # Hint is then the solver.
        return Blame("mistake", _faulted(played, turn, verdicts.route(played.positions[turn])))

    line = yield from _followed(verdicts, played, turn)
    losing = TurningPoint(turn, first_move(played, turn), verdicts.route(played.positions[turn]))
    is_own = _is_own_choice(verdicts, played, turn, line or [])
    if line and is_own and (better := (yield from _win_by_hint(verdicts, played, turn, line))):
        return Blame("mistake", _faulted(played, turn, better))
    earlier = yield from _earlier_mistake(verdicts, played, turn)
    if not is_own:
        return Blame("luck", losing, earlier, was_hinted=True)
    if earlier:
        return Blame("mistake", losing, earlier)
    if line and gets_further(played.game, played.positions, turn, line):
        return Blame("mistake", losing._replace(mistake=_faulted(played, turn, line).mistake))
    return Blame("unknown" if line is None else "luck", losing)


def blame_before_shuffle(verdicts: Verdicts, played: Played, turn: int) -> Asking[Blame]:
    """`turn` made the last shuffle, and no win is known after it. Whether there was one before is
    more than a player could know."""
    if point := (yield from _earlier_mistake(verdicts, played, turn + 1)):
        return Blame("mistake", point, point)
    return Blame("luck", TurningPoint(turn, first_move(played, turn), ()))


def _followed(verdicts: Verdicts, played: Played, turn: int) -> Asking[list[Move] | None]:
    """All that Hint would play from this turn on. None if that took too long to find."""
    yield (question := following_hint(played, turn))
    answer, position = verdicts.answer(question) or UNDECIDED, played.positions[turn]
    if answer.status == "solved" and verdicts.status(position) != "solved":
        verdicts.record(Question("win", position), answer)
    return list(played.game.parse_moves(position, answer.lines[0])) if answer.lines else None


def hint_wins(verdicts: Verdicts, played: Played, turn: int) -> bool:
    return (verdicts.answer(following_hint(played, turn)) or UNDECIDED).status == "solved"


def _is_own_choice(verdicts: Verdicts, played: Played, turn: int, line: list[Move]) -> bool:
    """Not if Hint would make the player's move, nor if it offered it, even as a second choice."""
    position, move = played.positions[turn], first_move(played, turn)
    hinted = (*line[:1], *verdicts.hinted.get(position, ()))
    return not any(is_same_move(played.game, position, move, other) for other in hinted)


def _win_by_hint(
    verdicts: Verdicts, played: Played, turn: int, line: list[Move]
) -> Asking[list[Move]]:
    """Hint's own win, or else one that it keeps as far as the next thing to be revealed. It may
    lose at a later guess, but it has done better than the player did at this one."""
    if hint_wins(verdicts, played, turn):
        return line
    game, position, seen = played.game, played.positions[turn], played.seen(turn)
    for made, move in enumerate(line, 1):
        position = game.apply(position, move)
        if reveals(game, seen, move):
            yield Question("quick_win", position)
            rest = verdicts.route(position)
            return [*line[:made], *rest] if rest else []
        seen = game.apply(seen, move)
    return []


def _faulted(played: Played, turn: int, better: list[Move]) -> TurningPoint:
    move, later = first_move(played, turn), played.positions[turn + 1 :]
    better = before_shuffle(played.game, played.positions[turn], better)
    cause = mistake(played.game, played.seen(turn), move, better, later)
    return TurningPoint(turn, move, better, cause, in_hindsight=False)


def _earlier_mistake(verdicts: Verdicts, played: Played, lost: int) -> Asking[TurningPoint | None]:
    """The solver sees every card, so it can still win long after careless play has spoilt a game.
    If Hint does better from the start of a phase, bisection finds a move that it does better
    before and not after. The latest such phase is taken."""
    if not lost:
        return None
    good = phase(played.game, played.positions, lost - 1).start
    if not (yield from _hint_does_better(verdicts, played, good)):
        return (yield from _earlier_mistake(verdicts, played, good))
    while lost - good > 1:
        middle = (good + lost) // 2
        is_good = yield from _hint_does_better(verdicts, played, middle)
        good, lost = (middle, lost) if is_good else (good, middle)
    line = (yield from _followed(verdicts, played, good)) or []
    return _faulted(played, good, line) if _is_own_choice(verdicts, played, good, line) else None


def _hint_does_better(verdicts: Verdicts, played: Played, turn: int) -> Asking[bool]:
    """With a shuffle to come, all that can be known is how many cards get home before it."""
    line = yield from _followed(verdicts, played, turn)
    if played.game.shuffles_to_come(played.positions[turn]):
        return gets_further(played.game, played.positions, turn, line or [])
    return hint_wins(verdicts, played, turn)
