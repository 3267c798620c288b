"""The ways of keeping score."""

from game.core.cards import KING
from game.core.position import DRAW, Move, Position, Score
from game.rules.piles import Piles

# Klondike's.
TO_FOUNDATION = 10
FROM_FOUNDATION = -15
WASTE_TO_COLUMN = 5
CARD_TURNED = 5
# Vegas's.
STAKE = 52
PER_CARD_HOME = 5
# Spider's, in which each move costs one.
PER_RUN = 100
# For a card of a pattern's top row, on top of its place in the streak.
SUMMIT_BONUS = 15


class Scoring(Piles):
    @property
    def opening_score(self) -> int | None:
        """None if the game keeps no score."""
        return {"klondike": 0, "vegas": -STAKE, "spider": 500, "streaks": 0}.get(self.rules.scoring)

    def bankroll(self, games: int, cards_home: int) -> int | None:
        """What so many games have won or lost in all. None unless scores carry over."""
        return PER_CARD_HOME * cards_home - STAKE * games if self.rules.scoring == "vegas" else None

    def scored(self, score: Score, position: Position, move: Move, after: Position) -> Score:
        scoring, points = self.rules.scoring, score.points
        if scoring == "none" or (move.names_card and scoring != "spider"):
            return score
        if scoring == "klondike":
            return Score(points + self._klondike_points(points, position, move))
        if scoring == "streaks":
            if move == DRAW:
                return Score(points)
            streak = score.streak + 1
            return Score(points + streak + SUMMIT_BONUS * self.is_summit(move.source), streak)
        gone_home = self.cards_home(after) - self.cards_home(position)
        if scoring == "vegas":
            return Score(points + PER_CARD_HOME * gone_home)
        return Score(points - (not move.names_card) + PER_RUN * (gone_home // KING))

    def _klondike_points(self, so_far: int, position: Position, move: Move) -> int:
        if move == DRAW:
            new_pass = 100 if self.rules.draw == 1 else 20
            return 0 if self.cards_in(position, "stock") else -min(new_pass, max(0, so_far))
        points = CARD_TURNED * position.turns_a_card(move)
        if move.target in self.foundation_piles:
            return points + TO_FOUNDATION
        if move.source in self.foundation_piles:
            return FROM_FOUNDATION
        return WASTE_TO_COLUMN if self.kinds[move.source] == "waste" else points
