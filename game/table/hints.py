"""Choosing a hint."""

from typing import NamedTuple

from game.rules import Game, Move, Position
from game.session import Session
from game.table.coach import Coach
from game.table.documents import Json
from game.table.reasons import reason
from game.table.wording import action_label, instruction

HINT_SECONDS = 6


class Advice(NamedTuple):
    text: str
    move: Move | None = None


def advise(coach: Coach, session: Session) -> Advice | None:
    """A hint for the position on the table, or None while the solver is still looking."""
    game, position = session.game, session.position
    finding = coach.finding(position)
    if route := coach.route(position):
        why = reason(game, position, route)
        return Advice(f"{instruction(game, position, route[0])}: {why}.", route[0])
    locked = all(move.action for move in game.legal_moves(position))
    redeal = next(iter(game.actions(position)), None)
    if redeal and (locked or (finding and coach.is_dead_end(position))):
        return Advice(f"{action_label(game, redeal)}: nothing else brings a card home.", redeal)
    if finding is None:
        return None
    if finding.status == "unsolvable":
        lost_from_the_start = coach.status(coach.opening) == "unsolvable"
        way_out = "Try another deal" if lost_from_the_start else "Undo some moves"
        return Advice(f"This position cannot be won. {way_out}.")
    return _guess(session)


def _guess(session: Session) -> Advice:
    game, position = session.game, session.position
    visited = set(session.positions[: session.cursor + 1])
    fresh = (m for m in game.legal_moves(position) if game.apply(position, m) not in visited)
    move = max(fresh, key=lambda move: game.promise(position, move), default=None)
    if move is None:
        return Advice("Every move from here leads back to where you have been. Try Undo.")
    return Advice(f"A guess, as no winning route is known: {_lower(game, position, move)}.", move)


def _lower(game: Game, position: Position, move: Move) -> str:
    text = instruction(game, position, move)
    return text[0].lower() + text[1:]


def highlight(game: Game, position: Position, move: Move) -> Json:
    """What the page lights up for a move."""
    return {
        "move": game.notation(position, move),
        "cards": position.carried(move),
        "pile": "" if move.action else game.piles[move.target].name,
        "seconds": HINT_SECONDS,
    }
