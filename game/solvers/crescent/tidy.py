"""Turns a Crescent plan into the game's moves, without the aimless ones: hints show these."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from game.games.crescent import FOUNDATIONS_OF, RESHUFFLE, UP, Crescent, wanted_rank
from game.rules import Move, Position
from game.solvers.crescent.packed import CARDS, HOME, NEIGHBOURS, Plan
from game.solvers.search import PAUSE, Search

# Here a card also carries its starting place above its low byte, which tells twins apart.
FACE = 0xFF
Piles = list[list[int]]


class Play(NamedTuple):
    """A step told by its cards, so that it keeps its meaning when earlier steps are cut."""

    card: int
    onto: int  # a card, or HOME
    source: int
    target: int


REDEAL = Play(0, 0, 0, 0)


def _copy(piles: Piles) -> Piles:
    return [pile.copy() for pile in piles]


def _showing(piles: Piles) -> dict[int, int]:
    return {pile[-1]: index for index, pile in enumerate(piles) if pile}


def _make(piles: Piles, play: Play) -> None:
    if play is REDEAL:  # the classic one: no card can be followed through a true shuffle
        piles[:] = [pile[1:] + pile[:1] for pile in piles]
    elif play.target == HOME:
        piles[play.source].pop()
    else:
        piles[play.target].append(piles[play.source].pop())


def _told(phases: Plan) -> tuple[Piles, list[Play]]:
    """The opening piles and the plays of one phase, or of classic phases in a row."""
    (tableau, _), _ = phases[0]
    opening = [
        [index << 16 | depth << 8 | card for depth, card in enumerate(pile)]
        for index, pile in enumerate(tableau)
    ]
    piles, plays = _copy(opening), []
    for number, (_, steps) in enumerate(phases):
        if number:
            plays.append(REDEAL)
            _make(piles, REDEAL)
        for source, target in steps:
            onto = HOME if target == HOME else piles[target][-1]
            plays.append(Play(piles[source][-1], onto, source, target))
            _make(piles, plays[-1])
    return opening, plays


def _replayed(piles: Piles, plays: Sequence[Play]) -> list[Play] | None:
    """The plays that can still be made from here; None if a card then fails to get home."""
    piles, made = _copy(piles), []
    showing = _showing(piles)
    for play in plays:
        if play is not REDEAL:
            card, onto, _, target = play
            if card not in showing:
                if onto == HOME:
                    return None
                continue
            if onto in showing:
                target = showing[onto]
            elif onto != HOME:
                # The card that it went on is elsewhere now, but any neighbour may do as well.
                onto = next((c for c in showing if c & FACE in NEIGHBOURS[card & FACE]), 0)
                if not onto:
                    continue
                target = showing[onto]
            play = Play(card, onto, showing[card], target)
        _make(piles, play)
        showing = _showing(piles)
        made.append(play)
    return made


def _trimmed(opening: Piles, plays: list[Play]) -> Search[list[Play]]:
    """Leave out each tableau move in turn, for good if the same cards still get home.

    Moves that needed the missing one drop out with it, so a whole detour goes at once.
    """
    while True:
        before, at, piles = len(plays), 0, _copy(opening)
        while at < len(plays):
            if plays[at] is not REDEAL and plays[at].target != HOME:
                yield PAUSE
                rest = _replayed(piles, plays[at + 1 :])
                if rest is not None:
                    plays[at:] = rest
                    continue
            _make(piles, plays[at])
            at += 1
        if len(plays) == before:
            return plays


def _moves_home(position: Position, source: int, later: Sequence[Play]) -> list[Move]:
    """Send a pile's top card home with the fewest crossings, now and in the `later` plays."""
    card = position.piles[source][-1]
    up, down = FOUNDATIONS_OF[card.suit]
    to_up = card.rank - wanted_rank(position, up)
    to_down = wanted_rank(position, down) - card.rank
    if to_up == to_down == 0:
        # This card makes the foundations meet. It goes on the side where it need not cross.
        going_home = (CARDS[play.card & FACE] for play in later if play.target == HOME)
        following = next(other for other in going_home if other.suit == card.suit)
        return [Move(source, up if following.rank > card.rank else down)]
    if to_up == 0 or to_down == 0:
        return [Move(source, up if to_up == 0 else down)]
    if to_up > 0:
        return [*[Move(down, up)] * to_up, Move(source, up)]
    return [*[Move(up, down)] * to_down, Move(source, down)]


def _nearer_play(crossing: Move, plays: Sequence[Play]) -> int | None:
    """Which later play could come before the first and so save a crossing, if any.

    It sends home the next rank towards where the foundations meet, from a pile that nothing
    touches in between. The first play's card then follows it, on the other foundation.
    """
    face = (plays[0].card & FACE) + (-1 if crossing.target in UP else 1)
    touched: set[int] = set()
    for at, play in enumerate(takewhile(lambda play: play is not REDEAL, plays)):
        if play.target == HOME and play.card & FACE == face:
            return None if play.source in touched else at
        touched |= {play.source, play.target}
    return None


def tidy_route(game: Crescent, position: Position, plan: Plan) -> Search[tuple[Move, ...]]:
    # A true shuffle forgets the tableau, so each phase is trimmed alone. A classic one does not.
    stretches = [plan] if game.classic else [[phase] for phase in plan]
    plays: list[Play] = []
    for number, phases in enumerate(stretches):
        if number:
            plays.append(REDEAL)
        plays += yield from _trimmed(*_told(phases))
    route: list[Move] = []
    while plays:
        play = plays[0]
        if play is REDEAL:
            yield PAUSE
            moves = [RESHUFFLE]
        elif play.target == HOME:
            moves = _moves_home(position, play.source, plays[1:])
            if len(moves) > 1 and (nearer := _nearer_play(moves[0], plays)):
                plays.insert(0, plays.pop(nearer))
                continue
        else:
            moves = [Move(play.source, play.target)]
        for move in moves:
            position = game.apply(position, move)
        route += moves
        del plays[0]
    return tuple(route)
