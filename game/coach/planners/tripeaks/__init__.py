"""The TriPeaks planner. docs/solvers.md has the method.

It searches every way to play out the present streak, over a sample of the cards that the streak
could turn up, and takes the one that leaves the best chance of a win.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.coach.planners.plans import Plans
from game.coach.planners.tripeaks.chance import COVERS, NEIGHBOURS, ONE, Chances, Counts, Free
from game.coach.planners.tripeaks.weights import Weights
from game.core.cards import ACE, KING
from game.core.position import DRAW, Move, Position
from game.core.shuffle import shuffled
from game.games.tripeaks import TRIPEAKS
from game.rules.game import Game
from game.rules.unknown import unseen_faces
from game.solvers.search import EXPANDED, Search
from game.weights import weights_of

# The first cards share this. Once one has used its share, its streaks go on in one way only.
POSITION_LIMIT = 5_000
NEARLY_AS_GOOD = ONE // 50
MOST_LINES = 3
WASTE = TRIPEAKS.pile_index["waste"]


class _Table(NamedTuple):
    left: int  # a bit for each card in the peaks
    free: Free
    in_play: Counts  # the cards of each rank that are not on the waste


class _Choice(NamedTuple):
    total: int  # the chance of a win, summed over the samples
    slots: tuple[int, ...]  # to play, as far as the first that turns up a card


@lru_cache(maxsize=1 << 12)
def _turned_up(left: int, slot: int) -> list[int]:
    """The slots whose cards turn up when this one is played."""
    return [under for under in TRIPEAKS.tableau if left & COVERS[under] == 1 << slot]


def _may_stop(table: _Table, places: list[int]) -> bool:
    """A card may be held back, to link a later streak. That seldom beats turning one up."""
    return not any(_turned_up(table.left, table.free[place][0]) for place in places)


class _Streaks:
    """A sample is a place in one shuffled ring of the unseen ranks: cards turn up in the ring's
    order from there, wherever they lie. With every place as a sample, the first card has its
    exact odds, and rival moves meet the same luck, so that few samples can tell them apart."""

    def __init__(self, unseen: list[int], stock: int, weights: Weights) -> None:
        self.samples = range(max(1, len(unseen)))
        self._ring = shuffled(unseen, stock) * 2
        self._chances = Chances(weights, stock)
        self._holding_back = weights.holding_back
        self._known: dict[_Table, int] = {}
        self.positions_left = 0

    def stop(self, table: _Table, samples: Sequence[int], *, holding_back: bool) -> _Choice:
        chance = self._known.get(table)
        if chance is None:
            chance = self._known[table] = self._chances.of(*table)
        return _Choice((chance - self._holding_back * holding_back) * len(samples), ())

    def play(self, table: _Table, place: int, samples: Sequence[int]) -> Search[_Choice]:
        """Play the free card at this place, and then go on in the best way."""
        yield EXPANDED
        left, free, in_play = table
        slot, rank = free[place]
        turned = _turned_up(left, slot)
        left ^= 1 << slot
        free = free[:place] + free[place + 1 :]
        in_play = (*in_play[:rank], in_play[rank] - 1, *in_play[rank + 1 :])
        # Samples that look alike so far stay together, and so have to go on in the same way.
        alike: dict[Free, list[int]] = defaultdict(list)
        for sample in samples:
            faces = tuple(zip(turned, self._ring[sample : sample + len(turned)], strict=True))
            alike[faces].append(sample + len(turned))
        total, fitting = 0, NEIGHBOURS[rank]
        for faces, group in alike.items():
            self.positions_left -= 1
            after = _Table(left, tuple(sorted(free + faces)), in_play)
            places = [n for n, (_, other) in enumerate(after.free) if other in fitting]
            choices = []
            if _may_stop(after, places):
                choices.append(self.stop(after, group, holding_back=bool(places)))
            for onward in places if self.positions_left > 0 else places[:1]:
                choices.append((yield from self.play(after, onward, group)))
            best = max(choices)
            total += best.total
        return _Choice(total, (slot,) if turned else (slot, *best.slots))


def plan(game: Game, seen: Position, weights: Weights | None = None) -> Search[Plans]:
    legal = list(game.legal_moves(seen))
    if len(legal) < 2:
        return Plans(tuple((move,) for move in legal), lost=game.is_stuck(seen))
    cards = {slot: card for slot in TRIPEAKS.tableau for card in seen.piles[slot]}
    free = tuple((slot, card.rank - ACE) for slot, card in cards.items() if card.face_up)
    unseen = [card.rank - ACE for card in unseen_faces(game, seen)]
    ranks = unseen + [rank for _, rank in free]
    table = _Table(sum(1 << slot for slot in cards), free, tuple(map(ranks.count, range(KING))))
    places = [place for place, (slot, _) in enumerate(free) if Move(slot, WASTE) in legal]
    if len(places) == 1 and not _may_stop(table, places):
        return Plans(((Move(free[places[0]][0], WASTE),),))
    streaks = _Streaks(unseen, game.cards_in(seen, "stock"), weights or weights_for(game))

    choices = []
    for place in places:
        streaks.positions_left = POSITION_LIMIT // len(places)
        choices.append((yield from streaks.play(table, place, streaks.samples)))
    if DRAW in legal and _may_stop(table, places):
        choices.append(streaks.stop(table, streaks.samples, holding_back=True))
    best, *others = sorted(choices, reverse=True)
    enough = best.total - NEARLY_AS_GOOD * len(streaks.samples)
    # A draw that leaves a card unplayed is advice only where it is the best there is.
    good = [best, *(other for other in others if other.slots and other.total >= enough)]
    lines = (tuple(Move(slot, WASTE) for slot in choice.slots) or (DRAW,) for choice in good)
    return Plans(tuple(lines)[:MOST_LINES])


def weights_for(game: Game) -> Weights:
    return weights_of(game, "hints", Weights)
