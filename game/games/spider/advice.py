from collections.abc import Sequence

from game.core.position import DRAW, Move, Position
from game.games.advice import AIMLESS, Advice, Merit
from game.games.building import follows_in_suit
from game.games.spider.rules import COLUMNS, STOCK, Spider

BUILDS = 30  # plus the card's rank, so that high cards are built first
IN_SUIT = 40
OPENS_COLUMN = 15  # turns a card, or empties the column
TURNS_A_CARD_BY_A_SPACE = 20
DEALS_A_ROW = 5
# Even a poor move is needed to fill a space before the next row.
FILLS_A_SPACE = 2
FILLS_A_SPACE_WITH_PART_OF_A_RUN = 1


def _joins_in_suit(position: Position, move: Move) -> bool:
    target = position.piles[move.target]
    return bool(target) and follows_in_suit(position.moved_card(move), target[-1])


class SpiderAdvice(Advice[Spider]):
    def tap(self, position: Position, moves: Sequence[Move]) -> Move | None:
        def preference(move: Move) -> tuple[int, bool]:
            in_suit = _joins_in_suit(position, move)
            run_joined = self.game.liftable(position, move.target) if in_suit else 0
            return run_joined, bool(position.piles[move.target])

        useful = [move for move in moves if not position.only_changes_pile(move)]
        return max(useful, key=preference, default=None)

    def obvious_move(self, position: Position) -> Move | None:
        """A whole run joins its suit, or else steps aside into a space. No row is ever obvious."""
        if position.piles[STOCK]:
            return None
        aside = None
        for column in COLUMNS:
            run = self.game.liftable(position, column)
            for move in self.game.moves_from(position, column):
                if move.cards == run and _joins_in_suit(position, move):
                    return move
                if move.cards == run < len(position.piles[column]):
                    aside = aside or (None if position.piles[move.target] else move)
        return aside

    def rate(self, position: Position, move: Move) -> int:
        if move == DRAW:
            return DEALS_A_ROW
        if position.piles[move.target]:
            return self._rate_build(position, move)
        return self._rate_move_to_space(position, move)

    def merit(self, position: Position, move: Move) -> Merit | None:
        if not position.piles[move.target]:
            return "fills_for_deal" if position.piles[STOCK] else None
        if not position.left_behind(move):
            return "empties_column"
        if _joins_in_suit(position, move) and not self._splits_run(position, move):
            return "joins_in_suit" if self.game.suits > 1 else "lengthens_run"
        return None if self._splits_run(position, move) else "builds"

    def may_be_stuck(self, seen: Position) -> bool:
        if seen.piles[STOCK]:
            return False
        uncovered = (seen.left_behind(move)[-1:] for move in self.game.legal_moves(seen))
        return all(card.face_up for cards in uncovered for card in cards)

    def _rate_build(self, position: Position, move: Move) -> int:
        card, left = position.moved_card(move), position.left_behind(move)
        in_suit = _joins_in_suit(position, move)
        opens_column = not left or not left[-1].face_up
        built_already = not opens_column and left[-1].rank == card.rank + 1
        if self._splits_run(position, move) or (built_already and not in_suit):
            return AIMLESS
        return BUILDS + card.rank + IN_SUIT * in_suit + OPENS_COLUMN * opens_column

    def _rate_move_to_space(self, position: Position, move: Move) -> int:
        left = position.left_behind(move)
        if not left:
            return AIMLESS
        if not left[-1].face_up:
            return TURNS_A_CARD_BY_A_SPACE
        if not position.piles[STOCK]:
            return AIMLESS
        if self._splits_run(position, move):
            return FILLS_A_SPACE_WITH_PART_OF_A_RUN
        return FILLS_A_SPACE

    def _splits_run(self, position: Position, move: Move) -> bool:
        return move.cards < self.game.liftable(position, move.source)
