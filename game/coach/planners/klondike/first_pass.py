"""While the stock has unseen cards: make the moves that are clearly good, and otherwise look.

Passes are unlimited, so a doubtful move can wait until the whole stock is known.
"""

from collections.abc import Iterator
from itertools import pairwise

from game.coach.planners.plans import Line
from game.core.cards import KING, UNSEEN, Card
from game.core.position import DRAW, Move, Position
from game.rules.game import Game
from game.rules.seen import shows_unseen
from game.solvers.tuned.klondike.packed import COLUMNS, FOUNDATIONS, STOCK, WASTE, bit, bits, twins
from game.solvers.tuned.klondike.pruning import safe_cards


def is_first_pass(seen: Position) -> bool:
    return any(card.rank == UNSEEN for card in seen.piles[STOCK] + seen.piles[WASTE])


def first_pass_lines(game: Game, seen: Position) -> list[Line]:
    safe: list[Line] = [(move,) for move in _safe_moves(game, seen)]
    turns: list[Line] = [(move,) for move in _turns(game, seen)]
    if game.rules.draw == 1:
        return [*safe, *turns, *_turns_with_the_waste(game, seen)] or [_look(game, seen)]
    # Drawing three, a card of the stock may have more need of the place that a turn would take.
    return [*(safe or [_look(game, seen)]), *turns]


def _safe_moves(game: Game, seen: Position) -> Iterator[Move]:
    safe = safe_cards(sum(bits(seen.piles[index]) for index in FOUNDATIONS))
    # Drawing three, taking a card changes which others will come up in later passes.
    for source in (WASTE, *COLUMNS) if game.rules.draw == 1 else COLUMNS:
        for card in seen.piles[source][-1:]:
            if bit(card) & safe:
                yield from (Move(source, home) for home in game.homes_for(seen, card))


def _turns(game: Game, seen: Position) -> list[Move]:
    """Moves between columns that turn a card, the deepest column first."""
    moves = [
        move
        for source in COLUMNS
        for move in game.moves_from(seen, source)
        if move.target in COLUMNS
        and seen.turns_a_card(move)
        # Drawing three, a king in the stock may have more need of the empty column.
        and (game.rules.draw == 1 or seen.moved_card(move).rank != KING)
    ]
    return sorted(moves, key=lambda move: -len(seen.left_behind(move)))


def _turns_with_the_waste(game: Game, seen: Position) -> Iterator[Line]:
    """The waste's card goes to a column, and takes a run from over a face-down card."""
    places = [move for move in game.moves_from(seen, WASTE) if move.target in COLUMNS]
    if places and (len(places) > 1 or _twin_can_wait(game, seen, seen.piles[WASTE][-1])):
        for turn in _turns(game, game.apply(seen, places[0])):
            if turn.target == places[0].target:
                yield places[0], turn


def _twin_can_wait(game: Game, seen: Position, card: Card) -> bool:
    """Whether the other card of this rank and colour is known not to lie in a column's way."""
    settled = [
        other for index in (WASTE, *FOUNDATIONS) for other in seen.piles[index] if other.rank
    ]
    for index in COLUMNS:
        pairs = pairwise(seen.piles[index])
        settled += (upper for lower, upper in pairs if lower.face_up and game.follows(upper, lower))
    return bool(twins(bit(card)) & bits(tuple(settled)))


def _look(game: Game, seen: Position) -> Line:
    """Draws, as far as the next unseen card, or to a safe move if that comes first."""
    line: list[Move] = []
    while not shows_unseen(seen):
        if safe := next(_safe_moves(game, seen), None):
            return (*line, safe)
        line.append(DRAW)
        seen = game.apply(seen, DRAW)
    return tuple(line)
