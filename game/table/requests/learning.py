"""A guided first game. It leaves the player's own game and records alone."""

from collections.abc import Callable, Mapping

from game.core.messages import NOTHING, sentences
from game.errors import InputError
from game.table.guided_game import GuidedGame
from game.table.requests import moving
from game.table.table import Table
from game.table.views.board import highlight

# A step stays lit for as long as anyone might think about it.
LIT_SECONDS = 3600


def start_lesson(table: Table) -> None:
    if table.variant.lesson and not table.guided:
        table.guided = GuidedGame(table.variant, table.variant.lesson)
        table.events["cue"] = "deal"
        show_step(table)


def show_step(table: Table) -> None:
    if table.guided and (moves := table.guided.good_moves):
        lit = highlight(table.variant, table.position, moves[0])
        # Of a run, only the card to take hold of.
        table.events["hint"] = lit | {"cards": lit["cards"][:1], "seconds": LIT_SECONDS}


def end_lesson(table: Table) -> None:
    if table.guided:
        table.show_game()


def play_in_lesson(
    table: Table, handler: Callable[..., object], arguments: Mapping[str, object]
) -> None:
    """Stands in for any request that would play the player's own game."""
    try:
        if handler in (*moving.GESTURES, moving.finish):
            handler(table, **arguments)
    except InputError as refusal:
        step = table.guided and table.guided.step
        raise InputError(sentences(refusal.message, step.text if step else NOTHING)) from None
    finally:
        show_step(table)
    if table.guided and table.guided.session.won:
        table.events["cue"] = "win"
