from functools import lru_cache

from game.core.cards import Card
from game.core.messages import Message, _, ngettext, pgettext
from game.core.position import Position
from game.games.hanoi.rules import PEGS, TOWERS, Hanoi, disc_count, shortest_route
from game.look.layout import Layout, Place, Seating
from game.look.presentation import Counter, Piece, PileLook, Presentation

WIDEST_DISC, NARROWEST_DISC = 0.97, 0.32


def _peg(key: str, label: Message, destination: Message) -> PileLook:
    # A disc is a thin thing to aim at, so the whole of a peg stands for its top disc.
    return PileLook(
        label,
        mark="peg",
        key=key,
        key_help=_("Jump to a peg"),
        stacks_up=True,
        grabs_top=True,
        destination=destination,
    )


@lru_cache(maxsize=8)
def _least_moves(position: Position) -> int:
    return len(list(shortest_route(position)))


class HanoiPresentation(Presentation[Hanoi]):
    how_to = _("Move the tower to the right-hand peg, never putting a disc on a smaller one.")
    deal_help = _(
        "Deals 3 to 10 are towers of that many discs. In the others the discs start scattered."
    )
    taps_pick_up = True
    piles = (
        _peg("1", _("the left peg"), pgettext("where a hint sends a card", "the left peg")),
        _peg("2", _("the middle peg"), pgettext("where a hint sends a card", "the middle peg")),
        _peg("3", _("the right peg"), pgettext("where a hint sends a card", "the right peg")),
    )

    def layouts(self, seating: Seating) -> tuple[Layout, ...]:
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

    def refusal(self, position: Position, source: int, cards: int, target: int | None) -> Message:
        if cards > 1:
            return _("Only the top disc can move.")
        return _("A disc cannot go on a smaller one.")
