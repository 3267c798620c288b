"""From the Klondike search's steps to moves that a player would make.

The search takes cards from the talon in any order, at no cost in draws. Here its steps are put
in an order that needs fewer draws, wherever the plan then still wins.
"""

from collections.abc import Iterator

from game.core.cards import UNSEEN
from game.core.position import DRAW, Move, Position
from game.rules.game import Game
from game.solvers.search import PAUSE, Search
from game.solvers.tuned.klondike.packed import (
    COLUMNS,
    FOUNDATIONS,
    STOCK,
    WASTE,
    Packed,
    State,
    Step,
    bit,
    each,
)

Plan = list[Step]

# The order in which to take steps that could all be taken now.
AT_ONCE, THIS_PASS, NEEDS_A_SHIFT, NEXT_PASS = range(4)


def real_moves(game: Game, position: Position, packed: Packed, plan: Plan) -> Search[list[Move]]:
    """Winning moves for a winning plan."""
    state = packed.start
    played: dict[Position, Move] = {}
    while plan and not game.is_won(position):
        yield PAUSE
        step, plan = next(
            (step, rest)
            for step, rest in _choices(packed, state, position, plan)
            if [step, *rest] == plan or packed.wins(packed.after(state, step), rest)
        )
        state, done = packed.after(state, step), False
        while not done:
            while position in played:
                played.popitem()  # back at an earlier position, so drop the moves since
            move = played[position] = next_move(game, position, step, plan)
            done = move != DRAW and bit(position.moved_card(move)) == abs(step)
            position = game.apply(position, move)
    return list(played.values())


def without(plan: Plan, step: Step) -> Plan:
    index = plan.index(step)
    return plan[:index] + plan[index + 1 :]


def effort(packed: Packed, talon: int, position: Position, step: Step) -> tuple[int, int, bool]:
    """Sorts steps by how soon a player could take them, and moves home before others."""
    card = abs(step)
    if card & talon:
        waste, depth = len(position.piles[WASTE]), packed.place_in_talon(talon, card) + 1
        comes_up = (depth - waste) % packed.draw == 0 or depth == talon.bit_count()
        return THIS_PASS if depth >= waste and comes_up else NEXT_PASS, depth, step < 0
    tops = (position.piles[index][-1] for index in COLUMNS if position.piles[index])
    return NEEDS_A_SHIFT if step > 0 and card not in map(bit, tops) else AT_ONCE, 0, step < 0


def _choices(
    packed: Packed, state: State, position: Position, plan: Plan
) -> Iterator[tuple[Step, Plan]]:
    """Steps that are legal now, the easiest first, each with what it would leave of the plan."""
    home, _, _, talon, _ = state
    up, down = packed.legal(state)
    # A card leaves home no sooner than it must.
    steps = {plan[0], *each(up), *(-card for card in each(down & ~home))}

    def order(step: Step) -> tuple[tuple[int, int, bool], int]:
        place_in_plan = plan.index(step) if step in plan else len(plan) + abs(step)
        return effort(packed, talon, position, step), place_in_plan

    for step in sorted(steps, key=order):
        planned = next(other for other in plan if abs(other) == abs(step))
        if step == planned:
            yield step, without(plan, step)
        elif step > 0:
            yield step, without(without(plan, planned), step)
        elif -step & talon:
            yield step, plan  # put on a column as it comes up, to save a pass later


def next_move(game: Game, position: Position, step: Step, rest: Plan) -> Move:
    """The step's own move, or else the draw or the shift of a run that it is waiting for."""
    source, cards = next(
        (index, len(pile) - depth)
        for index, pile in enumerate(position.piles)
        for depth, card in enumerate(pile)
        if card.rank != UNSEEN and bit(card) == abs(step)
    )
    if source == STOCK or (source == WASTE and cards > 1):
        return DRAW
    legal = list(game.moves_from(position, source))
    if step > 0 and cards == 1:
        return next(move for move in legal if move.target in FOUNDATIONS)

    def goes_home_at(move: Move) -> int:
        column = position.piles[move.target]
        return [*rest, bit(column[-1])].index(bit(column[-1])) if column else 0

    # Of two twins, cover the one that goes home later, so that the run need not shift.
    lifted = cards - 1 if step > 0 else cards
    return max((m for m in legal if m.cards == lifted and m.target in COLUMNS), key=goes_home_at)
