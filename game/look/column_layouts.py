"""Layouts for any game of columns, from the kinds of pile that it has."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil

from game.core.cards import KING
from game.look.layout import CARD_HEIGHT, SPREAD, Layout, PileSettings, Place, enlarged
from game.rules.game import Game

Places = tuple[Place, ...]
BELOW = CARD_HEIGHT + 0.25  # a row of piles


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


def _columns(game: Game, x: float, y: float, pitch: float, room: float) -> list[Place]:
    return [Place(x + n * pitch, y, room, grow=1) for n in range(len(game.column_piles))]


def _with_cells(game: Game, settings: PileSettings) -> list[Layout]:
    """The cells are on the left and the foundations on the right, or the other way about."""
    pitch, top_pitch, widest_pitch, group_gap = 1.07, 1.05, 1.4, 0.4
    kinds = ("foundation", "cell") if settings.left_handed else ("cell", "foundation")
    on_left, on_right = map(game.kinds.count, kinds)
    count = len(game.column_piles)

    def arranged(left: list[Place], right: list[Place], columns: list[Place]) -> Places:
        return _in_order(game, **{kinds[0]: left, kinds[1]: right}, column=columns)

    def on_top(width: float, left_y: float = 0, right_y: float = 0) -> Layout:
        left = [Place(n * top_pitch, left_y) for n in range(on_left)]
        right = [Place(width - 1 - n * top_pitch, right_y) for n in reversed(range(on_right))]
        apart = min(widest_pitch, (width - 1) / (count - 1))
        indent = (width - 1 - apart * (count - 1)) / 2
        columns = _columns(game, indent, max(left_y, right_y) + BELOW, apart, 4.35)
        # Fewer than eight columns have to spread further to fill a wide screen.
        return Layout(arranged(left, right, columns), give=1, max_stretch=max(1.6, 12.8 / count))

    columns_width = (count - 1) * pitch + 1
    tall = [on_top(max(columns_width, (on_left + on_right - 1) * top_pitch + 1 + group_gap))]
    if on_left + on_right > count:
        # One top row makes a phone's cards too small, so there the cells lie under the foundations.
        lower = CARD_HEIGHT + 0.12
        tall.append(on_top(columns_width, *((0, lower) if settings.left_handed else (lower, 0))))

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
    width = max(count, homes + 3)  # in places
    stock = Place(0 if on_left else (width - 1) * pitch, 0)
    waste = Place(pitch if on_left else (width - 2) * pitch - SPREAD * (shown - 1), 0, shown=shown)

    def arranged(stock: Place, waste: Place, first_home: float, room: float) -> Places:
        foundations = (Place((first_home + n) * pitch, 0) for n in range(homes))
        columns = _columns(game, (width - count) / 2 * pitch, BELOW, pitch, room)
        return _in_order(game, stock=[stock], waste=[waste], foundation=foundations, column=columns)

    tall = Layout(arranged(stock, waste, (width - homes) * on_left, 4), give=0.9, max_stretch=1.75)
    either = [tall, _with_stock_sideways(game, on_left)]
    if settings.classic_stock:
        return either
    room = 6.8
    stock, waste = (replace(place, y=BELOW + room + 0.15, shift=1) for place in (stock, waste))
    return [*either, Layout(arranged(stock, waste, (width - homes) / 2, room), "upright", give=3)]


def _with_stock_sideways(game: Game, stock_on_left: bool) -> Layout:
    pitch, gap, height, shown = 1.06, 0.29, 4 * CARD_HEIGHT + 0.3, game.rules.draw
    homes, middle = game.rules.decks * pitch + gap, len(game.column_piles) * pitch + gap
    first = pitch + gap if stock_on_left else homes
    near, far = (0, first + middle) if stock_on_left else (first + middle, 0)
    waste = CARD_HEIGHT + 0.5 * (shown - 1)
    places = _in_order(
        game,
        stock=[Place(near, height - CARD_HEIGHT, shift=1)],
        waste=[Place(near, height - BELOW - waste, waste, shift=1, shown=shown)],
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
        return [Place((2 * on_left + n) * pitch, y, shift=shift) for n in runs]

    last = (count - 1) * pitch
    tall = arranged(Place(0 if on_left else last, 0), in_a_row(0), 0, CARD_HEIGHT + 0.2, 5)
    side, first = (0, 1.2) if on_left else (last + 1.2, 0)
    stacked = (Place(side, n * 0.5, layer=n * KING) for n in runs)
    sideways = arranged(Place(side, 5.2, shift=1), stacked, first, 0, 6.6)
    either = [Layout(tall, give=1.2), Layout(sideways, "sideways", give=0.2)]
    if settings.classic_stock:
        return either
    room, foot, size = 8.8, 9, 1.4
    stock = enlarged(0 if on_left else last + 1 - size, foot, size)
    upright = arranged(stock, in_a_row(foot + CARD_HEIGHT * (size - 1), shift=1), 0, 0, room)
    return [*either, Layout(upright, "upright", give=3)]


def _over_waste(game: Game, settings: PileSettings) -> list[Layout]:
    """The waste lies under the middle of the columns, or with no height for that, beside them."""
    pitch, size, away = 1.08, 1.25, -1 if settings.stock_on_left else 1
    width = (len(game.column_piles) - 1) * pitch + 1
    room = CARD_HEIGHT + 0.42 * (max(map(sum, game.rules.columns)) - 1)

    def arranged(stock: Place, waste: Place, x: float = 0) -> Places:
        columns = (replace(place, grow=0.5) for place in _columns(game, x, 0, pitch, room))
        return _in_order(game, stock=[stock], waste=[waste], column=columns)

    middle, foot = (width - size) / 2, room + 0.3
    below = arranged(
        enlarged(middle + away * (size + 0.6), foot, size), enlarged(middle, foot, size)
    )
    room = max(room, 2 * CARD_HEIGHT + 0.2)
    side, first = (0, 1.5) if settings.stock_on_left else (width + 0.5, 0)
    beside = arranged(Place(side, room - CARD_HEIGHT, shift=1), Place(side, 0), first)
    return [Layout(below, max_spare=4.5), Layout(beside, "sideways", max_spare=1)]
