"""A position that is being entered by taps.

A fresh deal has its places laid out, as blanks. A game under way has piles of any length, and the
cards that have not been entered lie face down in the stock, or else out of play.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, dropwhile
from typing import Literal, NamedTuple, Self

from game.core.cards import KING, UNSEEN, Card
from game.core.position import Cards, Position
from game.formats.board_checks import completed, foundation_up_to, whole_run
from game.formats.board_text.words import UNKNOWN
from game.rules.game import Game
from game.rules.unknown import deck, spent_pile

BLANK = Card(UNSEEN, "")
Place = tuple[int, int]  # a pile, and a depth in it
# A card that is "placed" can still be chosen, to mend a slip. It then leaves its other place.
Choice = Literal["free", "placed", "gone"]
_IDS_A_PILE, _FIRST_SPARE_ID = 256, 128


class Draft(NamedTuple):
    game: Game
    piles: tuple[Cards, ...]
    is_deal: bool
    lit: Place | None = None
    redeals: int = 0

    @classmethod
    def of_deal(cls, game: Game) -> Self:
        def blanked(card: Card) -> Card:
            starts_home = card.id < len(game.rules.starts_home.split())
            return card._replace(id=0) if starts_home else BLANK if card.face_up else UNKNOWN

        piles = tuple(tuple(map(blanked, pile)) for pile in game.deal(1).piles)
        return cls(game, piles, is_deal=True)._at_first_blank()

    @classmethod
    def of_position(cls, game: Game, position: Position) -> Self:
        piles = [tuple(card._replace(id=0) for card in pile) for pile in position.piles]
        return cls(game, tuple(piles), False, redeals=position.redeals)._opened()

    def under_way(self) -> Self:
        """It keeps the piles that have been begun."""
        piles = (
            tuple(filter(BLANK.__ne__, pile)) if any(card.rank for card in pile) else ()
            for pile in self.piles
        )
        return self._replace(piles=tuple(piles), is_deal=False)._opened()

    def _opened(self) -> Self:
        draft, spare = self, self._spare_pile
        if spare is not None:
            draft = self._with(spare, tuple(dropwhile(UNKNOWN.__eq__, self.piles[spare])))
        return draft._at_end_of(self.lit[0] if self.lit else self._order[0])._at_first_blank()

    @property
    def _spare_pile(self) -> int | None:
        spent = spent_pile(self.game)
        return self.game.pile_index.get("stock") if spent is None else spent

    @property
    def _spare_cards(self) -> int:
        return deck(self.game).total() - sum(map(len, self.piles))

    @property
    def _order(self) -> list[int]:
        """The piles that take cards, in the order that they are asked for."""
        game = self.game
        asked = (n for n, kind in enumerate(game.kinds) if n != self._spare_pile or kind == "waste")
        return [*game.tableau, *(n for n in asked if n not in game.tableau)]

    def _blanks(self) -> list[Place]:
        return [(n, d) for n in self._order for d, c in enumerate(self.piles[n]) if c == BLANK]

    @property
    def has_blanks(self) -> bool:
        return bool(self._blanks())

    def grows(self, pile: int) -> bool:
        """Whether a card is added to it, where others have their cards replaced."""
        kind = self.game.kinds[pile]
        return kind in ("column", "stock", "reserve", "waste") and pile != spent_pile(self.game)

    def _with(self, pile: int, cards: Cards) -> Self:
        return self._replace(piles=(*self.piles[:pile], cards, *self.piles[pile + 1 :]))

    def _at_end_of(self, pile: int) -> Self:
        return self._replace(lit=(pile, len(self.piles[pile]) if self.grows(pile) else 0))

    def _at_first_blank(self) -> Self:
        return self._replace(lit=next(iter(self._blanks()), None if self.is_deal else self.lit))

    def lit_at(self, pile: int, card_id: int | None = None) -> Self:
        """As it was, if no card can be entered there."""
        cards, game = self.piles[pile], self.game
        depth = len(cards) if card_id is None else min(card_id % _IDS_A_PILE, len(cards))
        if pile not in self._order:
            return self
        if self.is_deal:
            is_given = game.rules.starts_home and pile not in game.tableau
            is_asked = depth < len(cards) and cards[depth].face_up and not is_given
            return self._replace(lit=(pile, depth)) if is_asked else self
        if pile in game.column_piles:
            return self._replace(lit=(pile, depth))
        return self._at_end_of(pile)

    def at_next_pile(self) -> Self:
        if self.is_deal or not self.lit:
            return self
        order, pile = self._order, self.lit[0]
        later = [*order[order.index(pile) + 1 :], order[0]]
        return self._at_end_of(next(filter(self._is_offered, later)))

    def _is_offered(self, pile: int) -> bool:
        """Of the places for finished runs, only the first that is empty."""
        return pile not in self.game.of_kind("run")[1:] or any(self.piles[pile - 1 : pile + 1])

    def _lit_cards(self) -> Cards:
        """Those that the next card would replace."""
        if not self.lit:
            return ()
        pile, depth = self.lit
        return self.piles[pile][depth : depth + 1 if self.grows(pile) else None]

    def _cards_for(self, card: Card) -> Cards:
        """What choosing it would put in the lit place: nothing, if it cannot go there."""
        if not self.lit:
            return ()
        game, pile = self.game, self.lit[0]
        if game.kinds[pile] == "run":
            return whole_run(card.suit) if card.rank == KING else ()
        if pile not in game.foundation_piles or self.asks_for_base:
            return (card,)
        base = game.base_rank(Position(self.piles))
        fits = card.suit == game.piles[pile].suit
        return foundation_up_to(game, pile, card.rank, base) if fits else ()

    @property
    def asks_for_base(self) -> bool:
        game = self.game
        is_home = bool(self.lit and self.lit[0] in game.foundation_piles and game.rules.deals_base)
        return is_home and (self.is_deal or not any(self.piles[n] for n in game.foundation_piles))

    def choices(self) -> dict[Card, Choice]:
        """For every face of the deck."""
        game, replaced = self.game, self._lit_cards()
        left = deck(game) + _faces(replaced) - _faces(tuple(chain(*self.piles)))
        room = len(replaced) + self._spare_cards
        is_mending = bool(replaced) and (replaced != (BLANK,) or not self.is_deal)
        movable = self._movable() if is_mending else {}

        def choice(card: Card) -> Choice:
            cards = self._cards_for(card)
            if not 0 < len(cards) <= room:
                return "gone"
            if _faces(cards) <= left:
                return "free"
            return "placed" if cards == (card,) and card[:2] in movable else "gone"

        return {Card(*face): choice(Card(*face)) for face in deck(game)}

    def _movable(self) -> dict[tuple[int, str], Place]:
        piles = ((n, pile) for n, pile in enumerate(self.piles) if not self.game.piles[n].home)
        return {card[:2]: (n, depth) for n, pile in piles for depth, card in enumerate(pile)}

    def _vacated(self, card: Card) -> Self:
        """A place that the player cannot see into is not asked for again."""
        pile, depth = self._movable()[card[:2]]
        cards = self.piles[pile]
        is_seen = cards[depth].face_up and (pile in self.game.tableau or depth == len(cards) - 1)
        return self._with(
            pile, (*cards[:depth], BLANK if is_seen else UNKNOWN, *cards[depth + 1 :])
        )

    @property
    def takes_face_down(self) -> bool:
        if self.is_deal or not self.lit or not (self._spare_cards or self._lit_cards()):
            return False
        game, pile = self.game, self.lit[0]
        if pile in game.tableau:
            return game.rules.hides_covered or game.rules.hides_in_columns
        return self.grows(pile)

    def with_card(self, card: Card) -> Self:
        """In the lit place, and with the next one lit. As it was, if that is no choice."""
        is_face_down = card == UNKNOWN and self.takes_face_down
        choice = "free" if is_face_down else self.choices().get(card, "gone")
        if choice == "gone" or not self.lit:
            return self
        (pile, depth), replaced = self.lit, self._lit_cards()
        draft = self._vacated(card) if choice == "placed" else self
        if self.asks_for_base:
            home = self.game.foundations_of[card.suit][0]
            draft = draft._with(pile, ())._with(home, (card,))
        else:
            was = draft.piles[pile]
            cards = (*was[:depth], *self._cards_for(card), *was[depth + len(replaced) :])
            draft = draft._with(pile, cards)
        draft = draft._with_last_card()
        if blanks := draft._blanks():
            # After a slip has been mended, entry goes on at the first blank.
            later = self._blanks().index(self.lit) if replaced == (BLANK,) else 0
            return draft._replace(lit=blanks[later % len(blanks)])
        if self.is_deal:
            return draft._replace(lit=None)
        stays = self.grows(pile) or self.asks_for_base
        return draft._at_end_of(pile) if stays else draft.at_next_pile()

    def _with_last_card(self) -> Self:
        left = deck(self.game) - _faces(tuple(chain(*self.piles)))
        if len(left) != 1:
            return self
        last = Card(*next(iter(left)))
        piles = (tuple(last if card == BLANK else card for card in pile) for pile in self.piles)
        return self._replace(piles=tuple(piles))

    def without_card(self) -> Self:
        """The lit one, or else the last of its pile."""
        if self.is_deal or not self.lit:
            return self
        (pile, depth), cards = self.lit, self.piles[self.lit[0]]
        if self.grows(pile):
            depth = max(0, min(depth, len(cards) - 1))
            return self._with(pile, cards[:depth] + cards[depth + 1 :])._at_end_of(pile)
        starts_home = self.game.rules.starts_home and pile in self.game.foundation_piles
        return self._with(pile, cards[:1] if starts_home else ())

    def with_another_redeal(self) -> Self:
        return self._replace(redeals=(self.redeals + 1) % (self.game.rules.most_redeals + 1))

    def _spare(self, pile: int) -> Cards:
        return (UNKNOWN,) * self._spare_cards * (pile == self._spare_pile)

    @property
    def position(self) -> Position:
        """It may have faults."""
        piles = tuple(self._spare(n) + cards for n, cards in enumerate(self.piles))
        return completed(self.game, Position(piles, redeals=self.redeals))

    @property
    def shown(self) -> Position:
        """With a blank wherever a tap has to find a place. Ids follow from places."""
        piles = tuple(tuple(self._shown(n)) for n in range(len(self.piles)))
        return Position(piles, redeals=self.redeals)

    def _shown(self, pile: int) -> Iterator[Card]:
        cards, kind, first = self.piles[pile], self.game.kinds[pile], pile * _IDS_A_PILE
        for depth, card in enumerate(self._spare(pile), _FIRST_SPARE_ID):
            yield card._replace(id=first + depth)
        is_lit = bool(self.lit and self.lit[0] == pile)
        has_no_place = kind == "pattern" or (kind == "run" and self._is_offered(pile))
        if not self.is_deal and (kind == "column" if cards else is_lit or has_no_place):
            cards += (BLANK,)
        for depth, card in enumerate(cards):
            yield card._replace(id=first + depth)

    @property
    def lit_id(self) -> int | None:
        if not self.lit:
            return None
        pile, depth = self.lit
        if pile not in self.game.column_piles and self._lit_cards()[:1] != (BLANK,):
            depth = max(0, len(self.piles[pile]) - 1)  # only its top card shows
        return pile * _IDS_A_PILE + depth


def _faces(cards: Cards) -> Counter[tuple[int, str]]:
    return Counter(card[:2] for card in cards if card.rank)
