"""The Tower of Hanoi. Deals 3 to 10 are the towers of that many discs; in any other deal the
discs start scattered."""

from collections.abc import Iterator
from functools import lru_cache

from game.core.cards import DISC, Card, numbered
from game.core.messages import NOTHING, Message, _, ngettext, pgettext
from game.core.position import Move, Position
from game.core.shuffle import shuffled
from game.games.variant import PUZZLE, Family, Variant
from game.look.layout import Layout, PileSettings, Place
from game.look.piles import PileLook
from game.look.presentation import Counter, Piece, Presentation
from game.rules.game import Game
from game.rules.piles import Pile
from game.rules.record import Rules

PEGS = range(3)
GOAL = 2
TOWERS = range(3, 11)
SCATTERED = range(15, 20)  # a scattered deal of each size, the smallest first


def disc_count(deal: int) -> int:
    return deal if deal in TOWERS else TOWERS[deal % len(SCATTERED)]


def shortest_route(position: Position) -> Iterator[Move]:
    """The largest disc that is out of place has to move just once, after all the smaller ones
    have gathered on the third peg."""
    peg_of = {disc.rank: peg for peg in PEGS for disc in position.piles[peg]}

    def gather(size: int, target: int) -> Iterator[Move]:
        if size and (source := peg_of[size]) != target:
            yield from gather(size - 1, sum(PEGS) - source - target)
            peg_of[size] = target
            yield Move(source, target)
        if size:
            yield from gather(size - 1, target)

    return gather(len(peg_of), GOAL)


class Hanoi(Game):
    """It is no game of cards, so its `Rules` give only the range of its deals."""

    piles = (Pile("a", "peg"), Pile("b", "peg"), Pile("c", "peg", home=True))
    deal_sequence = TOWERS

    def deal_kind(self, deal: int) -> int:
        return deal if deal in TOWERS else SCATTERED[deal % len(SCATTERED)]

    def deal(self, number: int) -> Position:
        count = disc_count(number)
        discs = numbered(Card(size, DISC) for size in range(count, 0, -1))
        # The largest disc always starts on the left, so that no deal is already won.
        scattered = [0, *shuffled([*PEGS] * count, number)]
        pegs = [0] * count if number in TOWERS else scattered
        piles = (tuple(disc for disc in discs if pegs[disc.id] == peg) for peg in PEGS)
        return Position(tuple(piles), number)

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        for disc in position.piles[source][-1:]:
            for target in PEGS:
                if not position.piles[target] or position.piles[target][-1].rank > disc.rank:
                    yield Move(source, target)


WIDEST_DISC, NARROWEST_DISC = 0.97, 0.32
_PEG = PileLook(NOTHING, "peg", key_help=_("Jump to a peg"), stacks_up=True)


def _peg(key: str, label: Message, destination: Message) -> PileLook:
    return _PEG._replace(label=label, key=key, destination=destination)


@lru_cache(maxsize=8)
def _least_moves(position: Position) -> int:
    return len(list(shortest_route(position)))


class _Presentation(Presentation):
    how_to = _("Move the tower to the right-hand peg, never putting a disc on a smaller one.")
    deal_help = _(
        "Deals 3 to 10 are towers of that many discs. In the others the discs start scattered."
    )
    piles = (
        _peg("1", _("the left peg"), pgettext("where a hint sends a card", "the left peg")),
        _peg("2", _("the middle peg"), pgettext("where a hint sends a card", "the middle peg")),
        _peg("3", _("the right peg"), pgettext("where a hint sends a card", "the right peg")),
    )

    def layouts(self, settings: PileSettings) -> tuple[Layout, ...]:
        pegs = tuple(Place(peg * 1.03, 0, room=1.7, grow=1) for peg in PEGS)
        return (Layout(pegs, give=0.6, max_spare=2, max_stretch=1.2),)

    def piece(self, card: Card, pieces: int) -> Piece:
        step = (WIDEST_DISC - NARROWEST_DISC) / (pieces - 1)
        return Piece(str(card.rank), WIDEST_DISC - step * (pieces - card.rank))

    def counters(self, position: Position) -> list[Counter]:
        least = _least_moves(self.game.deal(position.deal))
        return [Counter("least", pgettext("moves needed", "Least"), least)]

    def kind_name(self, deal: int) -> Message:
        if deal in TOWERS:
            return ngettext("{count} disc", "{count} discs", disc_count(deal))
        return ngettext("{count} disc, scattered", "{count} discs, scattered", disc_count(deal))


HANOI = Hanoi(Rules(last_deal=9999, last_extended_deal=9999), "hanoi")
FAMILY = Family(
    "hanoi",
    _("Tower of Hanoi"),
    PUZZLE,
    _("Three pegs, three to ten discs, and no luck."),
    _Presentation,
)
VARIANTS = (Variant(FAMILY, HANOI, FAMILY.title),)
