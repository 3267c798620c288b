"""Takes the detours out of a Spider route, since its moves are given as hints."""

from game.solvers.search import PAUSE, Search
from game.solvers.tuned.spider.board import (
    DEAL,
    Board,
    Columns,
    Step,
    dealt,
    is_legal,
    moved,
    only_changes_column,
)


def without_detours(board: Board, rows: list[bytes], steps: list[Step]) -> Search[list[Step]]:
    """Where the same cards move twice between two rows, try moving them once or not at all."""
    columns, coming = Columns(), iter(rows)
    done: list[Step] = []
    ahead = list(steps)
    while ahead:
        if ahead[0] == DEAL:
            board = dealt(columns, board, next(coming))
        else:
            yield PAUSE
            if (shorter := _shortened(columns, board, ahead)) is not None:
                ahead = shorter
                continue
            board = moved(columns, board, ahead[0])
        done.append(ahead.pop(0))
    return done


def _shortened(columns: Columns, board: Board, steps: list[Step]) -> list[Step] | None:
    """The route with its first step dropped or merged into a later one, if it still wins."""
    source, stop, count = steps[0]
    if only_changes_column(board, steps[0]) and DEAL not in steps:
        # Merging can leave such a step. Unless a row is to come, the columns can swap roles.
        swap = {source: stop, stop: source}
        return [(swap.get(a, a), swap.get(b, b), cards) for a, b, cards in steps[1:]]
    for later, step in enumerate(steps):
        if step == DEAL:
            break
        if (step[0], step[2]) == (stop, count):
            goal, between = _played(columns, board, steps[: later + 1]), steps[1:later]
            direct = [] if step[1] == source else [(source, step[1], count)]
            for shorter in (direct + between, between + direct):
                if _played(columns, board, shorter) == goal:
                    return shorter + steps[later + 1 :]
    return None


def _played(columns: Columns, board: Board, steps: list[Step]) -> list[bytes] | None:
    """The cards after these steps, if all are legal."""
    for step in steps:
        if not is_legal(board, step):
            return None
        board = moved(columns, board, step)
    return [column.cards for column in board]
