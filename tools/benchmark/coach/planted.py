"""Simulated players who follow Hint but for one bad habit, and what the table tells them."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.coach.hints.follower import Follower
from game.core.position import Move, Position
from game.deals.winnable import winnable_deals
from game.games import GAMES
from game.rules.game import Game
from game.table.requests.deals import choose_deal
from game.table.requests.opening import open_table
from game.table.table import Table
from game.table.training.habits import habit_views

GAMES_EACH = 20
MOST_MOVES = 400
TODAY = "2027-01-01"


class Planted(NamedTuple):
    game: str
    habit: str  # as the table should name it
    chance: float  # of giving in to it, whenever it is possible
    moves: Callable[[Game, Position], list[Move]]


def _into_the_last_cell(game: Game, position: Position) -> list[Move]:
    free = [cell for cell in game.cell_piles if not position.piles[cell]]
    return [move for move in game.legal_moves(position) if [move.target] == free]


def _actions(game: Game, position: Position) -> list[Move]:
    return list(game.actions(position))


PLANTED = (
    Planted("freecell", "You fill the last cell", 0.5, _into_the_last_cell),
    Planted("tripeaks", "You draw past a playable card", 0.15, _actions),
    Planted("klondike-3", "You draw past a playable card", 0.3, _actions),
    Planted("spider", "You deal a new row too soon", 0.15, _actions),
    Planted("crescent", "You reshuffle too soon", 0.1, _actions),
)


def played(planted: Planted, player: int, games: int = GAMES_EACH) -> Table:
    """Each game goes on until it is won or Hint has no move, and is then left for a new one."""
    game, random = GAMES[planted.game], Random(player)
    deals = random.sample(winnable_deals(game), games + 1)
    table = open_table({}, f"?game={game.id}&deal={deals[0]}", today=TODAY)
    for deal in deals:
        choose_deal(table, deal)
        follower = Follower(game, table.session.position)
        # The last deal is only begun, which is what gives up the one before it.
        for _ in range(1 if deal == deals[-1] else MOST_MOVES):
            if follower.won or not (move := follower.hint().move):
                break
            if (bad := planted.moves(game, follower.position)) and random.random() < planted.chance:
                move = random.choice(bad)
            follower.play(move)
            table.session.play([move])
            table.moved(played=True)
    return table


def told(table: Table) -> list[str]:
    """The habits that Progress names, once the table has been idle for long enough."""
    while table.study.work(1, TODAY):
        pass
    return [str(habit["name"]) for habit in habit_views(table.data)]
