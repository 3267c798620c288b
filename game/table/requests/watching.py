"""Watching a solution or a replay. Neither touches the player's own game."""

from game.coach.questions import Asking, Question
from game.core.messages import NOTHING, _
from game.core.position import Move
from game.errors import InputError
from game.rules.unknown import has_unseen
from game.table.links import address
from game.table.playback import SPEEDS, Playback
from game.table.table import Table, Task
from game.table.views.motion import motion
from game.table.wording.verdicts import NEVER_WINNABLE, check_known


def watch(table: Table) -> Task:
    if not table.session.won:
        turn, route = yield from solution(table)
        table.playback = Playback(table.game, table.session.positions[turn], route, turn)


def solution(table: Table) -> Asking[tuple[int, list[Move]]]:
    """The turn that it starts from: the present one, or the deal if no win is to be had here."""
    verdicts = table.verdicts
    check_known(has_unseen(table.session.position))
    table.message = _("Looking for a solution…")
    starts = {0: verdicts.opening}
    if not (table.is_lost or table.session.won):
        starts = {table.session.cursor: table.session.position} | starts
    for start, position in starts.items():
        yield Question("win", position)
        if route := verdicts.route(position):
            table.message = NOTHING
            table.attempts.note_help()
            return start, route
    raise InputError(NEVER_WINNABLE if verdicts.deal_is_lost else _("No solution was found yet."))


def watch_challenge(table: Table) -> None:
    """Stopping it leads back to the player's own game."""
    session = table.session
    if theirs := table.challenge:
        place = address(session, session.challenge)
        table.playback = Playback(session.game, session.positions[0], theirs.turns, 0, place)
        table.playback.can_take_over = False
        table.attempts.note_help()


def _playback(table: Table) -> Playback:
    if table.playback is None:
        raise ValueError("Nothing is being watched.")
    return table.playback


def tick(table: Table) -> None:
    if _playback(table).playing:
        _advance(table)


def step_on(table: Table) -> None:
    _playback(table).playing = False
    _advance(table)


def step_back(table: Table) -> None:
    playback = _playback(table)
    playback.playing, playback.shown = False, max(0, playback.shown - 1)


def play_or_pause(table: Table) -> None:
    playback = _playback(table)
    playback.playing = not playback.playing
    if playback.at_end:
        playback.shown = 0


def change_speed(table: Table) -> None:
    playback = _playback(table)
    playback.speed = (playback.speed + 1) % len(SPEEDS)


def stop_watching(table: Table) -> None:
    table.playback = None


def take_over(table: Table) -> None:
    playback = _playback(table)
    if playback.is_won or not playback.can_take_over:
        return
    table.playback = None
    shown = [move for turn in playback.turns[: playback.shown] for move in turn]
    table.attempts.take_over(playback.turn, shown)
    if table.session.assisted:
        table.message = _("Your move. This game sets no record.")


def _advance(table: Table) -> None:
    playback, game = _playback(table), table.game
    if not playback.at_end:
        moves, position = playback.turns[playback.shown], playback.position
        table.events |= motion(game, position, moves)
        table.events["announcement"] = table.variant.presentation.instruction(position, moves[0])
        playback.shown += 1
    playback.playing &= not playback.at_end
