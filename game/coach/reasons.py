"""Why a winning route starts as it does, read from what the route does next."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.cards import Card
from game.position import Move, Position
from game.rules import Game

# Further ahead than this, a player could not see the connection.
HORIZON = 8

Principle = Literal[
    "wins",
    "win_follows",  # in `moves` more
    "starts_win",  # of `moves` in all
    "turns_a_card",
    "frees",  # `card`, which then goes home or leaves the pattern
    "digs_towards",  # `card`
    "uncovers",  # `card`
    "lets_follow",  # `card`
    "clears_for",  # `pile`, for `card`
    "empties",  # `pile`
]


class Reason(NamedTuple):
    """It never names a card that the player cannot see."""

    principle: Principle
    card: Card | None = None
    pile: int | None = None
    moves: int = 0


def reason(game: Game, position: Position, route: Sequence[Move]) -> Reason:
    first = route[0]
    if len(route) == 1:
        return Reason("wins")
    if first.action:
        return Reason("win_follows", moves=len(route) - 1)
    if game.apply(position, first).turned_up_since(position):
        return Reason("turns_a_card")
    if found := _from_later_moves(game, position, first, route[1 : 1 + HORIZON]):
        return found
    if not (position.left_behind(first) or game.piles[first.source].in_pattern):
        return Reason("empties", pile=first.source)
    return Reason("starts_win", moves=len(route))


def _from_later_moves(
    game: Game, position: Position, first: Move, later: Sequence[Move]
) -> Reason | None:
    under, moved = position.left_behind(first), position.piles[first.source][-1]
    now, hidden = game.apply(position, first), position.face_down()
    pattern = (index for index, pile in enumerate(game.piles) if pile.in_pattern)
    freed = {n for n in pattern if game.liftable(now, n) and not game.liftable(position, n)}

    # A buried card that goes home is the better reason, even if it comes later.
    going_home: list[Reason] = []
    others: list[Reason] = []
    for move in later:
        if move.action or now.moved_card(move).id in hidden:
            break
        card, target = now.moved_card(move), now.piles[move.target]
        if used := freed & {move.source, move.target}:
            return Reason("frees", now.piles[used.pop()][-1])
        if card in under and game.piles[move.target].home:
            going_home.append(Reason("frees" if card == under[-1] else "digs_towards", card))
        elif under and card == under[-1]:
            others.append(Reason("uncovers", card))
        elif target and target[-1] == moved and move.target == first.target:
            others.append(Reason("lets_follow", card))
        elif not target and move.target == first.source:
            others.append(Reason("clears_for", card, first.source))
        now = game.apply(now, move)
    return next(iter(going_home + others), None)
