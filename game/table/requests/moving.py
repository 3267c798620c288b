"""Moving cards. A request names a card, not a move, so one that was sent while another was on
its way still means what the player meant."""

import re
from collections.abc import Sequence

from game.errors import InputError
from game.rules import DRAW, Game, Move, Position
from game.table.board import locate, moves_of
from game.table.documents import Json
from game.table.requests.registry import request
from game.table.requests.saved_games import go_back
from game.table.table import Table
from game.table.wording import counted


@request("play")
def tap(table: Table, card: int) -> None:
    game, position = table.session.game, table.session.position
    source, cards = locate(position, card)
    move = game.tap(position, moves_of(game, position, source, cards))
    if move is None:
        raise InputError(game.refusal(position, source, cards, None))
    _move(table, move)


@request("play")
def drop(table: Table, card: int, pile: str) -> None:
    _send(table, card, [table.session.game.pile_index[pile]])


@request("play")
def shortcut(table: Table, card: int, key: str) -> None:
    _send(table, card, next(s.targets for s in table.session.game.shortcuts if s.key == key))


@request("play")
def act(table: Table, name: str) -> None:
    game, position = table.session.game, table.session.position
    action = next(action for action in game.action_buttons if action.name == name)
    if Move(action=name) not in game.actions(position):
        raise InputError(game.action_refusal(position, action))
    left = f", {action.uses - position.redeals - 1} left" if action.uses else ""
    _move(table, Move(action=name), f"{action.label} done{left}.")


@request("play")
def send_safe(table: Table) -> None:
    moves = table.session.game.safe_moves(table.session.position)
    if not moves:
        raise InputError("No card is safe to send home yet.")
    _play(table, moves, _went_home(moves))


@request("play")
def finish(table: Table) -> None:
    if moves := table.session.game.finish(table.session.position):
        _play(table, moves, _went_home(moves))


@request("play")
def undo(table: Table) -> None:
    if table.attempts.just_restarted:
        go_back(table)
    else:
        _step(table, -1, f"Took back move {table.session.cursor}.")


@request("play")
def redo(table: Table) -> None:
    _step(table, 1, f"Redid move {table.session.cursor + 1}.")


@request("play")
def go_to(table: Table, turn: int) -> None:
    _step(table, turn - table.session.cursor, f"Back to before move {turn + 1}.")


def motion(game: Game, position: Position, moves: Sequence[Move]) -> Json:
    """How the page should show and sound these moves."""
    order = []
    for move in moves:
        order.append(position.carried(move))
        position = game.apply(position, move)
    last = moves[-1]
    home = not last.action and game.piles[last.target].home
    cue = "home" if home else "shuffle" if last.action and last != DRAW else "move"
    return {"order": order, "cue": cue}


def _step(table: Table, turns: int, said: str) -> None:
    session = table.session
    if turns and 0 <= session.cursor + turns <= len(session.turns):
        session.cursor += turns
        table.events.update(announcement=said, cue="move")
        table.moved(played=False)


def _revealed(before: Position, after: Position) -> str:
    hidden = {card.id for pile in before.piles for card in pile if not card.face_up}
    cards = (card for pile in after.piles for card in pile if card.face_up and card.id in hidden)
    return ", ".join(card.name for card in cards)


def _went_home(moves: Sequence[Move]) -> str:
    return f"{counted(len(moves), 'card')} went home."


def _send(table: Table, card: int, targets: Sequence[int]) -> None:
    game, position = table.session.game, table.session.position
    source, cards = locate(position, card)
    move = next((m for m in moves_of(game, position, source, cards) if m.target in targets), None)
    if move is None:
        raise InputError(game.refusal(position, source, cards, targets[0]))
    _move(table, move)


def _move(table: Table, move: Move, said: str = "") -> None:
    game, position = table.session.game, table.session.position
    auto_move = table.library.settings["auto_move"]
    after = game.apply(position, move)
    kept = table.session.tally.after(game, position, move, after).taken_back
    automatic = game.safe_moves(after, kept) if auto_move else []
    # "Move" becomes "Moved".
    said = said or re.sub(r"^(\w+?)e? ", r"\1ed ", f"{game.instruction(position, move)}.")
    if shown := _revealed(position, after):
        said += f" Turned up: {shown}."
    _play(table, [move, *automatic], f"{said} {_went_home(automatic)}" if automatic else said)


def _play(table: Table, moves: Sequence[Move], said: str) -> None:
    shown = motion(table.session.game, table.session.position, moves)
    table.session.play(moves)
    table.events.update(shown, announcement=said)
    table.moved(played=True)
