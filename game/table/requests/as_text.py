"""Boards and solutions as text: entering them, and copying one's own."""

from base64 import b64decode

from game.core.messages import NOTHING, Message, _, ngettext, sentences
from game.core.position import Position
from game.errors import InputError
from game.formats.boards import cannot_be_entered, read_board, readings, reads_boards, text_of_file
from game.formats.solutions import Opening, Solution, named_game, read_solution, write_solution
from game.games import variant_of
from game.rules.game import Game
from game.table.links import Link
from game.table.protocol import Entry, Sketch
from game.table.requests.by_link import take_up
from game.table.requests.deals import choose_deal
from game.table.table import Table
from game.table.wording.names import full_name


def _on_table(table: Table) -> Opening:
    session = (table.puzzle or table).session
    game, deal, board = session.game, session.deal, session.board
    if not reads_boards(game):
        raise cannot_be_entered(game)
    return Opening(game, deal, board)


def _solution(on_table: Opening, text: str, wants_moves: bool) -> Solution | None:
    solution = read_solution(on_table, text)
    if wants_moves and not solution:
        raise InputError(_("No moves were found. Write them like: 83 53 6a 2h"))
    return solution


def enter(table: Table, text: str, reading: int | None = None, wants_moves: bool = False) -> None:
    """A board is played, and a solution watched. `reading` picks among those of the preview."""
    on_table = _on_table(table)
    if solution := _solution(on_table, text, wants_moves):
        _watch(table, solution)
        return
    game = named_game(text) or on_table.game
    _game, deal, board = Opening.entered(game, read_board(game, text, reading))
    choose_deal(table, deal, board, game)


def _watch(table: Table, solution: Solution) -> None:
    game, deal, board = solution.opening
    moves, written = tuple(solution.moves), tuple(solution.written)
    link = Link(game, deal, board=board, moves=moves, written_moves=written)
    table.switch(table.dealer.follow(link, came_from=table.session.attempt))
    take_up(table, link)


def preview(table: Table, text: str, reading: int | None = None, wants_moves: bool = False) -> None:
    """What `enter` would make of this text, which may be half typed."""
    try:
        table.events["entry"] = _entry(_on_table(table), text, reading, wants_moves)
    except InputError as error:
        table.events["entry"] = Entry(error.message)


def _entry(on_table: Opening, text: str, reading: int | None, wants_moves: bool) -> Entry:
    if not text.strip():
        return Entry(NOTHING)
    if solution := _solution(on_table, text, wants_moves):
        opening = solution.opening
        return Entry(_summary(solution), _sketch(opening.game, opening.position), kind="solution")
    game = named_game(text) or on_table.game
    found, problem, sketch = readings(game, text)
    if not found:
        return Entry(problem, sketch and _sketch(game, sketch))
    if reading is None or not 0 <= reading < len(found):
        reading = None if problem else 0
    status = _("{game}: a whole position.", game=variant_of(game).title)
    if reading is None:
        status = _("Which is meant?") if found[1:] else _("If this is what you meant, confirm it:")
    choices = [label for label, _position in found] if problem or found[1:] else []
    return Entry(status, _sketch(game, found[reading or 0].position), choices, reading, "board")


def _summary(solution: Solution) -> Message:
    name, moves = full_name(solution.opening.game, solution.opening.deal), len(solution.moves)
    if solution.wins:
        told = ngettext(
            "{deal}: a win in {count} move.", "{deal}: a win in {count} moves.", moves, deal=name
        )
    else:
        told = ngettext(
            "{deal}: {count} move, which does not reach a win.",
            "{deal}: {count} moves, which do not reach a win.",
            moves,
            deal=name,
        )
    unwritten = ngettext(
        "{count} card goes home unwritten.", "{count} cards go home unwritten.", solution.unwritten
    )
    return sentences(told, unwritten if solution.unwritten else NOTHING)


def _sketch(game: Game, position: Position) -> Sketch:
    faces = [[card.face for card in pile] for pile in position.piles]
    return {
        "cells": [faces[cell] for cell in game.cell_piles],
        "homes": [faces[home][-1:] for home in game.foundation_piles],
        "columns": [faces[column] for column in game.column_piles],
    }


def read_text(table: Table, data: str) -> None:
    """Decode a file for the page, so that the player can see and mend it before playing."""
    table.events["file"] = text_of_file(b64decode(data))


def write_text(table: Table) -> None:
    opening, moves = _on_table(table), (table.puzzle or table).session.written_moves()
    table.events["texts"] = {
        "position": opening.game.diagram(table.position) + "\n",
        "game": write_solution(opening, moves) if moves else "",
    }
