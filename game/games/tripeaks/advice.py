from collections.abc import Sequence

from game.core.position import DRAW, Move, Position
from game.games.advice import Advice, Merit
from game.games.tripeaks.rules import PEAKS, SUMMITS, TriPeaks

PER_CARD_IN_STREAK = 10  # against one for each card freed
LONGEST_STREAK_SOUGHT = 5


class TriPeaksAdvice(Advice[TriPeaks]):
    def tap(self, position: Position, moves: Sequence[Move]) -> Move | None:
        return next(iter(moves), None)

    def obvious_move(self, position: Position) -> Move | None:
        moves = [move for slot in PEAKS.slots for move in self.game.moves_from(position, slot)]
        return self._only_move(position, moves)

    def rate(self, position: Position, move: Move) -> int:
        if move == DRAW:
            return 0
        streak = self._streak(position, move, LONGEST_STREAK_SOUGHT)
        return PER_CARD_IN_STREAK * streak + PEAKS.freed_by(position, position.after(move))

    def merit(self, position: Position, move: Move) -> Merit | None:
        return "clears_peak" if move.source in SUMMITS else None

    def _streak(self, position: Position, move: Move, most: int) -> int:
        """The longest streak that starts with this move, among the cards that are face up now."""
        if most == 1:
            return 1
        after = position.after(move)
        seen = (slot for slot in PEAKS.slots for card in after.piles[slot] if card.face_up)
        onward = (then for slot in seen for then in self.game.moves_from(after, slot))
        return 1 + max((self._streak(after, then, most - 1) for then in onward), default=0)
