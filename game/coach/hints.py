"""Choosing a hint. `history` is every position of the game so far, ending with the present one."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.coach.reasons import Reason, reason
from game.coach.verdicts import Verdicts
from game.games.advice import Advice
from game.position import Move, Position
from game.rules import Game

Kind = Literal[
    "route",  # the next move of a known win, with a reason
    "redeal",  # nothing else brings a card home
    "guess_from_visible_cards",
    "guess_without_route",
    # The rest come with no move.
    "nothing_in_sight",
    "only_circles",
    "position_lost",
    "deal_lost",
]


class Hint(NamedTuple):
    kind: Kind
    move: Move | None = None
    reason: Reason | None = None


def hint_from_visible_cards(advice: Advice[Game], history: Sequence[Position]) -> Hint:
    move = _best_looking(advice, history)
    if move is None or advice.rate(history[-1], move) < 0:
        return Hint("nothing_in_sight")
    return Hint("guess_from_visible_cards", move)


def hint_from_solver(
    verdicts: Verdicts, advice: Advice[Game], history: Sequence[Position]
) -> Hint | None:
    """None while the solver is still looking."""
    game, position = advice.game, history[-1]
    status = verdicts.status(position)
    if route := verdicts.route(position):
        return Hint("route", route[0], reason(game, position, route))
    no_card_can_move = all(move.action for move in game.legal_moves(position))
    redeal = next(iter(game.actions(position)), None)
    if redeal and (no_card_can_move or (status and verdicts.is_dead_end(position))):
        return Hint("redeal", redeal)
    if status is None:
        return None
    if status == "unsolvable":
        return Hint("deal_lost" if verdicts.deal_is_lost else "position_lost")
    move = _best_looking(advice, history)
    return Hint("guess_without_route", move) if move else Hint("only_circles")


def _best_looking(advice: Advice[Game], history: Sequence[Position]) -> Move | None:
    """Never a move back to where the player has been, so that hints cannot go in a circle."""
    game, position, visited = advice.game, history[-1], set(history)
    fresh = (m for m in game.legal_moves(position) if game.apply(position, m) not in visited)
    return max(fresh, key=lambda move: advice.rate(position, move), default=None)
