from collections.abc import Sequence

from game.core.position import DRAW, Move, Position
from game.games.advice import Advice, Merit
from game.games.pyramid.rules import OUT, PLAYABLE, PYRAMID, Pyramid

ANY_PAIR = 1  # better than a draw
A_KING = 50
PER_CARD_CLEARED = 10  # from the pyramid
PER_CARD_FREED = 3


class PyramidAdvice(Advice[Pyramid]):
    has_foundations = False

    def tap(self, position: Position, moves: Sequence[Move]) -> Move | None:
        return next((move for move in moves if move.target == OUT), None)

    def obvious_move(self, position: Position) -> Move | None:
        """A king, or the only pair. Each pair is a move from either card, so one is left out."""
        held = (pile for pile in PLAYABLE if position.piles[pile])
        moves = [
            m for pile in held for m in self.game.moves_from(position, pile) if pile < m.target
        ]
        return self.tap(position, moves) or self._only_move(position, moves)

    def rate(self, position: Position, move: Move) -> int:
        if move == DRAW:
            return 0
        after = self.game.apply(position, move)
        cleared = PYRAMID.cards_left(position) - PYRAMID.cards_left(after)
        freed = PYRAMID.freed_by(position, after)
        rating = ANY_PAIR + PER_CARD_CLEARED * cleared + PER_CARD_FREED * freed
        return rating + A_KING if move.target == OUT else rating

    def merit(self, position: Position, move: Move) -> Merit | None:
        if move.target == OUT:
            return "needs_no_partner"
        in_pyramid = move.source in PYRAMID.slots or move.target in PYRAMID.slots
        return None if in_pyramid else "thins_stock"
