"""Boards and solutions as text: entering them, and copying one's own."""

from base64 import b64decode

from game.core.messages import NOTHING, Message, _, ngettext, sentences
from game.errors import InputError
from game.formats.board_text import readings
from game.formats.boards import example, parted_at_slips, read_board, text_of_file, write_board
from game.formats.game_names import named_game, written_name
from game.formats.solutions import Opening, Solution, read_solution, write_solution
from game.games import variant_of
from game.rules.seen import as_seen
from game.solvers import written_out
from game.table.links import Link
from game.table.protocol import Entry
from game.table.requests.by_link import take_up
from game.table.requests.deals import play_entered
from game.table.requests.watching import solution as solvers_route
from game.table.table import Table, Task
from game.table.views.board import drawing
from game.table.wording.names import full_name


def _on_table(table: Table) -> Opening:
    session = (table.puzzle or table).session
    return Opening(session.game, session.deal, session.board)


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
    game = named_game(text, on_table.game)
    play_entered(table, Opening.recognised(game, read_board(game, text, reading)))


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
        return Entry(NOTHING, example="" if wants_moves else example(on_table.game))
    if solution := _solution(on_table, text, wants_moves):
        opening = solution.opening
        return Entry(_summary(solution), drawing(opening.game, opening.position), kind="solution")
    game = named_game(text, on_table.game)
    found, problem, sketch, slips = readings(game, text)
    if not found:
        pieces = parted_at_slips(text, slips) if slips else []
        return Entry(problem, sketch and drawing(game, sketch), pieces=pieces)
    if reading is None or not 0 <= reading < len(found):
        reading = None if problem else 0
    if reading is None:
        status = _("Which is meant?") if found[1:] else _("If this is what you meant, confirm it:")
    elif (opening := Opening.recognised(game, found[reading].position)).board:
        status = _("{game}: a whole position.", game=variant_of(game).title)
    else:
        status = _("This is {deal}.", deal=full_name(game, opening.deal))
    choices = [label for label, _position in found] if problem or found[1:] else []
    return Entry(status, drawing(game, found[reading or 0].position), choices, reading, "board")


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


def read_text(table: Table, data: str) -> None:
    """Decode a file for the page, so that the player can see and mend it before playing."""
    table.events["file"] = text_of_file(b64decode(data))


def write_text(table: Table) -> None:
    """Of a numbered deal it gives away no card that the player has not seen."""
    opening, session, position = _on_table(table), (table.puzzle or table).session, table.position
    if not opening.board:
        position = as_seen(position, session.tally.remembered)
    game, moves = opening.game, session.written_moves()
    table.events["texts"] = {
        "position": f"{written_name(game)}\n{write_board(game, position)}\n",
        "game": write_solution(opening, moves) if moves else "",
    }


def find_solution(table: Table) -> Task:
    """After the player's own moves, as far as it keeps them, so that it replays from the deal."""
    if table.guided or table.puzzle:
        return
    table.interrupt()
    try:
        turn, route = yield from solvers_route(table)
    except InputError as error:
        table.message, table.events["solution"] = NOTHING, {"text": "", "why_not": error.message}
        return
    session = table.session
    moves = session.written_moves(turn)
    moves += written_out(session.game, session.positions[turn], route)[0]
    table.events["solution"] = {"text": write_solution(_on_table(table), moves), "why_not": NOTHING}
