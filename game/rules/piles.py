"""The piles that a game's rules call for, and where each kind stands among them."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple

from game.core.cards import ACE, KING, SUITS
from game.core.position import Move, Position
from game.rules.record import Rules

Kind = Literal[
    "pattern",
    "stock",
    "open",
    "waste",
    "reserve",
    "out",
    "cell",
    "foundation",
    "run",
    "column",
    "peg",
]
# As fc-solve names them. In a move, "h" is home.
_CELL_NAMES = "abcdefgk"


class Pile(NamedTuple):
    name: str  # in notation: "3", "hS"
    kind: Kind
    home: bool = False  # cards here count as home
    suit: str = ""  # of a foundation
    descends: bool = False


def _homes(rules: Rules) -> list[Pile]:
    if rules.home == "runs":
        return [Pile(f"h{n + 1}", "run", True) for n in range(len(SUITS) * rules.decks)]
    if rules.home == "both_ways":
        return [Pile(way + s, "foundation", True, s, way == "d") for way in "ud" for s in SUITS]
    if rules.home == "foundations":
        decks = ["", *map(str, range(2, rules.decks + 1))]
        return [
            Pile(f"h{suit}{deck}", "foundation", True, suit) for deck in decks for suit in SUITS
        ]
    return [Pile("out", "out", True)] if rules.home == "pairs" else []


@dataclass(frozen=True)
class Piles:
    """Saves and card ids depend on the order of a game's piles, so it never changes."""

    rules: Rules
    columns_come_first: ClassVar[bool] = False

    @cached_property
    def piles(self) -> tuple[Pile, ...]:
        rules = self.rules
        piles = [Pile(f"p{n + 1}", "pattern") for n in range(len(self.spots))]
        if rules.stock != "none":
            piles.append(Pile("stock", "stock"))
        if rules.stock == "open":
            piles.append(Pile("open", "open"))
        if rules.stock in ("waste", "open") or rules.home == "waste":
            piles.append(Pile("waste", "waste"))
        if rules.reserve:
            piles.append(Pile("reserve", "reserve"))
        piles += (Pile(name, "cell") for name in _CELL_NAMES[: rules.cells])
        piles += _homes(rules)
        prefix = "" if rules.notation == "freecell" else "t"
        columns = [Pile(f"{prefix}{n + 1}", "column") for n in range(len(rules.columns))]
        return (*columns, *piles) if self.columns_come_first else (*piles, *columns)

    @cached_property
    def pile_index(self) -> dict[str, int]:
        return {pile.name: index for index, pile in enumerate(self.piles)}

    @cached_property
    def kinds(self) -> tuple[Kind, ...]:
        return tuple(pile.kind for pile in self.piles)

    def of_kind(self, kind: Kind) -> range:
        first = self.kinds.index(kind) if kind in self.kinds else 0
        return range(first, first + self.kinds.count(kind))

    @cached_property
    def cell_piles(self) -> range:
        return self.of_kind("cell")

    @cached_property
    def foundation_piles(self) -> range:
        return self.of_kind("foundation")

    @cached_property
    def column_piles(self) -> range:
        return self.of_kind("column")

    @cached_property
    def playing_piles(self) -> tuple[int, ...]:
        return tuple(index for index, pile in enumerate(self.piles) if not pile.home)

    @cached_property
    def tableau(self) -> range:
        return self.column_piles or self.of_kind("pattern")

    @cached_property
    def tableau_size(self) -> int:
        """In cards, as dealt."""
        return len(self.spots) + sum(map(sum, self.rules.columns))

    @cached_property
    def spots(self) -> list[tuple[int, int]]:
        """The row and the place of each card of the pattern, whose piles come first."""
        return [(row, x) for row, xs in enumerate(self.rules.pattern) for x in xs]

    @cached_property
    def covers(self) -> list[list[int]]:
        """For each card of the pattern, the piles that lie on it."""
        return [
            [n for n, spot in enumerate(self.spots) if spot in ((row + 1, x - 1), (row + 1, x + 1))]
            for row, x in self.spots
        ]

    def is_covered(self, position: Position, slot: int) -> bool:
        return any(position.piles[cover] for cover in self.covers[slot])

    def is_summit(self, index: int) -> bool:
        return self.kinds[index] == "pattern" and self.spots[index][0] == 0

    def only_changes_column(self, position: Position, move: Move) -> bool:
        """Whether a move takes the whole of a column to an empty one."""
        between_columns = move.source in self.column_piles and move.target in self.column_piles
        return between_columns and not (position.piles[move.target] or position.left_behind(move))

    def cards_in(self, position: Position, kind: Kind) -> int:
        return sum(len(position.piles[index]) for index in self.of_kind(kind))

    def base_rank(self, position: Position) -> int:
        """The one that starts a foundation."""
        if not self.rules.deals_base:
            return ACE
        started = (position.piles[home] for home in self.foundation_piles)
        return next((cards[0].rank for cards in started if cards), ACE)

    def wanted_rank(self, position: Position, foundation: int) -> int:
        """Out of range once the foundation is complete."""
        cards, step = position.piles[foundation], -1 if self.piles[foundation].descends else 1
        if not cards:
            return self.base_rank(position)
        if self.rules.deals_base:
            return cards[-1].rank % KING + 1 if len(cards) < KING else 0
        return cards[-1].rank + step

    def cards_home(self, position: Position) -> int:
        if self.rules.clears_tableau:
            return self.tableau_size - sum(len(position.piles[index]) for index in self.tableau)
        piles = zip(self.piles, position.piles, strict=True)
        return sum(len(cards) for pile, cards in piles if pile.home)

    def cards_to_win(self, position: Position) -> int:
        return self.tableau_size if self.rules.clears_tableau else sum(map(len, position.piles))

    def is_won(self, position: Position) -> bool:
        to_clear = self.tableau if self.rules.clears_tableau else self.playing_piles
        return not any(position.piles[index] for index in to_clear)
