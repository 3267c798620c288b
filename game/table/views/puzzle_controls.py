"""The buttons and keys of a puzzle."""

from collections.abc import Iterator

from game.core.messages import _
from game.table.protocol import Control
from game.table.requests import request, training
from game.table.training.solving import OwnMistake, Solving


def puzzle_controls(puzzle: Solving) -> Iterator[Control]:
    is_own = isinstance(puzzle, OwnMistake)
    if puzzle.has_answer:
        label, watch = _("Watch the idea"), request(training.watch_idea)
        yield Control("puzzle_idea", label, "bar", "circle-play", ("w",), watch)
        label, play_on = _("Play on"), request(training.play_puzzle_on)
        yield Control("puzzle_play_on", label, "bar", "hand", ("t",), play_on)
        if not puzzle.is_example:
            more = request(training.retry_mistakes if is_own else training.more_puzzles)
            yield Control("puzzle_next", _("Next puzzle"), "bar", "puzzle", ("n",), more, main=True)
    else:
        label, answer = _("See the answer"), request(training.show_answer)
        yield Control("puzzle_answer", label, "bar", "eye", ("l",), answer)
        # It keeps its place, so that a second tap on it finds no other button there.
        yield Control(
            "puzzle_again",
            _("Try again"),
            "bar",
            "undo-2",
            ("u", "ctrl+z"),
            request(training.try_again),
            enabled=bool(puzzle.tried),
            main=bool(puzzle.outlook),
        )
    if puzzle.go.is_over and not is_own and puzzle.outlook != "unsolvable":
        yield Control("puzzle_share", _("Share"), "none", "share-2", opens="share", offered=True)
    # While a move is wanted, Escape is for putting a card back.
    keys = ("k",) if puzzle.awaits_try else ("escape", "k")
    yield Control("puzzle_close", _("Close"), "bar", "x", keys, request(training.close_puzzle))
