"""Puzzles. Only `play_puzzle_on` leaves the player's own game, and for one that sets no record."""

from collections.abc import Callable, Mapping
from datetime import date

from game.core.messages import _
from game.deals import puzzles
from game.deals.daily import parse_day
from game.errors import InputError, quoted
from game.games import DEFAULT_GAME, find_game, variant_of
from game.rules.game import Game
from game.storage.saves.save import Dealt
from game.storage.training import Studied, Tried
from game.table.playback import Playback
from game.table.requests import moving
from game.table.requests.learning import LIT_SECONDS
from game.table.table import Table
from game.table.training import goes
from game.table.training.solving import OwnMistake, Solving


def open_puzzle(table: Table, name: str, game: str = "") -> None:
    """`name` is a day, a puzzle's number, or that of one of the player's own mistakes."""
    if "-" in name:
        day = parse_day(name)
        rules = find_game(game) if game else puzzles.game_of_day(day)
        puzzle = Solving.numbered(rules, puzzles.index_of_day(rules, day), str(day))
        puzzle.is_daily = True
        _show(table, puzzle)
    elif name.startswith("m"):
        _show(table, _own(table, find_game(game or DEFAULT_GAME.id), name))
    else:
        rules = find_game(game or DEFAULT_GAME.id)
        numbers = list(map(goes.name_of, range(puzzles.count(rules))))
        if name not in numbers:
            raise InputError(_("There is no puzzle {name}.", name=quoted(name)))
        _show(table, Solving.numbered(rules, numbers.index(name), table.attempts.today))


def more_puzzles(table: Table) -> None:
    """In the game on the table, or if that has none, in the one of today's puzzle."""
    today, game = table.attempts.today, table.game
    if game.id not in puzzles.ROUNDS:
        game = puzzles.game_of_day(date.fromisoformat(today))
    leaving = table.puzzle.name if table.puzzle else ""
    index = goes.next_index(table.data.training, game, today, leaving)
    _show(table, Solving.numbered(game, index, today))


def retry_mistakes(table: Table) -> None:
    """The one that has waited longest. After the last come the game's own puzzles."""
    for note in goes.due(table.data.training, table.attempts.today):
        if session := table.data.training.restore(note):
            return _show(table, OwnMistake(session, note, table.attempts.today))
    return more_puzzles(table)


def show_habit(table: Table, game: str, position: str) -> None:
    _show(table, _own(table, find_game(game), position, as_example=True))


def _own(table: Table, game: Game, name: str, *, as_example: bool = False) -> OwnMistake:
    """A mistake that is not proved cannot be set as a puzzle."""
    notes = (note for note in table.data.training.notes(Studied) if note.habit)
    named = (note for note in notes if (note.game, note.name) == (game, name))
    for note in sorted(named, key=lambda note: not note.proved):
        if session := table.data.training.restore(note):
            own = OwnMistake(session, note, table.attempts.today)
            own.is_example = own.shows_answer = as_example or not note.proved
            return own
    raise InputError(_("That position is from a game that is not on this device."))


def _show(table: Table, puzzle: Solving) -> None:
    table.show_game()
    puzzle.go = goes.goes(table.data.training).get(
        (puzzle.game, puzzle.name, puzzle.day), puzzle.go
    )
    table.puzzle = puzzle
    title = variant_of(puzzle.game).title
    table.events.update({"announcement": _("{game} puzzle", game=title), "cue": "deal"})


def _puzzle(table: Table) -> Solving:
    if table.puzzle is None:
        raise ValueError("No puzzle is open.")
    return table.puzzle


def play_in_puzzle(
    table: Table, handler: Callable[..., object], arguments: Mapping[str, object]
) -> None:
    """Stands in for any request that would play the player's own game."""
    if handler is moving.undo:
        try_again(table)
    elif handler in moving.GESTURES:
        if _puzzle(table).awaits_try and not table.playback:  # or it is a second tap
            handler(table, **arguments)
    elif handler is not moving.redirect:
        raise InputError(_("This is a puzzle. Close it to play your game."))


def follow_try(table: Table) -> None:
    """Note the verdict on a try once there is one, and play out how a bad one fails."""
    puzzle = table.puzzle
    if not (puzzle and puzzle.tried and puzzle.outlook in ("solved", "unsolvable")):
        return
    _note(table, puzzle.session.turns[puzzle.turn], good=puzzle.outlook == "solved")
    game, position = puzzle.game, puzzle.session.position
    if (refutation := puzzle.refutation) and not table.playback:
        line = [move for each in refutation.lines for move in game.parse_moves(position, each)]
        table.playback = Playback(game, position, line, puzzle.turn + 1)
        table.playback.playing, table.playback.can_take_over = bool(line), False
    if refutation and table.playback and table.playback.at_end:
        marked = puzzle.wanted(table.playback.position)
        table.events["hint"] = {
            "move": "",
            "cards": [],
            "pile": "",
            "marked": marked,
            "seconds": LIT_SECONDS,
        }


def _note(table: Table, move: str = "", *, good: bool = False) -> None:
    puzzle = _puzzle(table)
    tried = Tried(puzzle.game, 0, puzzle.day, puzzle.name, move, good)
    if (go := puzzle.go.after(tried)) != puzzle.go:
        puzzle.go = go
        table.data.training.add([tried._replace(at=table.data.saves.now())])


def try_again(table: Table) -> None:
    if _puzzle(table).tried or table.playback:
        table.events.update({"announcement": _("Your move."), "cue": "slide"})
    _puzzle(table).start_again()
    table.playback = None


def show_answer(table: Table) -> None:
    try_again(table)
    _puzzle(table).shows_answer = True
    _note(table)


def watch_idea(table: Table) -> None:
    puzzle = _puzzle(table)
    if puzzle.has_answer and not table.playback:
        table.playback = Playback(puzzle.game, puzzle.start, puzzle.idea, puzzle.turn)
        table.playback.can_take_over = False


def play_puzzle_on(table: Table) -> None:
    puzzle = _puzzle(table)
    if puzzle.has_answer:
        session = puzzle.session.branch(puzzle.session.cursor)
        session.assisted = True
        table.switch(Dealt.new(session))
        table.message = _("Your move. This game sets no record.")


def close_puzzle(table: Table) -> None:
    table.puzzle = table.playback = None
    table.events["announcement"] = _("Back in your game.")
