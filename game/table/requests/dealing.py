"""Bringing another deal to the table."""

from base64 import b64decode
from collections.abc import Generator, Iterable
from datetime import date
from itertools import islice

from game import difficulty
from game.boards import board_number, read_board
from game.deals import parse_deal
from game.errors import InputError
from game.games import find_game
from game.table import daily
from game.table.coach import Question
from game.table.links import Link
from game.table.requests.registry import request
from game.table.save import Save
from game.table.table import Errand, Table
from game.text import decode

# Far more than it takes, unless the solver is not working.
MOST_CANDIDATES = 100


@request("change")
def new_game(table: Table) -> Errand:
    _choose(table, (yield from _next_deal(table)))


def deal_instead_of(table: Table, left: Save | None) -> Errand:
    """A new game from a link. The player last saw `left`, which may be of another kind."""
    deal = yield from _next_deal(table)
    table.attempts.switch_from(left, table.dealer.choose(table.session.game, deal))
    table.seat()


def _next_deal(table: Table) -> Generator[Question, None, int]:
    game, wanted = table.session.game, str(table.library.settings["deals"])
    deals = table.dealer.unplayed(game)
    if game.ladder:
        return next((rung for rung in game.ladder if rung > table.session.deal), game.ladder[0])
    if wanted == "any":
        return next(deals)
    table.message = f"Finding {'an' if wanted == 'easy' else 'a'} {wanted} deal…"
    return (yield from _first_winnable(table, deals, wanted))


@request("change")
def play_daily(table: Table, day: str) -> Errand:
    table.message = "Finding the daily deal…"
    game = table.session.game
    deal = yield from _first_winnable(table, daily.candidates(game, date.fromisoformat(day)))
    _choose(table, deal)
    table.session.daily = day
    table.attempts.save()
    table.message = f"The daily deal for {day}."
    if table.session.assisted:
        table.message += " This game sets no record. Restart deal begins one that does."


def _first_winnable(
    table: Table, deals: Iterable[int], level: str = "winnable"
) -> Generator[Question, None, int]:
    game, coach = table.session.game, table.coach
    for deal in islice(deals, MOST_CANDIDATES):
        opening = game.deal(deal)
        yield Question("win", opening)
        if opening not in coach.effort:
            # Passing over it could give this player a different daily deal from everyone else's.
            break
        rated = difficulty.level(game, coach.effort[opening])
        if coach.status(opening) == "solved" and level in ("winnable", rated):
            return deal
    raise InputError("The solver could not find a deal just now. Your game is as it was.")


@request("change")
def choose(table: Table, text: str) -> None:
    extended = bool(table.library.settings["extended_deals"])
    _choose(table, parse_deal(table.session.game, text, extended=extended))


@request("change")
def replay(table: Table, deal: int) -> None:
    _choose(table, deal)


@request("change")
def enter(table: Table, text: str) -> None:
    game = table.session.game
    board = game.diagram(read_board(game, text))
    _choose(table, board_number(board), board)


@request("aside")
def read_text(table: Table, data: str) -> None:
    """Decode a file for the page, so that the player can see and mend it before playing."""
    table.events["file"] = decode(b64decode(data))


@request("change")
def resume(table: Table, game: str, deal: int | None = None, any_variant: bool = False) -> None:
    table.switch(
        table.dealer.follow(
            Link(find_game(game), deal, any_variant=any_variant), came_from=table.session.attempt
        )
    )


@request("change")
def restart(table: Table) -> None:
    table.attempts.restart()
    table.seat()


def _choose(table: Table, deal: int, board: str = "") -> None:
    table.switch(table.dealer.choose(table.session.game, deal, board), giving_up=True)
    if table.session.turns:
        table.message = "As you left it. Restart deal begins it again."
