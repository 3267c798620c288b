"""Crescent: two decks, sixteen open piles, and foundations that build both ways."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from game.core.cards import UNSEEN, Card
from game.core.messages import NOTHING, Message, _, ngettext, pgettext
from game.core.position import Cards, Move, Position
from game.core.shuffle import shuffled
from game.games.lessons.crescent import lesson
from game.games.variant import OPEN, Family, Variant
from game.look.layout import CARD_HEIGHT, Layout, PileSettings, Place
from game.look.presentation import ActionButton, Presentation
from game.rules.game import Game
from game.rules.record import Rules, face_up

DEALT = 6  # to each pile
RULES = Rules(
    columns=face_up(DEALT) * 16,
    decks=2,
    starts_home="AS AH AC AD KS KH KC KD",
    builds="suit",
    either_way=True,
    wraps=True,
    lifts="card",
    spaces="nothing",
    home="both_ways",
    reshuffles=3,
)
RESHUFFLE = Move(action="reshuffle")


@dataclass(frozen=True)
class Crescent(Game):
    classic: bool = False  # a reshuffle only moves each pile's bottom card to its top

    columns_come_first = True
    hint_limit = 5

    @property
    def blind_shuffles(self) -> int:
        return 0 if self.classic else self.rules.reshuffles

    def actions(self, position: Position) -> Iterable[Move]:
        if position.redeals < self.rules.reshuffles and not self.is_won(position):
            yield RESHUFFLE

    def apply(self, position: Position, move: Move) -> Position:
        if move != RESHUFFLE:
            return super().apply(position, move) if move.action else position.after(move)
        count, redeal = len(self.column_piles), position.redeals + 1
        piles: Iterable[Cards] = (pile[1:] + pile[:1] for pile in position.piles[:count])
        if not self.classic:
            # Sorted first, so the result depends on which cards are left and not on where.
            cards = sorted(card for pile in position.piles[:count] for card in pile)
            cards = shuffled(cards, position.deal, redeal)
            if not position.deal:  # it was entered, and only the player can say how they fell
                cards = [Card(UNSEEN, "", card.id) for card in cards]
            piles = (tuple(cards[first::count]) for first in range(count))
        return Position((*piles, *position.piles[count:]), position.deal, redeal)


class _Presentation(Presentation):
    @cached_property
    def buttons(self) -> tuple[ActionButton, ...]:
        reshuffle = ActionButton(
            RESHUFFLE.action,
            _("Reshuffle"),
            icon="shuffle",
            key="r",
            instruction=_("Reshuffle."),
            announcement=NOTHING,
            uses=self.game.rules.reshuffles,
            when_needed=_("No card can get home until you reshuffle."),
        )
        return (reshuffle,)

    def announcement(self, position: Position, move: Move) -> Message:
        if move != RESHUFFLE:
            return super().announcement(position, move)
        left = self.game.rules.reshuffles - position.redeals - 1
        return ngettext("Reshuffle done, {count} left.", "Reshuffle done, {count} left.", left)

    def layouts(self, settings: PileSettings) -> tuple[Layout, ...]:
        """Two rows of piles, with the foundations in a row between them."""
        return _arcs(), _sideways(), _upright()


OFFSETS = [n - 3.5 for n in range(8)]  # of a row's piles, from its middle
HOME_PITCH = 1.07


def _rows(pitch: float, room: float, below: float, bend: float = 0) -> list[Place]:
    """The ends of both rows are drawn `bend` towards the middle."""
    return [
        Place(
            (offset + 3.5) * pitch,
            y + inwards * bend * (offset**2 - 0.25) / 12,
            room,
            shift,
            grow=0.5,
            tilt=inwards * bend * offset * 2.6,
        )
        for y, inwards, shift in ((0, 1, 0), (below, -1, 0.5))
        for offset in OFFSETS
    ]


def _homes(pitch: float, y: float, room: float = CARD_HEIGHT, parting: float = 0) -> list[Place]:
    """`parting` sets those that build up apart from those that build down."""
    return [
        Place(3.5 * pitch + n * HOME_PITCH + (parting if n > 0 else -parting), y, room, shift=0.5)
        for n in OFFSETS
    ]


def _arcs() -> Layout:
    pitch, room = 1.5, CARD_HEIGHT + 5 * 0.31
    # The second pile from each end leans towards a foundation.
    middle = room + 0.42
    piles = _rows(pitch, room, below=middle + CARD_HEIGHT + 0.62, bend=0.5)
    places = (*piles, *_homes(pitch, middle, parting=0.12))
    return Layout(places, give=0.9, max_spare=2, column=DEALT, in_large_print=0.86)


def _upright() -> Layout:
    room, gap, caption = CARD_HEIGHT + 5 * 0.56, 0.26, 0.24
    piles = _rows(HOME_PITCH, room, below=room + gap + CARD_HEIGHT + caption + gap)
    return Layout(
        (*piles, *_homes(HOME_PITCH, room + gap)),
        "upright",
        give=2.8,
        column=DEALT,
        in_large_print=0.86,
    )


def _sideways() -> Layout:
    """Height is scarce, so the cards are short and the captions stand at the ends of their row."""
    pitch, card, room, gap = 1.4, 1.2, 3.1, 0.22
    piles = _rows(pitch, room, below=room + gap + card + gap)
    first, *others, last = _homes(pitch, room + gap, card, parting=0.12)
    homes = (
        replace(first, caption="left"),
        *(replace(place, caption="none") for place in others),
        replace(last, caption="right"),
    )
    return Layout((*piles, *homes), "sideways", give=0.4, column=DEALT, card_height=card)


STANDARD, CLASSIC = Crescent(RULES, "crescent"), Crescent(RULES, "crescent-classic", classic=True)
FAMILY = Family(
    "crescent",
    _("Crescent"),
    OPEN,
    _("Two decks, sixteen piles and three reshuffles."),
    _Presentation,
    lesson,
)
VARIANTS = (
    Variant(
        FAMILY,
        STANDARD,
        FAMILY.title,
        _("Standard"),
        _("A reshuffle deals the piles afresh."),
        plain_shuffle=True,
    ),
    Variant(
        FAMILY,
        CLASSIC,
        _("Classic Crescent"),
        pgettext("rules", "Classic"),
        _("A reshuffle only brings each pile's bottom card to the top."),
    ),
)
