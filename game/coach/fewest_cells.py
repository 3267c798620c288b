"""With how few free cells the solver can win a deal."""

from functools import cache
from typing import NamedTuple

from game.coach.questions import Question
from game.coach.verdicts import Verdicts
from game.core.position import Position
from game.games import GAMES
from game.rules.game import Game


class Fewest(NamedTuple):
    """While there is a `question`, nothing else is known yet."""

    question: Question | None = None
    game: Game | None = None  # None if it found no win with fewer cells than the deal has
    opening: Position | None = None  # in that game
    proved: bool = False  # whether every smaller number is known to lose


@cache
def _by_cells(game: Game) -> dict[int, Game]:
    return {
        other.rules.cells: other
        for other in GAMES.values()
        if other.rules._replace(cells=game.rules.cells) == game.rules
    }


def fewest_cells(verdicts: Verdicts) -> Fewest | None:
    """None unless there are variants that differ from this one only in having fewer cells."""
    game, opening = verdicts.game, verdicts.opening
    if not game.cell_piles or any(opening.piles[: game.rules.cells]):
        return None
    by_cells = _by_cells(game)
    if min(by_cells) == game.rules.cells:
        return None
    proved = True
    # Upwards, since with very few cells a loss is soon proved.
    for cells in sorted(by_cells.keys() & range(game.rules.cells)):
        start = opening._replace(piles=opening.piles[game.rules.cells - cells :])
        question = Question("win_as", start, game=by_cells[cells].id)
        if not (answer := verdicts.answer(question)):
            return Fewest(question)
        if answer.status == "solved":
            return Fewest(None, by_cells[cells], start, proved)
        proved &= answer.status == "unsolvable"
    return Fewest(proved=proved)
