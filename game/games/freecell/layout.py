from math import ceil

from game.core.cards import KING, SUITS
from game.games.freecell.rules import FreeCell
from game.look.layout import CARD_HEIGHT, Layout, Place

PITCH, TOP_PITCH, WIDEST_PITCH = 1.07, 1.05, 1.4
GROUP_GAP = 0.4  # between the cells and the foundations
COLUMN = 4.35
FOUNDATIONS = 4
SIDE_ROWS = 4
SIDE_STEP = 1.47
SIDE_GAP = 0.3
SECOND_ROW = CARD_HEIGHT + 0.12


def layouts(game: FreeCell, left_handed: bool) -> tuple[Layout, ...]:
    """The cells are on the left and the foundations on the right, or the other way about."""
    on_left, on_right = (FOUNDATIONS, game.cells) if left_handed else (game.cells, FOUNDATIONS)
    dealt = ceil(len(SUITS) * KING / game.columns)

    def arrange(left: list[Place], right: list[Place], columns: list[Place]) -> tuple[Place, ...]:
        return (*right, *left, *columns) if left_handed else (*left, *right, *columns)

    def on_top(width: float, left_y: float = 0, right_y: float = 0) -> Layout:
        left = [Place(n * TOP_PITCH, left_y) for n in range(on_left)]
        right = [Place(width - 1 - n * TOP_PITCH, right_y) for n in reversed(range(on_right))]
        pitch = min(WIDEST_PITCH, (width - 1) / (game.columns - 1))
        indent = (width - 1 - pitch * (game.columns - 1)) / 2
        y = max(left_y, right_y) + CARD_HEIGHT + 0.25
        columns = [Place(indent + n * pitch, y, COLUMN, grow=1) for n in range(game.columns)]
        return Layout(arrange(left, right, columns), give=1, column=dealt)

    columns_width = (game.columns - 1) * PITCH + 1
    row_width = (on_left + on_right - 1) * TOP_PITCH + 1 + GROUP_GAP
    tall = [on_top(max(columns_width, row_width))]
    if on_left + on_right > game.columns:
        # One top row makes a phone's cards too small, so there the cells lie under the foundations.
        tall.append(on_top(columns_width, *((0, SECOND_ROW) if left_handed else (SECOND_ROW, 0))))

    # A phone on its side has no height for a top row, so the row stands at the edges.
    x = ceil(on_left / SIDE_ROWS) * PITCH + (SIDE_GAP if on_left else 0)
    room = (SIDE_ROWS - 1) * SIDE_STEP + CARD_HEIGHT
    columns = [Place(x + n * PITCH, 0, room, grow=1) for n in range(game.columns)]
    right = _side(x + game.columns * PITCH + SIDE_GAP, on_right)
    return *tall, Layout(arrange(_side(0, on_left), right, columns), "sideways", column=dealt)


def _side(x: float, piles: int) -> list[Place]:
    return [Place(x + n // SIDE_ROWS * PITCH, n % SIDE_ROWS * SIDE_STEP) for n in range(piles)]
