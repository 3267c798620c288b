"""Scores for the states of one search."""

from collections.abc import Collection
from operator import mul

from game.coach.planners.klondike import features
from game.coach.planners.klondike.weights import Features, Weights
from game.core.cards import UNSEEN
from game.solvers.tuned.klondike.packed import DECK, Packed, State, bits, next_home, openings


class Scorer:
    def __init__(self, packed: Packed, weights: Weights) -> None:
        self._packed = packed
        self._weights = weights
        home, shown, _, talon, _ = packed.start
        buried = {card for under in packed.under.values() for card in under if card.rank != UNSEEN}
        self._unseen = DECK & ~(home | shown | talon | bits(tuple(buried)))
        # Very many states have the same columns, or the same talon.
        self._of_columns: dict[int, tuple[int, ...]] = {}
        self._of_talon: dict[int, tuple[int, ...]] = {}
        self._counts: dict[State, tuple[int, ...]] = {}

    def at_turn(self, state: State, steps: int) -> int:
        """For the state in which a plan turns its card."""
        return self._score(state, self._weights.at_turn) + self._weights.step * steps

    def later(self, state: State) -> int:
        """For a state that can be reached from there."""
        return self._score(state, self._weights.later)

    def prospects(self, states: Collection[State]) -> int:
        """For what can be done in one or another of all the states that were reached."""
        ever_home = ever_placeable = 0
        never_taken = DECK
        for home, shown, bases, talon, _ in states:
            ever_home |= home
            ever_placeable |= openings(shown, bases)[1]
            never_taken &= talon
        weights, unseen = self._weights, self._unseen
        playable = (ever_placeable | next_home(ever_home)) & unseen
        return (
            weights.turned_card_plays * playable.bit_count() // unseen.bit_count()
            + weights.never_taken * never_taken.bit_count()
            + weights.ever_home * ever_home.bit_count()
            + weights.freedom * len(states).bit_length()
        )

    def _score(self, state: State, weights: Features) -> int:
        counts = self._counts.get(state)
        if counts is None:
            _, _, bases, talon, _ = state
            if bases not in self._of_columns:
                self._of_columns[bases] = features.of_columns(self._packed, bases)
            if talon not in self._of_talon:
                self._of_talon[talon] = features.of_talon(talon)
            of_play = features.of_play(self._packed, self._unseen, state)
            counts = self._counts[state] = self._of_columns[bases] + self._of_talon[talon] + of_play
        return sum(map(mul, counts, weights))
