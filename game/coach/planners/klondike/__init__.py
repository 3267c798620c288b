"""The Klondike planner: look through the stock, then choose the best way to turn each card."""

from game.coach.planners.klondike.first_pass import first_pass_lines, is_first_pass
from game.coach.planners.klondike.lines import line_for
from game.coach.planners.klondike.progress import steps_to_progress
from game.coach.planners.klondike.scoring import Scorer
from game.coach.planners.klondike.turns import Turn, best_turns
from game.coach.planners.klondike.weights import Weights
from game.coach.planners.plans import Line, Plans
from game.core.position import Position
from game.rules.game import Game
from game.rules.unknown import has_unseen
from game.solvers.search import PAUSE, Search, Verdict, at_most
from game.solvers.tuned import klondike as solver
from game.solvers.tuned.klondike.packed import Packed
from game.weights import weights_of

MOST_LINES = 3
# How far a plan may score below the best and still be offered as another good one.
NEARLY_AS_GOOD = 300
# With every card seen, the coach has tried the solver already, so this try is a short one.
SOLVER_POSITIONS = 2_000


def weights_for(game: Game) -> Weights:
    return weights_of(game, "hints", Weights)


def plan(game: Game, seen: Position, weights: Weights | None = None) -> Search[Plans]:
    if is_first_pass(seen):
        return _different(first_pass_lines(game, seen))
    packed = Packed(seen, game.rules.draw)
    if has_unseen(seen):
        weights = weights or weights_for(game)
        if turns := (yield from best_turns(packed, Scorer(packed, weights))):
            return _different((yield from _good_lines(game, seen, packed, turns, weights.move)))
        lost = True  # no unseen card can be turned, so their faces make no difference
    else:
        status, moves = yield from at_most(
            SOLVER_POSITIONS, solver.solve(game, seen), Verdict("unknown")
        )
        if status == "solved":
            return Plans((moves,) if moves else ())
        lost = status == "unsolvable"
    # Vegas pays for each card that gets home, even in a lost game.
    if (game.rules.scoring == "vegas" or not lost) and (
        steps := (yield from steps_to_progress(packed))
    ):
        return Plans((line_for(game, seen, packed, steps),))
    return Plans(lost=True)


def find_progress(game: Game, seen: Position) -> Search[Verdict]:
    """Whether an unseen card can be turned up, or more cards brought home than are there now."""
    if is_first_pass(seen) or game.is_won(seen):
        return Verdict("solved")
    steps = yield from steps_to_progress(Packed(seen, game.rules.draw))
    return Verdict("unsolvable" if steps is None else "solved")


def _good_lines(
    game: Game, seen: Position, packed: Packed, turns: list[Turn], per_move: int
) -> Search[list[Line]]:
    """The best first, now that their lengths count too: a step may take a pass of draws."""
    scores: dict[Line, int] = {}
    for turn in turns:
        if scores and turn.score < max(scores.values()) - NEARLY_AS_GOOD:
            break
        yield PAUSE
        line = line_for(game, seen, packed, turn.steps)
        scores.setdefault(line, turn.score + per_move * len(line))
    least = max(scores.values()) - NEARLY_AS_GOOD
    return sorted((line for line in scores if scores[line] >= least), key=lambda n: -scores[n])


def _different(lines: list[Line]) -> Plans:
    """The first few lines that start with different cards."""
    by_start: dict[tuple[int, int], Line] = {}
    for line in lines:
        by_start.setdefault((line[0].source, line[0].cards), line)
    return Plans(tuple(by_start.values())[:MOST_LINES])
