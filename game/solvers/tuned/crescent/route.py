"""Turns a Crescent plan into the game's moves, with the crossings that packed states leave out."""

from collections import defaultdict, deque

from game.core.cards import Card
from game.core.position import Move, Position
from game.games.crescent import RESHUFFLE, STANDARD, Crescent
from game.solvers.search import PAUSE, Search
from game.solvers.tuned.crescent.packed import CARDS, FOUNDATIONS_OF, HOME, Plan


def real_moves(game: Crescent, position: Position, plan: Plan) -> Search[tuple[Move, ...]]:
    going_home = _cards_going_home(plan)
    route: list[Move] = []
    for phase, (_, steps) in enumerate(plan):
        yield PAUSE
        if phase:
            route.append(RESHUFFLE)
            position = game.apply(position, RESHUFFLE)
        for source, target in steps:
            if target == HOME:
                later = going_home[position.piles[source][-1].suit]
                later.popleft()
                moves = _moves_home(position, source, later)
            else:
                moves = [Move(source, target)]
            for move in moves:
                position = game.apply(position, move)
            route += moves
    return tuple(route)


def _cards_going_home(plan: Plan) -> dict[str, deque[Card]]:
    """Each suit's cards, in the order that the plan sends them home."""
    by_suit: dict[str, deque[Card]] = defaultdict(deque)
    for (tableau, _), steps in plan:
        piles = [list(pile) for pile in tableau]
        for source, target in steps:
            code = piles[source].pop()
            if target == HOME:
                by_suit[CARDS[code].suit].append(CARDS[code])
            else:
                piles[target].append(code)
    return by_suit


def _moves_home(position: Position, source: int, later: deque[Card]) -> list[Move]:
    """Send a pile's top card home with the fewest crossings, for it and its suit's `later` ones."""
    card = position.piles[source][-1]
    up, down = FOUNDATIONS_OF[card.suit]
    to_up = card.rank - STANDARD.wanted_rank(position, up)
    to_down = STANDARD.wanted_rank(position, down) - card.rank
    if to_up == to_down == 0:
        # This card makes the foundations meet. It goes on the side where it need not cross.
        return [Move(source, up if later and later[0].rank > card.rank else down)]
    if to_up == 0 or to_down == 0:
        return [Move(source, up if to_up == 0 else down)]
    if to_up > 0:
        return [Move(down, up)] * to_up + [Move(source, up)]
    return [Move(up, down)] * to_down + [Move(source, down)]
