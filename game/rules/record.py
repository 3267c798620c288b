"""A game's rules as data. docs/adding-a-game.md has examples."""

from typing import Literal, NamedTuple

from game.core.shuffle import OWN_DEALS

Builds = Literal["alternate_colours", "suit", "any_suit"]
Lifts = Literal[
    "card",
    "run",
    "run_in_suit",
    "run_by_cells",  # as many as could move one by one, by way of the empty cells and columns
    "face_up",  # any face-up card, with whatever lies on it
]
Home = Literal[
    "foundations",  # up in suit from the ace, or from a base that is dealt
    "both_ways",  # up from an ace and down from a king; where a suit's two meet, a card may cross
    "runs",  # from king to ace in one suit, which leave by themselves
    "waste",  # the only pile that is built on; the game is won when the tableau is clear
    "pairs",  # that add up to 13, or a king alone; won likewise
]
Stock = Literal[
    "none",
    "waste",
    "open",  # to the waste, but its next card lies face up and is in play
    "row",  # a card to each column, if none is empty
    "row_over_spaces",
]
NotationStyle = Literal[
    "counted",  # t3-t7, and t3-t7x4 for four cards
    "counted_into_spaces",
    "uncounted",  # for rules under which the two piles always settle the number
    "freecell",  # 37, 3a, 3h and 26v4. It has no move for a column's only card to an empty one
]


class Rules(NamedTuple):
    # The deal. What is left of the deck is the stock.
    columns: tuple[tuple[int, int], ...] = ()  # how many cards each gets face down, and face up
    pattern: tuple[tuple[int, ...], ...] = ()  # rows of overlapping cards, at so many half cards
    hides_covered: bool = False  # whether a card of the pattern is face down until it is free
    decks: int = 1
    suits: int = 4  # 1, 2 or 4
    starts_home: str = ""  # cards, such as "AS AH"
    deals_base: bool = False  # whether one card is dealt home, where all then start at its rank
    kings_deepest: bool = False  # whether they sink to the bottom of their columns
    reserve: int = 0  # cards, of which the top one is in play and fills any empty column at once
    cells: int = 0  # up to 8
    dealt_to_cells: tuple[int, ...] = ()  # counted from 0
    shuffle: Literal["own", "microsoft"] = "own"
    deals_from: Literal["left", "right"] = "left"  # from the right, the face-down cards go first
    last_deal: int = OWN_DEALS  # New game draws from 1 to this
    last_extended_deal: int = OWN_DEALS  # links and commands reach this far
    # The play.
    builds: Builds = "alternate_colours"  # one rank down
    either_way: bool = False  # or one rank up
    wraps: bool = False  # whether a king and an ace are neighbours
    lifts: Lifts = "run"
    spaces: Literal["any", "kings", "nothing"] = "any"  # what an empty column takes
    home: Home = "foundations"
    comes_back: bool = False  # from a foundation to a column
    stock: Stock = "none"
    draw: int = 1  # cards turned at a time
    passes: int | None = 1  # through the stock; None for no limit
    reshuffles: int = 0  # a game that has any says what one does, in a class of its own
    scoring: Literal["none", "klondike", "vegas", "spider", "streaks"] = "none"
    notation: NotationStyle = "counted"

    @property
    def deals_rows(self) -> bool:
        return self.stock in ("row", "row_over_spaces")

    @property
    def most_redeals(self) -> int:
        """That a position counts."""
        return self.reshuffles + (self.passes or 1) - 1

    @property
    def hides_in_columns(self) -> bool:
        return any(down for down, _up in self.columns)

    @property
    def clears_tableau(self) -> bool:
        """Whether that is all that it takes to win."""
        return self.home in ("waste", "pairs")


def face_up(*sizes: int) -> tuple[tuple[int, int], ...]:
    """Columns of these sizes, with no card face down."""
    return tuple((0, size) for size in sizes)
