"""From a search's steps to the moves that are hinted."""

from game.coach.planners.plans import Line
from game.core.position import DRAW, Move, Position
from game.rules.game import Game
from game.solvers.tuned.klondike.packed import Packed, bit, has_blank
from game.solvers.tuned.klondike.route import Plan, effort, next_move, without


def line_for(game: Game, seen: Position, packed: Packed, plan: Plan) -> Line:
    """The steps go in the order that needs the fewest draws, wherever that changes nothing else.

    Any that would then come after an unseen card has been turned are left for the next plan.
    """
    state, end = packed.start, packed.outcome(packed.start, plan)
    moves: list[Move] = []
    while plan and not has_blank(state):
        _, _, _, talon, _ = state
        efforts = {step: effort(packed, talon, seen, step) for step in plan}
        step = next(
            step
            for step in sorted(efforts, key=efforts.__getitem__)
            if packed.outcome(state, [step, *without(plan, step)]) == end
        )
        state, plan, done = packed.after(state, step), without(plan, step), False
        while not done:
            moves.append(move := next_move(game, seen, step, plan))
            done = move != DRAW and bit(seen.moved_card(move)) == abs(step)
            seen = game.apply(seen, move)
    return tuple(moves)
