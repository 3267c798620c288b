"""The Tower of Hanoi. Deals 3 to 10 are the towers of that many discs; in any other deal the
discs start scattered."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.cards import DISC, Card, numbered
from game.layout import Layout, Place
from game.rules import Game, Move, Pile, Position
from game.shuffle import shuffled

PEGS = range(3)
GOAL = 2
TOWERS = range(3, 11)


def shortest_route(position: Position) -> Iterator[Move]:
    """The largest disc that is out of place has to move just once, after all the smaller ones
    have gathered on the third peg."""
    peg_of = {disc.rank: peg for peg in PEGS for disc in position.piles[peg]}

    def gather(size: int, target: int) -> Iterator[Move]:
        if size and (source := peg_of[size]) != target:
            yield from gather(size - 1, sum(PEGS) - source - target)
            peg_of[size] = target
            yield Move(source, target)
        if size:
            yield from gather(size - 1, target)

    return gather(len(peg_of), GOAL)


@lru_cache(maxsize=8)
def _least_moves(position: Position) -> int:
    return sum(1 for _ in shortest_route(position))


class Hanoi(Game):
    id = "hanoi"
    title = "Tower of Hanoi"
    tagline = "Three pegs, three to ten discs, and no luck."
    how_to = "Move the tower to the right-hand peg, never putting a disc on a smaller one."
    piles = tuple(
        Pile(name, f"the {side} peg", home=peg == GOAL, mark="peg", key=str(peg + 1))
        for peg, name, side in zip(PEGS, "abc", ("left", "middle", "right"), strict=True)
    )
    last_deal = last_extended_deal = 9999
    ladder = TOWERS
    deal_help = (
        "Deals 3 to 10 are towers of that many discs. In the others the discs start scattered."
    )
    taps_pick_up = True

    def deal(self, number: int) -> Position:
        count = number if number in TOWERS else TOWERS[number % 5]
        discs = numbered(Card(size, DISC) for size in range(count, 0, -1))
        # The largest disc always starts on the left, so that no deal is already won.
        scattered = [0, *shuffled([*PEGS] * count, number)]
        pegs = [0] * count if number in TOWERS else scattered
        return Position(tuple(tuple(d for d in discs if pegs[d.id] == peg) for peg in PEGS), number)

    def liftable(self, position: Position, source: int) -> int:
        return int(bool(position.piles[source]))

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        for disc in position.piles[source][-1:]:
            for target in PEGS:
                if not position.piles[target] or position.piles[target][-1].rank > disc.rank:
                    yield Move(source, target)

    def finish(self, position: Position) -> list[Move]:
        return []

    def counters(self, position: Position) -> dict[str, int]:
        return {"Least": _least_moves(self.deal(position.deal))}

    def tap(self, position: Position, moves: Sequence[Move]) -> Move | None:
        return None

    def promise(self, position: Position, move: Move) -> int:
        return int(move == next(shortest_route(position), None))

    def refusal(self, position: Position, source: int, cards: int, target: int | None) -> str:
        return "Only the top disc can move." if cards > 1 else "A disc cannot go on a smaller one."

    def layouts(self, left_handed: bool) -> tuple[Layout, ...]:
        pegs = tuple(Place(peg * 1.03, 0, room=1.3, grow=1) for peg in PEGS)
        return (Layout(pegs, 1.03, max_spare=1, max_card=380),)
