from game.layout import CARD_HEIGHT, Layout, Place


def layouts() -> tuple[Layout, ...]:
    return _layout(pitch=1.68, home_pitch=1.08, bend=0.64), _layout(1.07, 1.07, bend=0)


def _layout(pitch: float, home_pitch: float, bend: float) -> Layout:
    """Two rows of piles round the foundations, their ends drawn `bend` towards the middle."""
    room = CARD_HEIGHT + 5 * 0.28
    clearance = bend * 0.42  # the second pile from each end leans over a foundation
    middle = room + 0.16 + clearance
    below = middle + CARD_HEIGHT + 0.36 + clearance
    offsets = [n - 3.5 for n in range(8)]

    def row(y: float, inwards: int, shift: float) -> list[Place]:
        return [
            Place(
                (offset + 3.5) * pitch,
                y + inwards * bend * (offset**2 - 0.25) / 12,
                room,
                shift,
                grow=0.5,
                tilt=inwards * bend * offset * 2.6,
            )
            for offset in offsets
        ]

    homes = [Place(3.5 * pitch + offset * home_pitch, middle, shift=0.5) for offset in offsets]
    places = (*row(0, 1, 0), *row(below, -1, 0.5), *homes)
    return Layout(places, pitch, max_stretch=1.12 if bend else 1.8, max_spare=1 if bend else 8)
