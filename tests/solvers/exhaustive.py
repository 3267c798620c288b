"""A search that tries every move, and shares no code with the solvers."""

from collections import defaultdict


def winnable(starts, children, is_won, limit=None):
    """Whether each state that can be reached leads to a win. Empty if there are over `limit`."""
    seen, waiting, parents = set(starts), list(starts), defaultdict(list)
    while waiting:
        if limit and len(seen) > limit:
            return {}
        state = waiting.pop()
        for child in children(state):
            parents[child].append(state)
            if child not in seen:
                seen.add(child)
                waiting.append(child)
    winning = set(waiting := list(filter(is_won, seen)))
    while waiting:
        earlier = set(parents[waiting.pop()]) - winning
        winning |= earlier
        waiting += earlier
    return {state: state in winning for state in seen}


def plain_verdicts(game, start, limit):
    def children(position):
        return (game.apply(position, move) for move in game.legal_moves(position))

    return winnable([start], children, game.is_won, limit)
