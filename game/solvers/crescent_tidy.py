"""Cuts the aimless moves out of a Crescent route, since hints show it to a player."""

from collections.abc import Sequence
from typing import NamedTuple

from game.solvers.crescent_packed import HOME, NEIGHBOURS, State, Step
from game.solvers.search import Search


class Play(NamedTuple):
    """A step told by its cards, so that it keeps its meaning when earlier steps are cut."""

    card: int
    onto: int  # a card, or HOME
    source: int
    target: int


# Here a card also carries its starting place above its low byte, which tells twins apart.
FACE = 0xFF
Piles = list[list[int]]


def _replayed(piles: Piles, plays: Sequence[Play]) -> list[Play] | None:
    """Make the plays that still can be made; None if a card then fails to get home."""
    showing = {pile[-1]: index for index, pile in enumerate(piles) if pile}
    made = []
    for card, onto, _, target in plays:
        source = showing.get(card)
        if onto == HOME:
            if source is None:
                return None
            del showing[card]
        else:
            if onto in showing:
                target = showing[onto]
            elif piles[target] and piles[target][-1] & FACE in NEIGHBOURS[card & FACE]:
                onto = piles[target][-1]
            else:
                continue
            if source is None:
                continue
            del showing[onto]
            showing[card] = target
            piles[target].append(card)
        piles[source].pop()
        if piles[source]:
            showing[piles[source][-1]] = source
        made.append(Play(card, onto, source, target))
    return made


def _faces(piles: Piles) -> list[list[int]]:
    return [[card & FACE for card in pile] for pile in piles]


def tidy(start: State, steps: Sequence[Step], *, keep_tableau: bool) -> Search[list[Step]]:
    """Steps that bring the same cards home, of which no tableau move can be left out."""
    opening = [
        [(index * 256 + depth) << 8 | card for depth, card in enumerate(pile)]
        for index, pile in enumerate(start[0])
    ]
    ending, plays = [pile.copy() for pile in opening], []
    for source, target in steps:
        card = ending[source].pop()
        plays.append(Play(card, HOME if target == HOME else ending[target][-1], source, target))
        if target != HOME:
            ending[target].append(card)
    while True:
        length, at, now = len(plays), 0, [pile.copy() for pile in opening]
        while at < len(plays):
            if plays[at].onto != HOME:
                yield
                trial = [pile.copy() for pile in now]
                rest = _replayed(trial, plays[at + 1 :])
                if rest is not None and (not keep_tableau or _faces(trial) == _faces(ending)):
                    plays[at:] = rest
                    continue
            card = now[plays[at].source].pop()
            if plays[at].onto != HOME:
                now[plays[at].target].append(card)
            at += 1
        if len(plays) == length:
            return [(play.source, play.target) for play in plays]
