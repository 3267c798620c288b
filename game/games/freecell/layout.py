from math import ceil

from game.games.freecell.rules import FreeCell
from game.layout import CARD_HEIGHT, Layout, Place

PITCH = 1.07
FOUNDATIONS = 4
SIDE_ROWS = 4
SIDE_STEP = 1.47
SIDE_GAP = 0.3
SECOND_ROW = CARD_HEIGHT + 0.12


def layouts(game: FreeCell, left_handed: bool) -> tuple[Layout, ...]:
    """The cells are on the left and the foundations on the right, or the other way about."""
    on_left, on_right = (FOUNDATIONS, game.cells) if left_handed else (game.cells, FOUNDATIONS)

    def arrange(left: list[Place], right: list[Place], x: float, y: float, room: float) -> Layout:
        columns = [Place(x + n * PITCH, y, room, grow=1) for n in range(game.columns)]
        sides = right + left if left_handed else left + right
        return Layout((*sides, *columns), PITCH)

    def on_top(across: float, left_y: float = 0, right_y: float = 0) -> Layout:
        left = [Place(n * PITCH, left_y) for n in range(on_left)]
        right = [Place((across - on_right + n) * PITCH, right_y) for n in range(on_right)]
        indent, below = (across - game.columns) * PITCH / 2, CARD_HEIGHT + 0.3
        return arrange(left, right, indent, max(left_y, right_y) + below, 6.5 - below)

    if on_left + on_right <= game.columns:
        tall = [on_top(game.columns)]
    else:
        # One top row makes a phone's cards too small, so there the cells lie under the foundations.
        heights = (0, SECOND_ROW) if left_handed else (SECOND_ROW, 0)
        tall = [on_top(on_left + on_right + SIDE_GAP), on_top(game.columns, *heights)]

    # A phone on its side has no height for a top row, so the row stands at the edges.
    left_width = ceil(on_left / SIDE_ROWS)
    left_gap = SIDE_GAP if on_left else 0
    left = _side(0, on_left)
    right = _side((left_width + game.columns) * PITCH + left_gap + SIDE_GAP, on_right)
    room = (SIDE_ROWS - 1) * SIDE_STEP + CARD_HEIGHT
    return *tall, arrange(left, right, left_width * PITCH + left_gap, 0, room)


def _side(x: float, piles: int) -> list[Place]:
    return [Place(x + n // SIDE_ROWS * PITCH, n % SIDE_ROWS * SIDE_STEP) for n in range(piles)]
