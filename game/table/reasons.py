"""Why a winning route starts as it does, read from what the route does next."""

from collections.abc import Sequence

from game.cards import Card
from game.rules import Game, Move, Position
from game.table.wording import counted

# Further ahead than this, a player could not see the connection.
HORIZON = 8


def reason(game: Game, position: Position, route: Sequence[Move]) -> str:
    first = route[0]
    if first.action:
        return f"the win comes {counted(len(route) - 1, 'move')} after it"
    if len(route) == 1:
        return "wins the game"
    under = position.piles[first.source][: -first.cards]
    moved, source = position.piles[first.source][-1], game.piles[first.source]

    homed: list[Card] = []  # buried here now, and soon to go home
    others: list[str] = []
    now = game.apply(position, first)
    for move in route[1 : 1 + HORIZON]:
        if move.action:
            break
        card, target = now.moved_card(move), now.piles[move.target]
        goes_home = game.piles[move.target].home
        if card in under and goes_home:
            homed.append(card)
        elif under and card == under[-1]:
            others.append(f"uncovers the {card.name}")
        elif target and target[-1] == moved and move.target == first.target:
            others.append(f"{'lets' if goes_home else 'gives'} the {card.name} " + _then(goes_home))
        elif not target and move.target == first.source:
            others.append(f"clears {source.label} for the {card.name}")
        now = game.apply(now, move)

    if homed:
        return f"{'frees' if homed[0] == under[-1] else 'digs towards'} the {homed[0].name}"
    if others:
        return others[0]
    if not under:
        return f"empties {source.label}"
    return f"starts a win in {counted(len(route), 'move')}"


def _then(goes_home: bool) -> str:
    return "follow it" if goes_home else "a place to go"
