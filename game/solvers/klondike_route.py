"""From the Klondike search's steps to moves that a player would make."""

from collections.abc import Iterator

from game.games.klondike import COLUMNS, FOUNDATIONS, STOCK, Klondike
from game.rules import DRAW, Move, Position
from game.solvers.klondike_packed import Step, bit


def _next_move(game: Klondike, position: Position, step: Step) -> Move:
    """The step's own move, or else the draw or the shift of a run that it is waiting for."""
    source, cards = next(
        (index, len(pile) - depth)
        for index, pile in enumerate(position.piles)
        for depth, card in enumerate(pile)
        if bit(card) == abs(step)
    )
    if source == STOCK or (source not in COLUMNS and cards > 1):
        return DRAW
    goes_home = step > 0 and cards == 1
    lifted = cards - 1 if step > 0 and cards > 1 else cards
    return next(
        move
        for move in game.moves_from(position, source)
        if move.cards == lifted and (move.target in FOUNDATIONS) == goes_home
    )


def moves_for(game: Klondike, position: Position, steps: list[Step]) -> Iterator[Move]:
    for step in steps:
        done = False
        while not done:
            move = _next_move(game, position, step)
            done = move != DRAW and bit(position.moved_card(move)) == abs(step)
            position = game.apply(position, move)
            yield move
