"""The stock and the waste as one pile: the redeals used, how many cards are in the waste, and then
all the cards in the order that they are drawn.

A draw changes nothing on the table, so it can always wait until its card is played. The search
therefore never draws for its own sake: it takes any card that draws can reach, in one step.
"""

from typing import NamedTuple

from game.core.position import Position
from game.rules.game import Game
from game.rules.record import Rules
from game.solvers.general.cards import BLANK, number


class Take(NamedTuple):
    card: int  # or BLANK, where the draws end at a card that has not been seen
    draws: int
    left: bytes
    drawn_to: bytes  # the talon just before it is taken


def packed(game: Game, position: Position) -> bytes:
    stock = position.piles[game.pile_index["stock"]]
    waste = [card for pile in game.of_kind("waste") for card in position.piles[pile]]
    return bytes([position.redeals, len(waste), *map(number, (*waste, *reversed(stock)))])


def cards_in(talon: bytes) -> bytes:
    return talon[2:]


def shows_blank(talon: bytes) -> bool:
    """Only the waste of a position that was entered has unseen cards to uncover."""
    return talon[1] > 0 and talon[1 + talon[1]] == BLANK


def without_row(talon: bytes, columns: int) -> bytes:
    return talon[:2] + talon[2 + columns :]


def to_be_drawn(rules: Rules, talon: bytes) -> int:
    """Over all the passes that are left, if none were taken. 0 where there is no limit."""
    if rules.passes is None:
        return 0
    return (rules.passes - talon[0]) * (len(talon) - 2) - talon[1]


def buried(rules: Rules, talon: bytes) -> bytes:
    """The waste in the last pass, which is a column that gives up its cards only from the top."""
    return talon[2 : 2 + talon[1]] if talon[0] + 1 == rules.passes else b""


def takes(rules: Rules, talon: bytes) -> list[Take]:
    """Each card at its first coming up: a later one leaves the same cards, and fewer passes."""
    redeals, drawn, cards = talon[0], talon[1], talon[2:]
    found: list[Take] = []
    met, draws, blank = set(), 0, cards.find(BLANK, drawn)
    while drawn not in met:
        met.add(drawn)
        if 0 <= blank < drawn or (drawn and cards[drawn - 1] == BLANK):
            return [*found, Take(BLANK, draws, b"", b"")]
        if drawn:
            left = bytes([redeals, drawn - 1]) + cards[: drawn - 1] + cards[drawn:]
            found.append(Take(cards[drawn - 1], draws, left, bytes([redeals, drawn]) + cards))
        if drawn < len(cards):
            drawn = min(drawn + rules.draw, len(cards))
        elif rules.passes is None or redeals + 1 < rules.passes:
            redeals, drawn, blank = redeals + (rules.passes is not None), 0, cards.find(BLANK)
        draws += 1
    return found


def key(rules: Rules, talon: bytes) -> tuple[bytes, bytes]:
    """What tells it from other talons, and its time. Of two with one key, the earlier can draw on
    until it is as good as the later, so the later need not be searched."""
    if talon[1] % rules.draw and talon[1] < len(talon) - 2:
        return talon[1:], talon[:1]
    return b"\0" + talon[2:], talon[:2] if rules.passes else b""
