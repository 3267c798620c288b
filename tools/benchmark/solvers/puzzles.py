"""Every move of a puzzle, judged again by fc-solve's complete search."""

from game.deals import puzzles
from game.rules.game import Game
from tools.benchmark.solvers.fc_solve import ATOMIC_MOVES, fc_solve


def disagreements(game: Game, index: int) -> list[str]:
    _deal, _moves, position, good = puzzles.puzzle(game, index)
    wrong = []
    for move in game.legal_moves(position):
        after = game.apply(position, move)
        # Its longer moves find a win sooner, but only the single ones prove a loss.
        is_won = move in good and fc_solve(after, game=game)["status"] == "solved"
        if not is_won:
            is_won = fc_solve(after, *ATOMIC_MOVES, game=game)["status"] == "solved"
        if is_won != (move in good):
            wrong.append(game.notation(position, move))
    return wrong
