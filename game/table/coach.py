"""What the solver has found out about the deal on the table, and what to ask it next."""

from typing import NamedTuple

from game.rules import Game, Move, Position
from game.session import Session
from game.solvers import Goal
from game.solvers.jobs import job
from game.solvers.search import Status
from game.table.documents import Json

_SOLVABLE = {
    None: "checking…",
    "solved": "yes",
    "unknown": "not found yet",
    "unsolvable": "no solution found",
}


class Finding(NamedTuple):
    status: Status
    next_move: Move | None = None


class Advice(NamedTuple):
    text: str
    move: Move | None = None


def describe(game: Game, position: Position, move: Move) -> str:
    """A move in words: "the 7 of hearts to column 3"."""
    more = f" and {move.cards - 1} more" if move.cards > 1 else ""
    return f"the {position.moved_card(move).name}{more} to {game.piles[move.target].label}"


class Coach:
    def __init__(self, game: Game, opening: Position) -> None:
        self.game = game
        self.opening = opening
        self._findings: dict[Position, Finding] = {}
        self._asked: dict[str, Position] = {}

    @property
    def solvable(self) -> str:
        finding = self._findings.get(self.opening)
        return _SOLVABLE[finding.status if finding else None]

    def jobs(self, urgent: Position | None) -> list[Json]:
        """The searches that are still wanted, most urgent first."""
        wanted = (p for p in (urgent, self.opening) if p and p not in self._findings)
        goal: Goal = "win"
        self._asked = {f"{self.game.id}/{goal}/{hash(p)}/{p.deal}": p for p in wanted}
        return [job(key, self.game, position, goal) for key, position in self._asked.items()]

    def learn(self, report: Json) -> None:
        """Take in the solver's answer, unless the question has been withdrawn since."""
        position = self._asked.pop(report["key"], None)
        if position is None:
            return
        # A newer route overwrites older ones wherever they cross, so hints never go in a circle.
        for notation in report["moves"]:
            move = self.game.parse_move(position, notation)
            self._findings[position] = Finding("solved", move)
            position = self.game.apply(position, move)
        self._findings[position] = Finding(report["status"])

    def advice(self, session: Session) -> Advice | None:
        """A hint for the position on the table, or None while the solver is still looking."""
        game, position = self.game, session.position
        finding = self._findings.get(position)
        if finding is None:
            return None
        if finding.next_move:
            move = finding.next_move
            return Advice(f"Move {describe(game, position, move)}.", move)
        if finding.status == "unsolvable":
            way_out = "Undo some moves" if self.solvable == "yes" else "Try another deal"
            return Advice(f"This position cannot be won. {way_out}.")
        return self._guess(session)

    def _guess(self, session: Session) -> Advice:
        game, position = self.game, session.position
        visited = set(session.positions[: session.cursor + 1])
        fresh = (m for m in game.legal_moves(position) if game.apply(position, m) not in visited)
        move = max(fresh, key=lambda move: game.promise(position, move), default=None)
        if move is None:
            return Advice("Every move from here leads back to where you have been. Try Undo.")
        return Advice(f"A guess: move {describe(game, position, move)}.", move)
