"""Watching a solution or a replay. Neither touches the player's own game."""

from game.errors import InputError
from game.table.coach import Question
from game.table.playback import SPEEDS, Playback
from game.table.requests.moving import motion
from game.table.requests.registry import request
from game.table.table import Errand, Table


@request("play")
def watch(table: Table) -> Errand:
    game, position = table.session.game, table.session.position
    if table.session.won:
        return
    table.message = "Looking for a solution…"
    yield Question("win", position)
    route = table.coach.route(position)
    if not route:
        lost = table.coach.status(position) == "unsolvable"
        raise InputError("This position cannot be won." if lost else "No solution was found yet.")
    table.message = ""
    table.playback = Playback("Solution", game, position, route, table.session.cursor)


def _playback(table: Table) -> Playback:
    if table.playback is None:
        raise ValueError("Nothing is being watched.")
    return table.playback


@request("watch")
def tick(table: Table) -> None:
    if _playback(table).playing:
        _advance(table)


@request("watch")
def step_on(table: Table) -> None:
    _playback(table).playing = False
    _advance(table)


@request("watch")
def step_back(table: Table) -> None:
    playback = _playback(table)
    playback.playing, playback.shown = False, max(0, playback.shown - 1)


@request("watch")
def play_or_pause(table: Table) -> None:
    playback = _playback(table)
    playback.playing = not playback.playing
    if playback.at_end:
        playback.shown = 0


@request("watch")
def change_speed(table: Table) -> None:
    playback = _playback(table)
    playback.speed = (playback.speed + 1) % len(SPEEDS)


@request("watch")
def stop_watching(table: Table) -> None:
    table.playback = None


@request("watch")
def take_over(table: Table) -> None:
    playback = _playback(table)
    table.playback = None
    table.attempts.take_over(playback.turn, playback.moves[: playback.shown])
    if table.session.assisted and not table.session.won:
        table.message = "Your move. This game sets no record."
    table.announce_win(again=not playback.shown)


def _advance(table: Table) -> None:
    playback, game = _playback(table), table.session.game
    if not playback.at_end:
        move, position = playback.moves[playback.shown], playback.position
        said = game.instruction(position, move)
        table.events.update(motion(game, position, [move]), announcement=f"{said}.")
        playback.shown += 1
    playback.playing &= not playback.at_end
