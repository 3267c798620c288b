"""Moves as players publish them, which leaves out what their programs do unasked."""

from collections.abc import Iterator, Sequence

from game.core.position import Move, Position
from game.rules.advice import is_spare
from game.rules.game import Game, UnplayableMove
from game.rules.notation import FREECELL_MOVE


def published_moves(game: Game, position: Position, written: Sequence[str]) -> Iterator[Move]:
    """Every move, the unwritten ones too. Like `Game.parse_moves`, it lets idle steps through."""
    for number, notation in enumerate(written, 1):
        move = _legal_move(game, position, notation)
        if not move and number < len(written):
            move = game.idle_step(position, notation)
        if not move:
            raise UnplayableMove(number, notation)
        while move:
            yield move
            position = game.apply(position, move)
            move = next((m for m in game.moves_home(position) if _goes(game, position, m)), None)


def _legal_move(game: Game, position: Position, notation: str) -> Move | None:
    """With no length, a move into an empty column carries the longest run allowed."""
    parts = FREECELL_MOVE.fullmatch(notation.lower())
    if not parts or parts[1] not in game.pile_index:
        return None
    moves = (
        move
        for move in game.moves_from(position, game.pile_index[parts[1]])
        if game.target_name(move) == parts[2] and parts[3] in (None, f"{move.cards:x}")
    )
    return max(moves, key=lambda move: move.cards, default=None)


def _goes(game: Game, position: Position, move: Move) -> bool:
    """Whether this move home is made unwritten."""
    card = position.moved_card(move)
    return card.rank <= 2 or is_spare(game, position, card)


def without_idle_steps(game: Game, position: Position, moves: Sequence[Move]) -> Iterator[Move]:
    """The same play in legal moves alone: a card that would only change its column stays, and the
    two columns trade names instead."""
    real = list(range(len(game.piles)))
    for move in moves:
        source, target = real[move.source], real[move.target]
        if move.cards == 1 and game.only_changes_column(position, Move(source, target)):
            real[move.source], real[move.target] = target, source
        else:
            yield (made := Move(source, target, move.cards))
            position = game.apply(position, made)
