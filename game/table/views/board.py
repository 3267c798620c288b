"""The board as the page sees it: cards, where they lie, and everything that can be done to them."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby

from game.core.cards import KING, card_label
from game.core.cards import Card as Face
from game.core.messages import NOTHING
from game.core.position import Cards, Move, Position
from game.games import variant_of
from game.games.variant import Variant
from game.look import pictures
from game.look.layout import Layout, PileSettings
from game.rules.game import Game
from game.table.kept_draft import BLANK_FACE
from game.table.protocol import (
    Arrow,
    ArrowKind,
    Card,
    Drawing,
    Gesture,
    Grab,
    Highlight,
    KeyHelp,
    Pile,
)

HINT_SECONDS = 6


def moves_of(game: Game, position: Position, source: int, cards: int) -> list[Move]:
    return [move for move in game.moves_from(position, source) if move.cards == cards]


def first_into(moves: Iterable[Move], targets: Container[int]) -> Move | None:
    return next((move for move in moves if move.target in targets), None)


# Several parts of a view ask.
@lru_cache(maxsize=1)
def moves_by_pile(game: Game, position: Position) -> list[list[Move]]:
    return [list(game.moves_from(position, source)) for source in range(len(position.piles))]


def piles(variant: Variant, position: Position) -> list[Pile]:
    game, pieces, shown = variant.game, sum(map(len, position.piles)), []
    for index, cards in enumerate(position.piles):
        covered = (
            bool(cards) and game.kinds[index] == "pattern" and not game.liftable(position, index)
        )
        mark = variant.presentation.mark(position, index)
        shown.append(_pile(variant, index, cards, pieces, covered, mark))
    return shown


# A move changes two piles or so, and the rest need no work.
@lru_cache(maxsize=128)
def _pile(
    variant: Variant, index: int, cards: Cards, pieces: int, covered: bool, mark: str
) -> Pile:
    pile, look = variant.game.piles[index], variant.presentation.piles[index]
    piece = variant.presentation.piece
    return {
        "name": pile.name,
        "home": pile.home,
        "label": look.label,
        "mark": mark,
        "caption": look.caption,
        "action": look.action,
        "key": look.key,
        "vanishes": look.vanishes,
        "count": -(-len(cards) // look.counted_by) if look.counted_by else 0,
        "covered": covered,
        "implied": [] if pile.home else _implied(cards),
        "stacks_up": look.stacks_up,
        "cards": [
            Card(id=card.id, face=_face(card), name=card_label(card), piece=piece(card, pieces))
            for card in cards
        ],
    }


def _face(card: Face) -> str:
    return BLANK_FACE if card.face_up and not card.rank else card.face


def _implied(cards: Cards) -> list[int]:
    def lies_between(under: Face, card: Face, over: Face) -> bool:
        steps = {(card.rank - under.rank) % KING, (over.rank - card.rank) % KING}
        return under.face_up and under.suit == card.suit == over.suit and steps in ({1}, {KING - 1})

    return [n for n in range(1, len(cards) - 1) if lies_between(*cards[n - 1 : n + 2])]


def grabs(
    variant: Variant, position: Position, taps_move: bool, *, asks_where: bool = False
) -> dict[int, Grab]:
    """By the id of each card that can be picked up. If it `asks_where`, a tap chooses no place for
    a card that has several."""
    game, presentation = variant.game, variant.presentation
    names, shortcuts = [pile.name for pile in game.piles], presentation.shortcuts
    taps_pick_up = not variant.advice.taps_build  # so Enter is a tap too
    found: dict[int, Grab] = {}
    for source, moves in enumerate(moves_by_pile(game, position)):
        for cards in range(1, game.liftable(position, source) + 1):
            own = [move for move in moves if move.cards == cards]
            tapped = variant.advice.tap(position, own)
            # A card that can go nowhere is sent, so that the refusal says why.
            has_choice = tapped is None and bool(own or game.can_go_in_circles)
            lifts = not taps_move or (taps_pick_up and has_choice) or (asks_where and len(own) > 1)
            tap: Gesture = "lift" if lifts else "send"
            press: Gesture = tap if taps_pick_up else "lift"
            # Where every tap only picks up, a double click has to place the card.
            placed = tapped or (own[0] if own and taps_pick_up and not taps_move else None)
            homes = [names[move.target] for move in own if game.piles[move.target].home]
            found[position.piles[source][-cards].id] = {
                "drops": {names[move.target]: game.notation(position, move) for move in own},
                "tap": tap,
                "press": press,
                "choose": "lift" if len(own) > 1 else press,
                "tap_to": names[placed.target] if placed else "",
                "home": homes[0] if len(homes) == 1 else "",
                "keys": {
                    shortcut.key: names[move.target]
                    for shortcut in shortcuts
                    if (move := first_into(own, shortcut.targets))
                },
            }
    return found


@cache
def jumps(variant: Variant) -> list[KeyHelp]:
    """The keys that lead to piles, a row for each kind of pile."""
    rows: list[KeyHelp] = []
    keyed = (look for look in variant.presentation.piles if look.key)
    for _english, group in groupby(keyed, lambda look: look.key_help.english):
        looks = list(group)
        first, last = looks[0].key, [*dict.fromkeys(look.key for look in looks)][-1]
        rows.append(
            {"key": first if first == last else f"{first}–{last}", "help": looks[0].key_help}
        )
    return rows


@cache
def layouts(
    variant: Variant, settings: PileSettings, *, beside_pad: bool = False
) -> tuple[Layout, ...]:
    """Where columns lie in several rows, the pad would fold away the cards that are entered. So
    there the cards grow smaller instead."""
    usual, columns = variant.presentation.layouts(settings), variant.game.column_piles

    def has_rows(layout: Layout) -> bool:
        return len({layout.places[column].y for column in columns}) > 1

    return tuple(replace(each, give=0) if beside_pad and has_rows(each) else each for each in usual)


def drawing(game: Game, position: Position) -> Drawing:
    picture = pictures.table(variant_of(game).presentation, position)
    return {"box": picture.view_box, "shapes": picture.shapes}


def arrow(variant: Variant, position: Position, kind: ArrowKind, move: Move) -> Arrow:
    lit = highlight(variant, position, move)
    label = variant.presentation.button(move.action).label if move.action else NOTHING
    return Arrow(kind=kind, cards=lit["cards"], pile=lit["pile"], label=label)


def highlight(
    variant: Variant, position: Position, move: Move, marked: Sequence[int] = ()
) -> Highlight:
    game = variant.game
    if move.action:
        looks = zip(game.piles, variant.presentation.piles, strict=True)
        pile = next((pile.name for pile, look in looks if look.action == move.action), "")
    else:
        pile = game.piles[move.target].name
    return {
        "move": game.notation(position, move),
        "cards": position.carried(move),
        "pile": pile,
        "marked": list(marked),
        "seconds": HINT_SECONDS,
    }
