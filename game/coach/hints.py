"""Choosing a hint. `history` is every position of the game so far, ending with the present one,
and `seen` is the present one as the player knows it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.coach.questions import Asking, Question
from game.coach.verdicts import Verdicts
from game.games import variant_of
from game.position import Move, Position
from game.rules import Game
from game.seen import has_unseen

# As much of a route as a reason is read from.
MOVES_AHEAD = 30

Kind = Literal[
    "route",  # the next move of a known win
    "plan",  # the next move of a plan among the cards seen
    "redeal",  # nothing else brings a card home
    "guess_without_route",
    # The rest come with no move.
    "nothing_in_sight",
    "only_circles",
    "position_lost",
    "deal_lost",
]


class Hint(NamedTuple):
    kind: Kind
    line: Sequence[Move] = ()  # the move, and those that are meant to follow it

    @property
    def move(self) -> Move | None:
        return self.line[0] if self.line else None


def hint(verdicts: Verdicts, history: Sequence[Position], seen: Position) -> Asking[Hint]:
    """The usual hint, which never depends on a card that the player has not seen."""
    if not verdicts.game.hides_cards:
        return (yield from solver_hint(verdicts, history))
    if not has_unseen(seen) and not verdicts.route(seen, "plan", 1):
        yield Question("win", history[-1])
        if route := verdicts.route(history[-1], most=MOVES_AHEAD):
            return Hint("route", route)
        if verdicts.status(history[-1]) == "unsolvable":
            return Hint("position_lost")
    return (yield from _planned(verdicts, seen))


def _planned(verdicts: Verdicts, seen: Position) -> Asking[Hint]:
    if not verdicts.route(seen, "plan", 1):
        question = Question("plan", seen)
        yield question
        answer = verdicts.answer(question)
        if not (answer and answer.lines):
            lost = verdicts.status(seen, "plan") == "unsolvable"
            return Hint("position_lost" if lost else "nothing_in_sight")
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
        return Hint("deal_lost" if verdicts.deal_is_lost else "position_lost")
    move = _best_looking(game, history)
    return Hint("guess_without_route", [move]) if move else Hint("only_circles")


def _best_looking(game: Game, history: Sequence[Position]) -> Move | None:
    """Never a move back to where the player has been, so that hints cannot go in a circle."""
    advice, position, visited = variant_of(game).advice, history[-1], set(history)
    fresh = (m for m in game.legal_moves(position) if game.apply(position, m) not in visited)
    return max(fresh, key=lambda move: advice.rate(position, move), default=None)
