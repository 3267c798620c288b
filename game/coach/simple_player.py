"""A simple, imperfect player of any game, whose results rate a deal.

It makes the move that looks best after some noise, unless that leads back to where it has been. It
looks at no card that is face down, and takes no move back.
"""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from game.coach.ratings import rate
from game.core.position import Move, Position
from game.rules.game import Game

NOISE = 15  # on the scale of the ratings
PATIENCE = 60  # moves that neither bring a card home nor turn one up, before it gives up
# After this many it fills the spaces that hold up a row. By the ratings alone, it would empty one
# again as soon as it had filled it, and so lose the games that were going best.
RESTLESS = 20


def standing(game: Game, position: Position) -> int:
    """Higher for each card that is home, and each that has been turned up outside the stock."""
    hidden = sum(not card.face_up for pile in game.tableau for card in position.piles[pile])
    return game.cards_home(position) - hidden


def play(game: Game, position: Position, random: Random) -> Iterator[tuple[Move, Position]]:
    """Each move, with the position after it, until it wins or gives up."""
    visited, best, idle = {position}, standing(game, position), 0
    while idle < PATIENCE and not game.is_won(position):
        for move in in_order(game, position, random, is_restless=idle >= RESTLESS):
            if (after := game.apply(position, move)) not in visited:
                break
        else:
            return
        visited.add(position := after)
        yield move, position
        now = standing(game, position)
        best, idle = (
            max(best, now),
            0 if now > best or (move.action and game.rules.passes) else idle + 1,
        )


def in_order(
    game: Game, position: Position, random: Random, *, is_restless: bool = False
) -> list[Move]:
    """The moves that look useful, then a draw or a reshuffle, and then all the rest."""
    wants_a_row = is_restless and game.rules.deals_rows and game.cards_in(position, "stock")

    def preference(move: Move) -> tuple[int, float]:
        rating = rate(game, position, move)
        tier = 1 if move.action else 2 * (rating > 0)
        if wants_a_row and (
            move.action or (position.left_behind(move) and not position.piles[move.target])
        ):
            tier = 3
        return tier, rating + NOISE * random.random()

    return sorted(game.legal_moves(position), key=preference, reverse=True)


def _end(game: Game, opening: Position, random: Random) -> Position:
    *_, end = opening, *(position for _move, position in play(game, opening, random))
    return end


def wins(game: Game, deal: int) -> bool:
    return game.is_won(_end(game, game.deal(deal), Random(deal)))


def _joined(game: Game, position: Position) -> int:
    """Where only whole runs go home, only the cards that lie in suit show how far it got."""
    columns = (position.piles[n] for n in game.column_piles if game.rules.home == "runs")
    pairs = (pair for column in columns for pair in pairwise(column))
    return sum(under.suit == card.suit and game.follows(card, under) for under, card in pairs)


def ease(game: Game, deal: int, tries: int) -> int:
    """How far it gets in so many games of a deal, with a win counting double."""
    random, total, opening = Random(deal), 0, game.deal(deal)
    for _ in range(tries):
        end = _end(game, opening, random)
        total += (
            standing(game, end) + _joined(game, end) + game.cards_to_win(end) * game.is_won(end)
        )
    return total
