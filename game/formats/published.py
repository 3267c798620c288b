"""FreeCell moves as players publish them, which leaves out what their programs do unasked."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce

from game.core.position import Move, Position
from game.rules.advice import is_spare
from game.rules.game import Game, UnplayableMove
from game.rules.notation import FREECELL_MOVE

# For a list that keeps to no one reading: how many more moves may be tried than are written.
MOST_RETRIES = 3_000
_READINGS = range(3)
_PACKED = re.compile(rf"(?=\D*\d)(?:{FREECELL_MOVE.pattern}){{2}}(?:$|{FREECELL_MOVE.pattern})")
_PIECE = re.compile(rf"{FREECELL_MOVE.pattern}|..?")


def unpacked(word: str) -> list[str]:
    """The moves that are written with no spaces, and any slip among them.

    >>> unpacked("6h26v3a1"), unpacked("decade")
    (['6h', '26v3', 'a1'], ['decade'])
    """
    lower = word.lower()
    return [move[0] for move in _PIECE.finditer(lower)] if _PACKED.match(lower) else [word]


def published_moves(game: Game, start: Position, written: Sequence[str]) -> list[Move]:
    """Every move, the unwritten ones too. Like `Game.parse_moves`, it lets idle steps through.

    Programs differ in how many cards a move into an empty column carries. A reading that wins is
    the one meant, and otherwise the first that can be played.
    """
    playable = []
    for reading in _READINGS:
        with suppress(UnplayableMove):
            playable.append(_played(game, start, written, reading))
            if game.is_won(reduce(game.apply, playable[-1], start)):
                return playable[-1]
    return playable[0] if playable else _played(game, start, written, None)


def _played(game: Game, start: Position, written: Sequence[str], reading: int | None) -> list[Move]:
    """With no `reading`, it goes back to try other lengths until the moves win."""
    # Each is a move to try, with its position, its number, and how many moves lead there.
    waiting: list[tuple[Move, Position, int, int]] = []
    moves: list[Move] = []
    playable = None
    position, number, furthest, met = start, 0, 0, set()
    for _try in range(len(written) + MOST_RETRIES):
        choices = []
        if number < len(written):
            furthest = max(furthest, number)
            choices = _meanings(game, position, written[number], is_last=number + 1 == len(written))
        elif game.is_won(position):
            return moves
        elif playable is None:
            playable = moves[:]
        if reading is not None:
            choices = choices[reading:][:1]
        if (number, position) not in met:
            met.add((number, position))
            waiting += ((m, position, number, len(moves)) for m in [*dict.fromkeys(choices)][::-1])
        if not waiting:
            break
        move: Move | None
        move, position, number, made = waiting.pop()
        number += 1
        del moves[made:]
        while move:
            moves.append(move)
            position = game.apply(position, move)
            going = (m for m in game.moves_home(position) if _goes(game, position, m))
            move = min(going, key=lambda m: m.source in game.cell_piles, default=None)
    if playable is None:
        raise UnplayableMove(furthest + 1, written[furthest])
    return playable


def _meanings(game: Game, position: Position, notation: str, *, is_last: bool) -> list[Move]:
    """By each reading, and then any others. Into an empty column, a move with no length carries the
    longest run allowed, or as many cards as the free cells alone allow, or one."""
    parts = FREECELL_MOVE.fullmatch(notation.lower())
    if not parts or parts[1] not in game.pile_index:
        return []
    legal = [
        move
        for move in game.moves_from(position, game.pile_index[parts[1]])
        if game.target_name(move) == parts[2] and parts[3] in (None, f"{move.cards:x}")
    ]
    if not legal:
        idle = None if is_last else game.idle_step(position, notation)
        return [idle] * len(_READINGS) if idle else []
    legal.sort(key=lambda move: -move.cards)
    by_cells = 1 + sum(not position.piles[cell] for cell in game.cell_piles)
    within = next((move for move in legal if move.cards <= by_cells), legal[0])
    return [legal[0], within, legal[-1], *legal]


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
