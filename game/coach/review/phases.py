"""The phases of a game, which blind shuffles part. A review knows no shuffle that is to come."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, takewhile

from game.core.position import Move, Position
from game.rules.game import Game


def without_shuffles(game: Game, position: Position) -> Position:
    """Shuffles follow from the deal's number, so a search that is not told it ends at the next."""
    return position._replace(deal=0) if game.shuffles_to_come(position) else position


def phase(game: Game, history: Sequence[Position], turn: int) -> range:
    """The turns with no blind shuffle between them and this one."""
    if not game.blind_shuffles:
        return range(len(history))
    same = [n for n, position in enumerate(history) if position.redeals == history[turn].redeals]
    return range(same[0], same[-1] + 1)


def before_shuffle(game: Game, position: Position, line: Iterable[Move]) -> list[Move]:
    to_come = game.shuffles_to_come(position)
    return list(takewhile(lambda move: not (move.action and to_come), line))


def gets_further(game: Game, history: Sequence[Position], turn: int, line: Iterable[Move]) -> bool:
    """Whether a line from this turn brings more cards home than the rest of its phase did."""
    start, own = history[turn], history[turn : phase(game, history, turn).stop]
    reached = accumulate(before_shuffle(game, start, line), game.apply, initial=start)
    return max(map(game.cards_home, reached)) > max(map(game.cards_home, own))
