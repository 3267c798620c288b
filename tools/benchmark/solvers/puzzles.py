"""Every move of a puzzle, judged again by fc-solve's complete search."""

from game.deals import puzzles
from game.games import GAMES
from game.rules.game import Game
from tools.benchmark.figures import heading, show
from tools.benchmark.solvers.fc_solve import ATOMIC_MOVES, PRESETS, fc_solve


def disagreements(game: Game, index: int) -> list[str]:
    _deal, _moves, position, good = puzzles.puzzle(game, index)
    wrong = []
    for move in game.legal_moves(position):
        after = game.apply(position, move)
        # Its longer moves find a win sooner, but only the single ones prove a loss.
        is_won = move in good and fc_solve(after, "-l", "lg", game=game)["status"] == "solved"
        if not is_won:
            is_won = fc_solve(after, *ATOMIC_MOVES, game=game)["status"] == "solved"
        if is_won != (move in good):
            wrong.append(game.notation(position, move))
    return wrong


def measure() -> None:
    heading("Puzzles with a move that fc-solve judges otherwise")
    for game in (GAMES[name] for name in puzzles.ROUNDS if name in PRESETS):
        found = (disagreements(game, index) for index in range(puzzles.count(game)))
        show(f"{game.id}, of {puzzles.count(game)}", sum(map(bool, found)), at_most=0)
