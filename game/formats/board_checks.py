"""What a board may leave unsaid, and what must hold of it, by each kind of pile.

A board need not be one that a deal leads to. But the rules, solvers and planners take some things
for granted, and a board that breaks one of them is refused.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple

from game.core.cards import ACE, DISC, KING, SUITS, Card, numbered
from game.core.messages import NOTHING, Message, _, listed, ngettext, sentences, verbatim
from game.core.position import Cards, Position, turned
from game.games import variant_of
from game.games.hanoi import TOWERS
from game.rules.dealing import ends_in_whole_run, settled
from game.rules.game import Game
from game.rules.unknown import deck, deduced

MOST_NAMED = 12


class DeckCheck(NamedTuple):
    """How some cards differ from a game's deck."""

    missing: list[Card]
    too_many: list[Card]
    unknown: int  # how many cards have no face, and so stand for missing ones

    @classmethod
    def of(cls, game: Game, cards: Iterable[Card]) -> "DeckCheck":
        given, wanted = Counter(card[:2] for card in cards), deck(game)
        if "peg" in game.kinds:
            discs = min(max(given.total(), TOWERS[0]), TOWERS[-1])
            wanted = Counter((size + 1, DISC) for size in range(discs))
        unknown = given.pop((0, ""), 0)
        return cls(_in_order(wanted - given), _in_order(given - wanted), unknown)

    @property
    def faults(self) -> int:
        return abs(len(self.missing) - self.unknown) + len(self.too_many)

    def message(self, game: Game) -> Message:
        too_many = (
            _("Too many: {cards}.", cards=_faces(self.too_many)) if self.too_many else NOTHING
        )
        if foreign := [card for card in self.too_many if card[:2] not in deck(game)]:
            title = variant_of(game).title
            too_many = _("{game} has no {cards}.", game=title, cards=_faces(foreign))
        # With cards unknown, it is only their count that can be short.
        lacking = len(self.missing) - (self.unknown and self.unknown + len(self.too_many))
        if lacking < 0:
            return sentences(too_many_cards(-lacking), too_many)
        if lacking and (self.unknown or lacking > MOST_NAMED):
            count = ngettext("{count} card is missing.", "{count} cards are missing.", lacking)
            return sentences(count, too_many)
        missing = _("Missing: {cards}.", cards=_faces(self.missing)) if lacking else NOTHING
        return sentences(missing, too_many)


def too_many_cards(count: int) -> Message:
    return ngettext("There is {count} card too many.", "There are {count} cards too many.", count)


def _in_order(faces: Counter[tuple[int, str]]) -> list[Card]:
    ranked = sorted(faces.elements(), key=lambda face: (SUITS.find(face[1]), face[0]))
    return [Card(*face) for face in ranked]


def _faces(cards: Sequence[Card]) -> Message:
    faces = dict.fromkeys(card.known_face for card in cards)
    return listed(map(verbatim, islice(faces, MOST_NAMED)))


class Fault(NamedTuple):
    message: Message
    cards: Sequence[Card] = ()  # that show it
    pile: int | None = None


def whole_run(suit: str) -> Cards:
    return tuple(Card(rank, suit) for rank in range(ACE, KING + 1))


def foundation_up_to(game: Game, index: int, top: int | None, base: int = ACE) -> Cards:
    """Its cards as far as this rank, or all of them."""
    pile = game.piles[index]
    order = whole_run(pile.suit)[:: -1 if pile.descends else 1]
    order = order[base - ACE :] + order[: base - ACE]
    return order[: order.index(Card(top, pile.suit)) + 1] if top else order


def completed(game: Game, written: Position) -> Position:
    """With each card turned as its place has it, and with the runs that were left out as home."""
    piles = [_as_it_lies(game, written, index) for index in range(len(game.piles))]
    if runs := [index for index in game.of_kind("run") if not piles[index]]:
        missing, _too_many, unknown = DeckCheck.of(game, chain(*piles))
        counts, (home, odd) = Counter(missing), divmod(len(missing) - unknown, KING)
        suits = [
            suit for suit in SUITS for _ in range(min(map(counts.__getitem__, whole_run(suit))))
        ]
        if not unknown or (not odd and (len(suits) == home or len(set(suits)) == 1)):
            for index, suit in zip(runs, suits[: max(0, home)], strict=False):
                piles[index] = whole_run(suit)
    # In the order of the piles, so that an id says nothing about a face.
    cards = iter(numbered(chain(*piles)))
    return written._replace(piles=tuple(tuple(islice(cards, len(pile))) for pile in piles))


def _as_it_lies(game: Game, written: Position, index: int) -> Cards:
    kind, cards = game.kinds[index], written.piles[index]
    if kind == "stock" or _is_hidden_in_pattern(game, written, index):
        return turned(cards, False)
    if kind == "reserve":
        return turned(cards[:-1], False) + turned(cards[-1:], True)
    if kind == "run":
        return turned(cards, True)[:: -1 if cards and cards[0].rank == KING else 1]
    if kind in ("waste", "out"):
        top = len(cards) - 1 if kind == "waste" else None
        return tuple(c._replace(face_up=bool(c.rank) or n == top) for n, c in enumerate(cards))
    first_up = 0
    if kind == "column" and game.rules.hides_in_columns:
        first_up = next((n for n, card in enumerate(cards) if card.face_up), len(cards) - 1)
    return tuple(c if c.rank else c._replace(face_up=n >= first_up) for n, c in enumerate(cards))


def _is_hidden_in_pattern(game: Game, position: Position, index: int) -> bool:
    is_pattern = game.kinds[index] == "pattern"
    return is_pattern and game.rules.hides_covered and game.is_covered(position, index)


def ready_to_play(game: Game, position: Position) -> Position:
    """Of one that has no fault. Written out and read again it is the same, as its link needs."""
    return settled(game, completed(game, deduced(game, position)), game.column_piles)


def first_fault(game: Game, position: Position) -> Fault | None:
    """Of a position that has been `completed`."""
    if (tally := DeckCheck.of(game, chain(*position.piles))).faults:
        return Fault(tally.message(game), tally.too_many)
    for index, look in enumerate(variant_of(game).presentation.piles):
        for message, cards, _pile in _of_pile(game, position, index):
            where = _("Check this pile: {pile}.", pile=look.label)
            return Fault(sentences(where, message), cards, index)
    return next(_of_table(game, position), None)


def _at_most(count: int) -> Fault:
    return Fault(
        ngettext("It holds {count} card at most.", "It holds {count} cards at most.", count)
    )


def _cannot_lie(card: Card, under: Card) -> Fault:
    fault = _("{face} cannot lie face up on {other}.", face=card.face, other=under.face)
    return Fault(fault, [card, under])


def _of_pile(game: Game, position: Position, index: int) -> Iterator[Fault]:
    rules, kind, cards = game.rules, game.kinds[index], position.piles[index]
    if kind in ("cell", "open", "pattern") and len(cards) > 1:
        yield _at_most(1)
    if kind == "pattern" and not cards and game.is_covered(position, index):
        yield Fault(_("It is empty, but its card cannot have left while another covers it."))
    if kind == "waste" and rules.home == "waste" and not cards:
        yield Fault(_("It is empty, but it always has a card."))
    if (
        kind == "run"
        and cards
        and [c[:2] for c in cards] != [c[:2] for c in whole_run(cards[0].suit)]
    ):
        yield Fault(_("It must hold one suit, in order from ace to king."))
    if kind == "stock" and rules.deals_rows and cards:
        row = len(game.column_piles)
        if (deck(game).total() - game.tableau_size - len(cards)) % row:
            yield Fault(
                _(
                    "It is dealt in rows of {width}, so its size cannot be {size}.",
                    width=row,
                    size=len(cards),
                )
            )
    if kind == "peg":
        yield from (_cannot_lie(b, a) for a, b in pairwise(cards) if b.rank > a.rank)
    if kind not in ("stock", "reserve", "waste", "out"):
        yield from _face_down_wrongly(game, position, index)
    if kind == "foundation":
        yield from _of_foundation(game, position, index)
    if kind == "column":
        yield from _of_column(game, position, cards)


def _face_down_wrongly(game: Game, position: Position, index: int) -> Iterator[Fault]:
    cards = position.piles[index]
    if game.kinds[index] == "column" and game.rules.hides_in_columns:
        cards = cards[next((n for n, card in enumerate(cards) if card.face_up), -1) :]
    wrong = [card for card in cards if not card.face_up]
    if wrong and not _is_hidden_in_pattern(game, position, index):
        fault = _("{cards} cannot lie face down there.", cards=_faces(wrong[-1:]))
        how = _("List the deepest card first, and write face-up cards in capitals.")
        yield Fault(sentences(fault, how) if wrong[-1].rank else fault, wrong)


def _of_foundation(game: Game, position: Position, index: int) -> Iterator[Fault]:
    cards = position.piles[index]
    order = foundation_up_to(game, index, None, game.base_rank(position) or ACE)
    if not cards and order[0].face in game.rules.starts_home:
        yield Fault(_("It is empty, but it always has a card."))
    for card, due in zip(cards, order, strict=False):
        if card.face != due.face:
            yield Fault(
                _("It has {face} where it must have {other}.", face=card.face, other=due.face),
                [card],
            )
    if len(cards) > len(order):
        yield _at_most(len(order))


def _of_column(game: Game, position: Position, cards: Cards) -> Iterator[Fault]:
    rules = game.rules
    if not cards and game.cards_in(position, "reserve"):
        yield Fault(_("It is empty, but the reserve would have filled it."))
    only_builds = not rules.deals_rows and all(up == 1 for _down, up in rules.columns)
    for under, card in pairwise(cards if only_builds and game.rules.hides_in_columns else ()):
        if under.face_up and not game.follows(card, under):
            yield _cannot_lie(card, under)
    # A heap can finish a run, and bury it in the same move.
    ends = range(len(cards) if rules.lifts == "face_up" else 0, len(cards) + 1)
    if rules.home == "runs" and any(ends_in_whole_run(cards[:end]) for end in ends):
        yield Fault(_("It has a whole run from king to ace, which would have gone home."))


def _of_table(game: Game, position: Position) -> Iterator[Fault]:
    rules, undealt = game.rules, deck(game).total() - game.tableau_size
    if rules.deals_base and not game.cards_in(position, "foundation"):
        yield Fault(_("The foundations are empty, but one card is always dealt home."))
    if rules.clears_tableau and game.cards_home(position) < 0:
        yield Fault(_("The columns hold more cards than are ever dealt to them."))
    talon = sum(game.cards_in(position, kind) for kind in ("stock", "open", "waste"))
    if rules.home == "pairs" and talon > undealt:
        yield Fault(_("The stock and the waste hold more cards than are ever dealt to them."))
