from collections.abc import Iterator, Sequence

from game.core.position import DRAW, Move, Position
from game.games.advice import AIMLESS, Advice, Merit
from game.games.klondike.rules import (
    COLUMNS,
    FOUNDATIONS,
    HOMES,
    STOCK,
    WASTE,
    Klondike,
    turns_a_card,
)
from game.rules.seen import UNSEEN

SAFE_HOME = 100
TURNS_A_CARD = 70  # plus one for each face-down card in that column
FROM_THE_WASTE = 40
OTHER_HOME = 30
MAKES_ROOM = 20  # empties a column, or uncovers a card that can go home


def _only_changes_column(position: Position, move: Move) -> bool:
    return move.source in COLUMNS and move.target in COLUMNS and position.only_changes_pile(move)


class KlondikeAdvice(Advice[Klondike]):
    has_auto_move = True

    def safe_moves_now(self, position: Position) -> Iterator[Move]:
        # Drawing more than one, taking a card from the waste changes which cards come up later.
        for source in (*COLUMNS, WASTE) if self.game.draw == 1 else COLUMNS:
            for card in position.piles[source][-1:]:
                if HOMES.take(position, card) and HOMES.is_safe(position, card):
                    yield Move(source, HOMES.of[card.suit])

    def tap(self, position: Position, moves: Sequence[Move]) -> Move | None:
        return next((move for move in moves if not _only_changes_column(position, move)), None)

    def obvious_move(self, position: Position) -> Move | None:
        # Building from the waste saves passes through the stock, which cost points.
        from_waste = self.game.moves_from(position, WASTE)
        return self._move_home(position) or next(from_waste, None) or self._draw(position)

    def rate(self, position: Position, move: Move) -> int:
        if move == DRAW:
            return 0
        if move.source in FOUNDATIONS or _only_changes_column(position, move):
            return AIMLESS
        left = position.left_behind(move)
        if move.target in FOUNDATIONS and HOMES.is_safe(position, position.moved_card(move)):
            return SAFE_HOME
        if turns_a_card(position, move):
            return TURNS_A_CARD + len(left)
        if move.target in FOUNDATIONS:
            return OTHER_HOME
        if move.source == WASTE:
            return FROM_THE_WASTE
        return MAKES_ROOM if not left or HOMES.take(position, left[-1]) else AIMLESS

    def merit(self, position: Position, move: Move) -> Merit | None:
        if move.source in COLUMNS and not position.left_behind(move):
            return "empties_column"
        return "comes_into_play" if move.source == WASTE and move.target in COLUMNS else None

    def unseen_to_draw(self, seen: Position) -> int:
        return sum(card.rank == UNSEEN for card in seen.piles[STOCK])

    def may_be_stuck(self, seen: Position) -> bool:
        if self.unseen_to_draw(seen):
            return False
        moves = (move for column in COLUMNS for move in self.game.moves_from(seen, column))
        return not any(m.target in FOUNDATIONS or turns_a_card(seen, m) for m in moves)
