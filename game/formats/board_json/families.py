"""What a board of each family may leave unsaid, and what must hold of it.

A board need not be one that a deal leads to. But the rules, solvers and planners take some things
for granted, and a board that breaks one of them is refused.
"""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from typing import Any, NamedTuple

from game.core.cards import ACE, DISC, KING, SUITS, Card
from game.core.position import Position
from game.formats.board_json import checks
from game.formats.board_json.checks import refusal
from game.games.building import Foundations, builds_on, follows_in_suit, replaced, turned
from game.games.crescent import rules as crescent
from game.games.freecell.rules import FreeCell
from game.games.hanoi import rules as hanoi
from game.games.klondike import rules as klondike
from game.games.pyramid import rules as pyramid
from game.games.spider import rules as spider
from game.games.tripeaks import rules as tripeaks
from game.rules.game import Game
from game.rules.seen import deck


class Family(NamedTuple):
    """Each function takes its own family's class of rules."""

    check: Callable[[Any, Position], None]
    complete: Callable[[Any, Position], Position] = lambda game, written: written
    most_redeals: Callable[[Any], int] = lambda game: 0
    check_pieces: Callable[[Any, Position], None] = checks.check_deck


def _ace_to_king(suit: str) -> list[Card]:
    return [Card(rank, suit) for rank in range(ACE, KING + 1)]


def _face_down(position: Position, *piles: int) -> Position:
    return replaced(position, {pile: turned(position.piles[pile], False) for pile in piles})


def _check_homes(game: Game, position: Position, homes: Foundations) -> None:
    for suit, index in homes.of.items():
        checks.check_foundation(game, position, index, _ace_to_king(suit))


def _check_freecell(game: FreeCell, position: Position) -> None:
    checks.check_face_up(game, position, range(len(game.piles)))
    checks.check_single(game, position, game.cell_piles)
    _check_homes(game, position, game.homes)


def _check_crescent(game: crescent.Crescent, position: Position) -> None:
    checks.check_face_up(game, position, range(len(game.piles)))
    for suit, (up, down) in crescent.FOUNDATIONS_OF.items():
        for index, order in ((up, _ace_to_king(suit)), (down, _ace_to_king(suit)[::-1])):
            if not position.piles[index]:
                name = game.piles[index].name
                raise refusal(f"Foundation {name} is empty, but it always has its {order[0].face}.")
            checks.check_foundation(game, position, index, order)


def _check_klondike(game: klondike.Klondike, position: Position) -> None:
    checks.check_face_up(game, position, (klondike.WASTE, *klondike.FOUNDATIONS))
    _check_homes(game, position, klondike.HOMES)
    for index in klondike.COLUMNS:
        checks.check_column(game, position, index)
        for under, card in pairwise(position.piles[index]):
            if under.face_up and not builds_on(card, under):
                raise refusal(
                    f"Pile {game.piles[index].name} has {card.face} on {under.face}, but a "
                    "column's face-up cards go down in alternate colours. "
                    "Write face-down cards in lower case."
                )


def _complete_spider(game: spider.Spider, written: Position) -> Position:
    """Whole runs that are left out are home. A run that is home may be listed from either end."""
    piles, missing = written.piles, deck(game) - checks.faces_in(written)
    homes = {n: piles[n][::-1] for n in spider.FOUNDATIONS if piles[n] and piles[n][0].rank == KING}
    empty = [home for home in spider.FOUNDATIONS if not piles[home]]
    for suit in SUITS:
        run = Counter((card.rank, suit) for card in _ace_to_king(suit))
        while empty and run <= missing:
            missing -= run
            homes[empty.pop(0)] = tuple(_ace_to_king(suit))
    return _face_down(replaced(written, homes), spider.STOCK)


def _check_spider(game: spider.Spider, position: Position) -> None:
    checks.check_face_up(game, position, spider.FOUNDATIONS)
    for index in spider.FOUNDATIONS:
        if (pile := position.piles[index]) and list(pile) != _ace_to_king(pile[0].suit):
            name = game.piles[index].name
            raise refusal(
                f"Foundation {name} must be empty, or one suit in order from ace to king."
            )
    if (count := len(position.piles[spider.STOCK])) % len(spider.COLUMNS):
        raise refusal(f"The stock is dealt in rows of ten, so its size cannot be {count}.")
    for index in spider.COLUMNS:
        checks.check_column(game, position, index)
        run = 1
        for under, card in pairwise(position.piles[index]):
            run = run + 1 if under.face_up and follows_in_suit(card, under) else 1
            if run == KING:
                raise refusal(
                    f"Pile {game.piles[index].name} has a whole run from king to ace, "
                    "which would have gone home. Leave it out."
                )


def _complete_tripeaks(game: tripeaks.TriPeaks, written: Position) -> Position:
    covered = (slot for slot in game.pattern.slots if not game.pattern.is_free(written, slot))
    return _face_down(written, tripeaks.STOCK, *covered)


def _check_tripeaks(game: tripeaks.TriPeaks, position: Position) -> None:
    checks.check_pattern(game, position)
    free = (slot for slot in game.pattern.slots if game.pattern.is_free(position, slot))
    checks.check_face_up(game, position, (*free, tripeaks.WASTE))
    if not position.piles[tripeaks.WASTE]:
        raise refusal("The waste is empty, but it always has a card to play on.")


def _complete_pyramid(game: pyramid.Pyramid, written: Position) -> Position:
    return pyramid.refilled(_face_down(written, pyramid.STOCK))


def _check_pyramid(game: pyramid.Pyramid, position: Position) -> None:
    checks.check_pattern(game, position)
    checks.check_single(game, position, [pyramid.OPEN])
    checks.check_face_up(game, position, (*pyramid.PLAYABLE, pyramid.OUT))
    count = sum(len(position.piles[n]) for n in (pyramid.STOCK, pyramid.OPEN, pyramid.WASTE))
    if count > (dealt := deck(game).total() - len(game.pattern.slots)):
        raise refusal(
            f"The piles stock, open and waste hold {dealt} cards at most, not {count}. "
            "List the cards that have been taken in the pile called out."
        )


def _check_discs(game: hanoi.Hanoi, position: Position) -> None:
    discs = sorted(checks.faces_in(position).elements())
    if len(discs) not in hanoi.TOWERS or discs != [(n + 1, DISC) for n in range(len(discs))]:
        raise refusal("The board must have 3 to 10 discs, each once: AO, 2O, 3O and so on.")


def _check_hanoi(game: hanoi.Hanoi, position: Position) -> None:
    checks.check_face_up(game, position, hanoi.PEGS)
    for peg, discs in zip(game.piles, position.piles, strict=True):
        for under, disc in pairwise(discs):
            if disc.rank > under.rank:
                raise refusal(f"Pile {peg.name} has {disc.face} on the smaller {under.face}.")


FAMILIES: dict[type[Game], Family] = {
    FreeCell: Family(_check_freecell),
    hanoi.Hanoi: Family(_check_hanoi, check_pieces=_check_discs),
    crescent.Crescent: Family(_check_crescent, most_redeals=lambda game: game.reshuffles),
    klondike.Klondike: Family(
        _check_klondike,
        lambda game, written: _face_down(written, klondike.STOCK),
        lambda game: (game.passes or 1) - 1,
    ),
    spider.Spider: Family(_check_spider, _complete_spider),
    tripeaks.TriPeaks: Family(_check_tripeaks, _complete_tripeaks),
    pyramid.Pyramid: Family(_check_pyramid, _complete_pyramid, lambda game: game.passes - 1),
}
