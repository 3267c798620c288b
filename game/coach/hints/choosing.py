"""Choosing a hint. `history` is every position of the game so far, ending with the present one,
and `seen` is the present one as the player knows it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from typing import Literal, NamedTuple

from game.coach.hints.reasons import Reason, reason
from game.coach.questions import UNDECIDED, Asking, Question
from game.coach.ratings import AIMLESS, rate
from game.coach.verdicts import Verdicts
from game.core.position import DRAW, Move, Position
from game.rules.game import Game
from game.rules.seen import leaves_to_chance

# As much of a route as a reason is read from. It outlasts a whole pass through any stock.
MOVES_AHEAD = 40
# How many other moves the solver tries, for a player who asks again.
MOST_TRIED = 4

Kind = Literal[
    "route",  # the next move of a known win
    "plan",  # the next move of a plan among the cards seen
    "redeal",  # nothing else brings a card home
    "guess_without_route",
    # The rest come with no move.
    "nothing_in_sight",
    "only_circles",
    "lost",
]


class Hint(NamedTuple):
    kind: Kind
    line: Sequence[Move] = ()  # the move, and those that are meant to follow it

    @property
    def move(self) -> Move | None:
        return self.line[0] if self.line else None

    @property
    def draws(self) -> int:
        """How many the line starts with."""
        return len(list(takewhile(DRAW.__eq__, self.line)))

    def reason(self, game: Game, seen: Position) -> Reason | None:
        return reason(game, seen, self.line) if self.line else None


def hint(verdicts: Verdicts, history: Sequence[Position], seen: Position) -> Asking[Hint]:
    """The usual hint, which never depends on an unseen card or on a shuffle to come."""
    game = verdicts.game
    if leaves_to_chance(game, seen):
        return (yield from _planned(verdicts, seen))
    if not (game.hides_cards or game.blind_shuffles):
        return (yield from solver_hint(verdicts, history))
    if not verdicts.route(seen, "plan", 1):
        yield Question("win", history[-1])
        if route := verdicts.route(history[-1], most=MOVES_AHEAD):
            return Hint("route", route)
        if verdicts.status(history[-1]) == "unsolvable":
            return Hint("lost")
    planned = yield from _planned(verdicts, seen)
    return (
        planned if planned.move or game.hides_cards else (yield from solver_hint(verdicts, history))
    )


def _planned(verdicts: Verdicts, seen: Position) -> Asking[Hint]:
    if not verdicts.route(seen, "plan", 1):
        question = Question("plan", seen)
        yield question
        answer = verdicts.answer(question)
        if not (answer and answer.lines):
            lost = verdicts.status(seen, "plan") == "unsolvable"
            return Hint("lost" if lost else "nothing_in_sight")
        verdicts.keep_to("plan", seen, answer.lines[0])
    return Hint("plan", verdicts.route(seen, "plan"))


def solver_hint(verdicts: Verdicts, history: Sequence[Position]) -> Asking[Hint]:
    game, position = verdicts.game, history[-1]
    redeal = next(iter(game.actions(position)), None) if game.can_go_in_circles else None
    locked = all(move.action for move in game.legal_moves(position))
    if not (redeal and locked):
        yield Question("win", position)
    if route := verdicts.route(position, most=MOVES_AHEAD):
        return Hint("route", route)
    if redeal and (locked or verdicts.is_dead_end(position)):
        return Hint("redeal", [redeal])
    if verdicts.status(position) == "unsolvable":
        return Hint("lost")
    move = _best_looking(game, history)
    return Hint("guess_without_route", [move]) if move else Hint("only_circles")


def another(
    verdicts: Verdicts, history: Sequence[Position], seen: Position, given: Sequence[Hint]
) -> Asking[Hint | None]:
    """The next good move after those `given` here. One card's other places are no news."""
    position = history[-1]
    taken = {(hint.move.source, hint.move.action) for hint in given if hint.move}

    def is_news(move: Move) -> bool:
        same_cards = (move.source, move.action) in taken
        return not same_cards and verdicts.game.apply(position, move) not in history

    if given[0].kind == "plan":
        return (yield from _another_plan(verdicts, seen, is_news))
    if given[0].kind == "route":
        return (yield from _another_route(verdicts, position, is_news))
    return None


def _another_plan(
    verdicts: Verdicts, seen: Position, is_news: Callable[[Move], bool]
) -> Asking[Hint | None]:
    yield (question := Question("plan", seen))
    for line in (verdicts.answer(question) or UNDECIDED).lines:
        if is_news(move := verdicts.game.parse_move(seen, line[0])):
            after = verdicts.game.apply(seen, move)
            verdicts.keep_to("plan", after, line[1:])
            return Hint("plan", [move, *verdicts.route(after, "plan")])
    return None


def _another_route(
    verdicts: Verdicts, position: Position, is_news: Callable[[Move], bool]
) -> Asking[Hint | None]:
    game = verdicts.game
    rating = partial(rate, game, position)
    carrying = (move for move in game.legal_moves(position) if not move.action)
    promising = (move for move in carrying if rating(move) > AIMLESS and is_news(move))
    for move in sorted(promising, key=rating, reverse=True)[:MOST_TRIED]:
        after = game.apply(position, move)
        if verdicts.status(after) is None:
            yield Question("quick_win", after)
        route = verdicts.route(after, most=MOVES_AHEAD)
        if route and game.apply(after, route[0]) != position:
            return Hint("route", [move, *route])
    return None


def _best_looking(game: Game, history: Sequence[Position]) -> Move | None:
    """Never a move back to where the player has been, so that hints cannot go in a circle."""
    position, visited = history[-1], set(history)
    fresh = (m for m in game.legal_moves(position) if game.apply(position, m) not in visited)
    return max(fresh, key=lambda move: rate(game, position, move), default=None)
