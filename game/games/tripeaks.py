"""TriPeaks: clear three peaks onto the waste, one rank up or down at a time."""

from collections.abc import Iterator, Sequence

from game.cards import KING, numbered
from game.games.building import replaced, top_turned_up, turned
from game.games.patterns import Pattern, PatternGame
from game.layout import CARD_HEIGHT, Layout, Place
from game.rules import DRAW, Action, Move, Pile, Position, Score
from game.shuffle import OWN_DEALS, shuffled_deck

PEAKS = Pattern([(3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 19, 2), range(0, 20, 2)])
SUMMITS = range(3)
STOCK, WASTE = 28, 29
SUMMIT_BONUS = 15


def are_adjacent(rank: int, other: int) -> bool:
    return (rank - other) % KING in (1, KING - 1)


class TriPeaks(PatternGame):
    id = "tripeaks"
    title = "TriPeaks"
    tagline = "Quick chains, one rank up or down."
    how_to = "Tap a card one rank above or below the waste. Tap the stock when none fits."
    piles = (*PEAKS.piles, Pile("stock", "stock", action=DRAW.action), Pile("waste", "waste"))
    last_deal = last_extended_deal = OWN_DEALS
    pattern = PEAKS
    hides_cards = True
    taps_pick_up = True
    opening_score = 0
    action_buttons = (Action(DRAW.action, "Draw", "layers", "d"),)

    def deal(self, number: int) -> Position:
        deck = turned(tuple(numbered(shuffled_deck(number))), False)
        slots = ((deck[slot],) for slot in PEAKS.slots)
        waste, stock = turned(deck[STOCK : STOCK + 1], True), deck[:STOCK:-1]
        return self._with_free_cards_up(Position((*slots, stock, waste), number))

    @staticmethod
    def _with_free_cards_up(position: Position) -> Position:
        free = (slot for slot in PEAKS.slots if PEAKS.is_free(position, slot))
        return replaced(position, {slot: top_turned_up(position.piles[slot]) for slot in free})

    def liftable(self, position: Position, source: int) -> int:
        return int(source in PEAKS.slots and PEAKS.is_free(position, source))

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        piles = position.piles
        if self.liftable(position, source) and are_adjacent(
            piles[source][0].rank, piles[WASTE][-1].rank
        ):
            yield Move(source, WASTE)

    def actions(self, position: Position) -> Iterator[Move]:
        if position.piles[STOCK] and not self.is_won(position):
            yield DRAW

    def action_refusal(self, position: Position, action: Action) -> str:
        return "The stock is empty, and there is only one pass."

    def apply(self, position: Position, move: Move) -> Position:
        if move != DRAW:
            return self._with_free_cards_up(position.after(move))
        after = position.after(Move(STOCK, WASTE))
        return replaced(after, {WASTE: top_turned_up(after.piles[WASTE])})

    def scored(self, score: Score, position: Position, move: Move, after: Position) -> Score:
        if move == DRAW:
            return Score(score.points)
        streak = score.streak + 1
        return Score(score.points + streak + SUMMIT_BONUS * (move.source in SUMMITS), streak)

    def counters(self, position: Position) -> dict[str, int]:
        return {"Stock": len(position.piles[STOCK])}

    def tap(self, position: Position, moves: Sequence[Move]) -> Move | None:
        return next(iter(moves), None)

    def promise(self, position: Position, move: Move) -> int:
        if move == DRAW:
            return 0
        return 10 * self._chain(position, move) + PEAKS.freed_by(position, position.after(move))

    def _chain(self, position: Position, move: Move, most: int = 5) -> int:
        """The longest streak that starts here, among the cards that are face up now."""
        after = position.after(move)
        seen = (n for n in PEAKS.slots if after.piles[n] and after.piles[n][0].face_up)
        onward = (then for slot in seen for then in self.moves_from(after, slot) if most > 1)
        return 1 + max((self._chain(after, then, most - 1) for then in onward), default=0)

    def refusal(self, position: Position, source: int, cards: int, target: int | None) -> str:
        if source not in PEAKS.slots:
            return "Only cards from the peaks can be played."
        if not self.liftable(position, source):
            return "That card is still covered."
        if target not in (None, WASTE):
            return "Cards go only to the waste."
        return f"You need a card one rank above or below the {position.piles[WASTE][-1].name}."

    def layouts(self, left_handed: bool) -> tuple[Layout, ...]:
        pitch, below = 1.05, 3 * 0.62 + CARD_HEIGHT + 0.4
        stock, waste = (3.8, 5.2) if left_handed else (5.2, 3.8)
        hand = (Place(x * pitch, below, sink=1) for x in (stock, waste))
        return (
            Layout(
                (*PEAKS.places(pitch, 0.62, sink=0.13), *hand),
                pitch,
                max_stretch=1.05,
                max_spare=2.6,
            ),
        )
