"""Where moves would put cards, for the page to draw one while Python is still starting."""

from itertools import chain

from game.core.position import DRAW, Position
from game.rules.game import Game
from game.rules.seen import as_seen
from game.table.protocol import Outcome
from game.table.views.board import moves_by_pile


def outcomes(game: Game, position: Position) -> dict[str, Outcome]:
    """By notation: of a draw, and of those moves whose cards do not stay where they are put.

    A reshuffle has none, since that would show it before it is spent.
    """
    found = {}
    for move in chain.from_iterable(moves_by_pile(game, position)):
        after = game.apply(position, move)
        if after.piles[move.target][-1:] != position.piles[move.source][-1:]:
            found[game.notation(position, move)] = _outcome(game, position, after)
    if DRAW in game.actions(position):
        # Otherwise a run that the draw completes would give a face away.
        seen = as_seen(position)
        found[DRAW.action] = _outcome(game, seen, game.apply(seen, DRAW))
    return found


def _outcome(game: Game, before: Position, after: Position) -> Outcome:
    arrivals = {}
    for pile, was, now in zip(game.piles, before.piles, after.piles, strict=True):
        if now is not was:
            stayed = {card.id for card in was}
            if ids := [card.id for card in now if card.id not in stayed]:
                arrivals[pile.name] = ids
    return {"arrivals": arrivals, "turned_down": sorted(after.face_down() - before.face_down())}
