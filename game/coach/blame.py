"""Telling a mistake from bad luck. Hint stands for a good player who knows what this one had seen:
a move is a mistake if Hint would have chosen otherwise, and done better."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, takewhile
from typing import Literal, NamedTuple, Protocol

from game.coach.mistakes import Mistake, is_same_move, mistake
from game.coach.questions import UNDECIDED, Asking, Question
from game.coach.verdicts import Verdicts
from game.position import Move, Position
from game.rules import Game
from game.seen import leaves_to_chance, reveals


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
    better: Sequence[Move]  # a whole win, in its place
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
    return Question("followed", played.positions[0], tuple(" ".join(played.turns[:turn]).split()))


def blame(verdicts: Verdicts, played: Played, turn: int) -> Asking[Blame]:
    """`turn` is the last at which a win is known."""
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
    if line and _gets_further(played, turn, line):
        return Blame("mistake", losing._replace(mistake=_faulted(played, turn, line).mistake))
    return Blame("unknown" if line is None else "luck", losing)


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


def _gets_further(played: Played, turn: int, line: list[Move]) -> bool:
    """Whether a line brings more cards home than the player did, before any further shuffle."""
    game, start = played.game, played.positions[turn]

    def reached(positions: Iterable[Position]) -> int:
        if game.shuffles_to_come(start):
            positions = takewhile(lambda position: position.redeals == start.redeals, positions)
        return max(map(game.cards_home, positions))

    return reached(accumulate(line, game.apply, initial=start)) > reached(played.positions[turn:])


def _owes_nothing_to_a_shuffle(played: Played, turn: int, line: list[Move]) -> bool:
    """Any other move would have had another shuffle, so a win after that is no merit in itself."""
    to_come = played.game.shuffles_to_come(played.positions[turn])
    return not to_come or _gets_further(played, turn, line)


def _win_by_hint(
    verdicts: Verdicts, played: Played, turn: int, line: list[Move]
) -> Asking[list[Move]]:
    """Hint's own win, or else one that it keeps as far as the next thing to be revealed. It may
    lose at a later guess, but it has done better than the player did at this one."""
    if not _owes_nothing_to_a_shuffle(played, turn, line):
        return []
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
    cause = mistake(played.game, played.seen(turn), move, better, later)
    return TurningPoint(turn, move, better, cause, in_hindsight=False)


def _earlier_mistake(verdicts: Verdicts, played: Played, lost: int) -> Asking[TurningPoint | None]:
    """The solver sees every card, so it can still win long after careless play has spoilt a game.
    If Hint wins the deal, bisection finds a move that Hint wins before and does not win after."""
    won = 0
    yield from _followed(verdicts, played, won)
    if not hint_wins(verdicts, played, won):
        return None
    while lost - won > 1:
        middle = (won + lost) // 2
        yield from _followed(verdicts, played, middle)
        won, lost = (middle, lost) if hint_wins(verdicts, played, middle) else (won, middle)
    line = (yield from _followed(verdicts, played, won)) or []
    if not _is_own_choice(verdicts, played, won, line):
        return None
    return _faulted(played, won, line) if _owes_nothing_to_a_shuffle(played, won, line) else None
