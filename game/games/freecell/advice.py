from collections.abc import Iterator, Sequence

from game.core.position import Move, Position
from game.games.advice import Advice, Merit
from game.games.building import run_length
from game.games.freecell.rules import FreeCell

SAFE_HOME = 100
OTHER_HOME = 60
BUILDS = 40
BREAKS_RUN = -45
UNCOVERS_NEEDED = 12  # less one for each card that still covers it
CHANGES_NOTHING = -100


class FreeCellAdvice(Advice[FreeCell]):
    has_auto_move = True

    def safe_moves_now(self, position: Position) -> Iterator[Move]:
        return (move for move in self.game.moves_home(position) if self._is_safe(position, move))

    def _is_safe(self, position: Position, move: Move) -> bool:
        return self.game.is_spare(position, position.moved_card(move))

    def tap(self, position: Position, moves: Sequence[Move]) -> Move | None:
        game = self.game

        def preference(move: Move) -> tuple[int, int]:
            target = position.piles[move.target]
            if move.target in game.foundation_piles:
                return 3, 0
            if target:
                # Of two parents, prefer the one with the fewest loose cards buried under it.
                return 2, run_length(target, game.follows) - len(target)
            # An empty column is worth more than a cell, so a single card takes the cell.
            return int(move.target in game.cell_piles), 0

        useful = [move for move in moves if not game.only_changes_column(position, move)]
        return max(useful, key=preference, default=None)

    def rate(self, position: Position, move: Move) -> int:
        game = self.game
        if move.target in game.foundation_piles:
            return SAFE_HOME if self._is_safe(position, move) else OTHER_HOME
        if game.only_changes_column(position, move):
            return CHANGES_NOTHING
        rating = 0
        for covering, card in enumerate(reversed(position.left_behind(move))):
            if game.homes.take(position, card):
                rating = UNCOVERS_NEEDED - covering
                break
        if position.piles[move.target]:
            rating += BUILDS
        if move.cards < game.liftable(position, move.source):
            rating += BREAKS_RUN
        return rating

    def merit(self, position: Position, move: Move) -> Merit | None:
        game = self.game
        if move.source in game.cell_piles:
            return "frees_a_cell"
        if not position.left_behind(move):
            return "empties_column"
        if move.target not in game.column_piles or not position.piles[move.target]:
            return None
        return "keeps_cells_free" if game.cells else "builds"
