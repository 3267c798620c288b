"""Sends home all that it can, shifts cards to uncover more, and reshuffles when it sees nothing."""

from game.core.cards import KING
from game.core.position import Move, Position
from game.games.crescent.rules import DOWN, RESHUFFLE, TABLEAU, UP, Crescent
from game.players import Played, Random
from game.players.packed import FACES, RANK, SUIT, packed_piles

UNCOVERS_A_WANTED_CARD = 30
NEARS_A_WANTED_CARD = 10  # one more card lies on it
NOISE = 16

_NEIGHBOURS = [
    (face - RANK[face] + RANK[face] % KING + 1, face - RANK[face] + (RANK[face] - 2) % KING + 1)
    for face in FACES
]


class _Phase:
    """The play between two reshuffles."""

    def __init__(self, position: Position) -> None:
        self.piles = packed_piles(position)
        self.moves: list[Move] = []
        self._look_at_foundations()

    def _look_at_foundations(self) -> None:
        # A full foundation wants a rank that no card has.
        self._wanted = {self.piles[pile][-1] + 1: pile for pile in UP}
        self._wanted |= {self.piles[pile][-1] - 1: pile for pile in DOWN}

    def _make(self, source: int, target: int) -> None:
        self.piles[target].append(self.piles[source].pop())
        self.moves.append(Move(source, target))
        if target not in TABLEAU:
            self._look_at_foundations()

    def step(self, random: Random) -> bool:
        """Whether it found anything to do."""
        piles = self.piles
        tops = {piles[pile][-1]: pile for pile in TABLEAU if piles[pile]}
        if ready := [face for face in self._wanted if face in tops]:
            face = ready[int(random() * len(ready))]
            self._make(tops[face], self._wanted[face])
            return True
        return self._cross(tops) or self._shift(tops, random)

    def _cross(self, tops: dict[int, int]) -> bool:
        """Where a suit's foundations have met, pass cards across until one in view fits."""
        piles = self.piles
        for up, down in zip(UP, DOWN, strict=True):
            if piles[up][-1] + 1 != piles[down][-1]:
                continue
            for face in tops:
                if SUIT[face] == SUIT[piles[up][-1]] and 1 < RANK[face] < KING:
                    source, target = (down, up) if face > piles[up][-1] else (up, down)
                    while face not in self._wanted:
                        self._make(source, target)
                    return True
        return False

    def _shift(self, tops: dict[int, int], random: Random) -> bool:
        """A card leaves a neighbour only to uncover a wanted card, so none goes to and fro."""
        piles, wanted, choices = self.piles, self._wanted, []
        for source in TABLEAU:
            if len(cards := piles[source]) < 2:  # an emptied pile can never be used again
                continue
            for neighbour in _NEIGHBOURS[cards[-1]]:
                if neighbour not in tops:
                    continue
                if cards[-2] in wanted:
                    appeal = UNCOVERS_A_WANTED_CARD
                elif cards[-2] in _NEIGHBOURS[cards[-1]]:
                    continue
                else:
                    appeal = NEARS_A_WANTED_CARD * (len(cards) > 2 and cards[-3] in wanted)
                choices.append((appeal + int(random() * NOISE), source, tops[neighbour]))
        if choices:
            self._make(*max(choices)[1:])
        return bool(choices)


def play(game: Crescent, opening: Position, random: Random) -> Played:
    position, moves = opening, []
    while True:
        phase = _Phase(position)
        while phase.step(random):
            pass
        moves += phase.moves
        position = _after(position, phase.moves)
        if not any(game.actions(position)):
            return Played(moves, game.is_won(position), game.cards_home(position))
        moves.append(RESHUFFLE)
        position = game.apply(position, RESHUFFLE)


def _after(position: Position, moves: list[Move]) -> Position:
    """The real cards, for the rules to reshuffle. Much quicker than a position for each move."""
    piles = [list(pile) for pile in position.piles]
    for move in moves:
        piles[move.target].append(piles[move.source].pop())
    return position._replace(piles=tuple(map(tuple, piles)))
