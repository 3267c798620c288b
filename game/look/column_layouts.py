"""Layouts for any game of columns, from the kinds of pile that it has."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil

from game.core.cards import KING
from game.look.layout import CARD_HEIGHT, SPREAD, Layout, PileSettings, Place, enlarged
from game.rules.game import Game

Places = tuple[Place, ...]
BELOW = CARD_HEIGHT + 0.25  # a row of piles
# Columns in one row. More than this are too narrow for an upright phone, and wrap there.
MOST_ACROSS, ACROSS_IF_WRAPPED = 10, 7
ROW_GAP = 0.35


def column_layouts(game: Game, settings: PileSettings) -> tuple[Layout, ...]:
    if game.rules.home == "runs":
        arrange = _with_runs
    elif game.rules.home == "waste":
        arrange = _over_waste
    else:
        arrange = _with_cells if game.rules.stock == "none" else _with_stock
    dealt = max(2, *(up for _down, up in game.rules.columns))
    dealt += bool(game.rules.dealt_to_cells)  # such a card soon joins a column
    return tuple(replace(layout, column=dealt) for layout in arrange(game, settings))


def _in_order(game: Game, **by_kind: Iterable[Place]) -> Places:
    """Places for a kind of pile that the game lacks are left out."""
    places = {kind: iter(each) for kind, each in by_kind.items()}
    return tuple(next(places[kind]) for kind in game.kinds)


def _rows(game: Game, across: int) -> int:
    return ceil(len(game.column_piles) / across)


def _width(game: Game, pitch: float, rows: int = 1) -> float:
    return (ceil(len(game.column_piles) / rows) - 1) * pitch + 1


def _columns(
    game: Game, x: float, y: float, pitch: float, room: float, rows: int = 1
) -> list[Place]:
    """Each row has the `room`, and a short one is centred."""
    count, places = len(game.column_piles), []
    across = ceil(count / rows)
    for column in range(count):
        row, n = divmod(column, across)
        indent = max(0, (row + 1) * across - count) / 2
        top = y + row * (room + ROW_GAP)
        places.append(Place(x + (n + indent) * pitch, top, room, row / rows, 1 / rows))
    return places


def _with_cells(game: Game, settings: PileSettings) -> list[Layout]:
    """The cells are on the left and the foundations on the right, or the other way about."""
    pitch, top_pitch, widest_pitch, group_gap = 1.07, 1.05, 1.4, 0.4
    kinds = ("foundation", "cell") if settings.left_handed else ("cell", "foundation")
    on_left, on_right = map(game.kinds.count, kinds)
    count = len(game.column_piles)

    def arranged(left: list[Place], right: list[Place], columns: list[Place]) -> Places:
        return _in_order(game, **{kinds[0]: left, kinds[1]: right}, column=columns)

    def top_row(width: float, left_y: float = 0, right_y: float = 0) -> list[list[Place]]:
        # With no cells to balance them, the foundations take the middle.
        inset = 0 if game.cell_piles else (width - 1 - (on_left + on_right - 1) * top_pitch) / 2
        left = [Place(inset + n * top_pitch, left_y) for n in range(on_left)]
        right = [Place(width - 1 - inset - n * top_pitch, right_y) for n in range(on_right)]
        return [left, right[::-1]]

    def on_top(width: float, left_y: float = 0, right_y: float = 0) -> Layout:
        left, right = top_row(width, left_y, right_y)
        apart = min(widest_pitch, (width - 1) / (count - 1))
        indent = (width - 1 - apart * (count - 1)) / 2
        columns = _columns(game, indent, max(left_y, right_y) + BELOW, apart, 4.35)
        # Fewer than eight columns have to spread further to fill a wide screen.
        return Layout(arranged(left, right, columns), give=1, max_stretch=max(1.6, 12.8 / count))

    columns_width = _width(game, pitch)
    tall = [on_top(max(columns_width, (on_left + on_right - 1) * top_pitch + 1 + group_gap))]
    if on_left + on_right > count:
        # One top row makes a phone's cards too small, so there the cells lie under the foundations.
        lower = CARD_HEIGHT + 0.12
        tall.append(on_top(columns_width, *((0, lower) if settings.left_handed else (lower, 0))))
    if count > MOST_ACROSS:
        wrapped = _rows(game, ACROSS_IF_WRAPPED)
        left, right = top_row(_width(game, pitch, wrapped))
        columns = _columns(game, 0, BELOW, pitch, 3.6, wrapped)
        tall.append(Layout(arranged(left, right, columns), "upright", give=0.6))

    # A phone on its side has no height for a top row, so the row stands at the edges.
    rows, step, gap = 4, 1.47, 0.3

    def side(x: float, piles: int) -> list[Place]:
        return [Place(x + n // rows * pitch, n % rows * step) for n in range(piles)]

    x = ceil(on_left / rows) * pitch + (gap if on_left else 0)
    columns = _columns(game, x, 0, pitch, (rows - 1) * step + CARD_HEIGHT)
    right = side(x + count * pitch + gap, on_right)
    return [*tall, Layout(arranged(side(0, on_left), right, columns), "sideways")]


def _with_stock(game: Game, settings: PileSettings) -> list[Layout]:
    """The waste keeps close to the stock and away from the foundations, so that it is not taken
    for one of them."""
    pitch, on_left, shown = 1.08, settings.stock_on_left, game.rules.draw
    homes, count = len(game.foundation_piles), len(game.column_piles)

    def arranged(width: float, room: float, first_home: float, y: float = 0) -> Places:
        """Widths are in places. A reserve is in line with the stock, and its columns with home."""
        size = 1.4 if y and count > 8 else 1  # or they would be too small for a thumb
        x = 0 if on_left else (width - 1) * pitch + 1 - size
        stock = enlarged(x, y, size) if y else Place(x, y)
        beside = pitch * size if on_left else x - pitch * size - SPREAD * (shown - 1)
        first = first_home if game.rules.reserve else (width - count) / 2
        return _in_order(
            game,
            stock=[stock],
            waste=[replace(stock, x=beside, shown=shown)],
            reserve=[Place(stock.x, BELOW)],
            foundation=(Place((first_home + n) * pitch, 0) for n in range(homes)),
            column=_columns(game, first * pitch, BELOW, pitch, room),
        )

    width: float = max(count, homes + 3)
    tall = Layout(arranged(width, 4, (width - homes) * on_left), give=0.9, max_stretch=1.75)
    either = [tall, _with_stock_sideways(game, on_left)]
    if settings.classic_stock:
        return either
    room, width = 6.8, max(count + 1.4 * bool(game.rules.reserve), homes)
    first_home = (width - homes) * (on_left if game.rules.reserve else 0.5)
    upright = arranged(width, room, first_home, BELOW + room + 0.15)
    return [*either, Layout(upright, "upright", give=3)]


def _with_stock_sideways(game: Game, stock_on_left: bool) -> Layout:
    pitch, gap, height, shown = 1.06, 0.29, 4 * CARD_HEIGHT + 0.3, game.rules.draw
    reserve = (pitch + gap) * bool(game.rules.reserve)
    homes, middle = game.rules.decks * pitch + gap, len(game.column_piles) * pitch + gap
    first = pitch + gap + reserve if stock_on_left else homes
    near, far = (0, first + middle) if stock_on_left else (first + middle + reserve, 0)
    waste = CARD_HEIGHT + 0.5 * (shown - 1)
    places = _in_order(
        game,
        stock=[Place(near, height - CARD_HEIGHT, shift=1)],
        waste=[Place(near, height - BELOW - waste, waste, shift=1, shown=shown)],
        reserve=[Place(reserve if stock_on_left else near - reserve, 0)],
        foundation=(
            Place(far + n // 4 * pitch, n % 4 * (CARD_HEIGHT + 0.1))
            for n in range(len(game.foundation_piles))
        ),
        column=_columns(game, first, 0, pitch, height),
    )
    return Layout(places, "sideways")


def _with_runs(game: Game, settings: PileSettings) -> list[Layout]:
    pitch, on_left = 1.05, settings.stock_on_left
    count, runs = len(game.column_piles), range(game.kinds.count("run"))

    def arranged(stock: Place, homes: Iterable[Place], x: float, y: float, room: float) -> Places:
        return _in_order(game, stock=[stock], run=homes, column=_columns(game, x, y, pitch, room))

    def in_a_row(y: float, shift: float = 0) -> list[Place]:
        return [Place(((count - len(runs)) * on_left + n) * pitch, y, shift=shift) for n in runs]

    last = (count - 1) * pitch
    tall = arranged(Place(0 if on_left else last, 0), in_a_row(0), 0, CARD_HEIGHT + 0.2, 5)
    side, first = (0, 1.2) if on_left else (last + 1.2, 0)
    stacked = (Place(side, n * 0.5, layer=n * KING) for n in runs)
    sideways = arranged(Place(side, 5.2, shift=1), stacked, first, 0, 6.6)
    either = [Layout(tall, give=1.2), Layout(sideways, "sideways", give=0.2)]
    if settings.classic_stock or "stock" not in game.kinds:
        return either
    room, foot, size = 8.8, 9, 1.4
    stock = enlarged(0 if on_left else last + 1 - size, foot, size)
    upright = arranged(stock, in_a_row(foot + CARD_HEIGHT * (size - 1), shift=1), 0, 0, room)
    return [*either, Layout(upright, "upright", give=3)]


def _over_waste(game: Game, settings: PileSettings) -> list[Layout]:
    """The waste lies under the middle of the columns, or with no height for that, beside them."""
    pitch, away = 1.08, -1 if settings.stock_on_left else 1
    size = 1.25 if "stock" in game.kinds else 1  # only a stock is tapped, and needs a thumb's room
    room = CARD_HEIGHT + 0.42 * (max(map(sum, game.rules.columns)) - 1)

    def arranged(stock: Place, waste: Place, x: float, rows: int, room: float) -> Places:
        columns = _columns(game, x, 0, pitch, room, rows)
        if rows == 1:
            columns = [replace(place, grow=0.5) for place in columns]
        return _in_order(game, stock=[stock], waste=[waste], column=columns)

    def below(rows: int) -> Places:
        middle, foot = (_width(game, pitch, rows) - size) / 2, rows * (room + ROW_GAP) - 0.05
        stock = enlarged(middle + away * (size + 0.6), foot, size)
        return arranged(stock, enlarged(middle, foot, size), 0, rows, room)

    rows = _rows(game, MOST_ACROSS)
    height = max(rows * (room + ROW_GAP) - ROW_GAP, 2 * CARD_HEIGHT + 0.2)
    side, first = (0, 1.5) if settings.stock_on_left else (_width(game, pitch, rows) + 0.5, 0)
    waste = (
        Place(side, 0)
        if "stock" in game.kinds
        else Place(side, (height - CARD_HEIGHT) / 2, shift=0.5)
    )
    stock = Place(side, height - CARD_HEIGHT, shift=1)
    beside = arranged(stock, waste, first, rows, height if rows == 1 else room)
    either = [Layout(below(rows), max_spare=4.5), Layout(beside, "sideways", max_spare=1)]
    if rows == 1:
        return either
    return [
        *either,
        Layout(below(_rows(game, ACROSS_IF_WRAPPED)), "upright", give=0.8, max_spare=2),
    ]
