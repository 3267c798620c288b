from math import ceil

from game.games.freecell.rules import FreeCell
from game.layout import CARD_HEIGHT, Layout, Place

PITCH = 1.07
FOUNDATIONS = 4
SIDE_ROWS = 4
SIDE_STEP = 1.47


def layouts(game: FreeCell, left_handed: bool) -> tuple[Layout, ...]:
    """The cells are on the left and the foundations on the right, or the other way about."""
    on_left, on_right = (FOUNDATIONS, game.cells) if left_handed else (game.cells, FOUNDATIONS)

    def arrange(left: list[Place], right: list[Place], x: float, y: float, room: float) -> Layout:
        columns = [Place(x + n * PITCH, y, room, grow=1) for n in range(game.columns)]
        sides = right + left if left_handed else left + right
        return Layout((*sides, *columns), PITCH)

    across, below = max(game.columns, on_left + on_right), CARD_HEIGHT + 0.3
    row = [Place(n * PITCH, 0) for n in range(across)]
    indent = (across - game.columns) * PITCH / 2
    tall = arrange(row[:on_left], row[across - on_right :], indent, below, 6.5 - below)

    # A phone on its side has no height for a top row, so the row stands at the edges.
    left_width = ceil(on_left / SIDE_ROWS)
    left, right = _side(0, on_left), _side((left_width + game.columns) * PITCH + 0.6, on_right)
    room = (SIDE_ROWS - 1) * SIDE_STEP + CARD_HEIGHT
    return tall, arrange(left, right, left_width * PITCH + 0.3, 0, room)


def _side(x: float, piles: int) -> list[Place]:
    return [Place(x + n // SIDE_ROWS * PITCH, n % SIDE_ROWS * SIDE_STEP) for n in range(piles)]
