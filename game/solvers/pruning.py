"""The moves and positions that the general search may pass over, each with its reason. None loses
a win, so a search that runs out of positions is a proof."""

from collections.abc import Iterator

from game.core.position import Move, Position
from game.rules.advice import is_spare
from game.rules.game import Game


def columns_are_alike(game: Game, position: Position) -> bool:
    """Their order matters only to a row or a reshuffle that is still to come."""
    has_rows = game.rules.deals_rows and game.cards_in(position, "stock")
    return not (has_rows or position.redeals < game.rules.reshuffles)


def moves_worth_trying(game: Game, position: Position) -> Iterator[Move]:
    are_alike = columns_are_alike(game, position)
    if are_alike and (forced := _forced_move(game, position)):
        yield forced
        return
    # One empty cell is as good as another, and so is one empty column.
    passed_over: set[int] = set()
    for piles in (game.cell_piles, game.column_piles if are_alike else ()):
        passed_over.update([pile for pile in piles if not position.piles[pile]][1:])
    for move in game.legal_moves(position):
        if move.target not in passed_over:
            yield move


def _forced_move(game: Game, position: Position) -> Move | None:
    """A card that nothing can ever need to lie on is only in the way, so it goes home."""
    rules = game.rules
    if not game.foundation_piles or rules.either_way or rules.wraps:
        return None
    for move in game.moves_home(position):
        card = position.moved_card(move)
        # Taking a card from the waste would change which ones later draws of several bring up.
        if game.kinds[move.source] in ("waste", "open") and rules.draw > 1:
            continue
        # A card might come back to lie on it, and a lower one need that. Not if all those are home.
        lowest = min(len(position.piles[home]) for home in game.foundation_piles)
        if is_spare(game, position, card) and not (rules.comes_back and lowest < card.rank - 2):
            return move
    return None
