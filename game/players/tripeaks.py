"""Takes a card whenever it can, and prefers one that another card in view can follow."""

from game.core.cards import KING
from game.core.position import DRAW, Move, Position
from game.games.tripeaks.rules import PEAKS, STOCK, WASTE, TriPeaks, are_adjacent
from game.players import Played, Random
from game.players.patterns import Clearing

CAN_BE_FOLLOWED = 6
NOISE = 10

_RANKS = range(KING + 1)
_ADJACENT = [{other for other in _RANKS if are_adjacent(rank, other)} for rank in _RANKS]


def play(game: TriPeaks, opening: Position, random: Random) -> Played:
    ranks = [opening.piles[slot][0].rank for slot in PEAKS.slots]
    stock = [card.rank for card in opening.piles[STOCK]]
    peaks = Clearing(PEAKS)
    free = peaks.free
    playable = _ADJACENT[opening.piles[WASTE][-1].rank]
    moves = []

    def appeal(slot: int) -> int:
        followed = any(ranks[other] in _ADJACENT[ranks[slot]] for other in free)
        return CAN_BE_FOLLOWED * followed + int(random() * NOISE)

    while free:
        if choices := [slot for slot in free if ranks[slot] in playable]:
            taken = max(choices, key=appeal) if len(choices) > 1 else choices[0]
            moves.append(Move(taken, WASTE))
            peaks.take(taken)
            playable = _ADJACENT[ranks[taken]]
        elif stock:
            moves.append(DRAW)
            playable = _ADJACENT[stock.pop()]
        else:
            break
    return Played(moves, not free, peaks.cleared)
