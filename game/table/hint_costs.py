"""What a hint costs. One pays for its position and its move, so that neither is charged again."""

import zlib

from game.core.position import Move
from game.storage.session import Session


def _place(session: Session) -> str:
    """Short, and the same in every runtime, since it is saved."""
    position = session.position
    return f"{zlib.crc32(session.game.diagram(position).encode()):x}/{position.redeals}"


def _move(session: Session, move: Move) -> str:
    position = session.position
    return f"{position.carried(move)}{session.game.notation(position, move)}/{position.redeals}"


def may_ask(session: Session) -> bool:
    return session.hints_left != 0 or _place(session) in session.hints_paid


def charge(session: Session, move: Move) -> None:
    paid_for = _place(session), _move(session, move)
    if not any(item in session.hints_paid for item in paid_for):
        session.hints_used += 1
    if session.hints_left is not None:
        session.hints_paid += tuple(item for item in paid_for if item not in session.hints_paid)
