"""A puzzle as the page sees it: its arrows, its link, and its place in Today."""

from collections.abc import Iterator
from datetime import date

from game.core.messages import NOTHING, _, ngettext
from game.deals import puzzles
from game.games import variant_of
from game.table.links import address as deal_address
from game.table.links import puzzle_address
from game.table.protocol import Arrow, PuzzleOfDay, Share
from game.table.table import Table
from game.table.training import goes
from game.table.training.solving import OwnMistake, Solving
from game.table.views.board import arrow, drawing
from game.table.wording.puzzles import FIND, result_text, share_text


def arrows(puzzle: Solving) -> Iterator[Arrow]:
    if puzzle.shows_answer and not puzzle.tried:
        variant = variant_of(puzzle.game)
        if puzzle.played:
            yield arrow(variant, puzzle.start, "played", puzzle.played)
        yield arrow(variant, puzzle.start, "better", puzzle.answer)


def address(puzzle: Solving) -> str:
    return puzzle_address(puzzle.game, puzzle.day if puzzle.is_daily else puzzle.name)


def share(puzzle: Solving) -> Share:
    """A friend has none of the player's own mistakes, and gets the deal."""
    if isinstance(puzzle, OwnMistake):
        return Share(
            of="deal", text=NOTHING, address=deal_address(puzzle.session), has_replay=False
        )
    return Share(of="puzzle", text=share_text(puzzle), address=address(puzzle), has_replay=False)


def of_day(table: Table, day: date) -> PuzzleOfDay:
    game = puzzles.game_of_day(day)
    index, training = puzzles.index_of_day(game, day), table.data.training
    go = goes.goes(training).get((game, goes.name_of(index), str(day)), goes.Go())
    due = len(goes.due(training, table.attempts.today))
    mistakes = ngettext("Retry {count} mistake", "Retry {count} mistakes", due)
    return PuzzleOfDay(
        title=_("{game} puzzle", game=variant_of(game).title),
        note=result_text(go) or FIND,
        solved=go.is_solved,
        drawing=drawing(game, puzzles.puzzle(game, index).position),
        mistakes=mistakes if due else NOTHING,
    )
