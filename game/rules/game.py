"""The interpreter of `Rules`: what is legal, and what follows from it."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, reduce
from typing import ClassVar, Self

from game.core.cards import ACE, KING, Card
from game.core.messages import NOTHING, Message, _, sentences
from game.core.position import DRAW, Cards, Move, Position
from game.errors import InputError, quoted
from game.rules import dealing, unknown
from game.rules.notation import Notation
from game.rules.scoring import Scoring

_NAME_IT = _("A card has turned up. Write which it is first, like 7H.")


def _not_legal(written: str) -> Message:
    return _("{move} is not a legal move in that position.", move=quoted(written))


class UnplayableMove(InputError):
    """In a list of written moves, which are numbered from 1."""

    def __init__(self, number: int, written: str, why: Message = NOTHING) -> None:
        where = _("Move {number} cannot be played.", number=number)
        super().__init__(sentences(where, why or _not_legal(written)))
        self.number = number


@dataclass(frozen=True)
class Game(Notation, Scoring):
    """It holds no state: it answers questions about positions. What `Rules` cannot say is a small
    subclass."""

    id: str = ""
    deal_sequence: ClassVar[Sequence[int]] = ()  # if given, New game takes these deals in order
    hint_limit: ClassVar[int | None] = None

    def with_rules(self, **changes: object) -> Self:
        return replace(self, rules=self.rules._replace(**changes))  # type: ignore[arg-type]

    @cached_property
    def unscored(self) -> Self:
        """Equal for two variants only if the same moves win the same deals."""
        return replace(self.with_rules(scoring="none"), id="")

    @cached_property
    def hides_cards(self) -> bool:
        rules = self.rules
        is_set_aside = rules.stock != "none" or rules.reserve > 0
        return is_set_aside or rules.hides_covered or rules.hides_in_columns

    @property
    def can_go_in_circles(self) -> bool:
        """Whether moves often remain though no card can get home."""
        return self.rules.either_way and not self.rules.clears_tableau

    @property
    def ends_quietly(self) -> bool:
        """Whether a game that is lost often has moves left, which lead nowhere, and no reshuffle to
        help. In FreeCell the cells fill up instead."""
        shuttles = bool(self.column_piles) and self.rules.lifts != "run_by_cells"
        return (self.hides_cards or shuttles) and not self.can_go_in_circles

    @property
    def blind_shuffles(self) -> int:
        """How many redeals lay the cards out in an order that no player could foresee."""
        return self.rules.reshuffles

    def shuffles_to_come(self, position: Position) -> bool:
        return position.redeals < self.blind_shuffles

    def needs_unknown_shuffle(self, position: Position, move: Move) -> bool:
        """Shuffles follow from a deal's number, and a position that was entered has none."""
        return bool(move.action) and not position.deal and self.shuffles_to_come(position)

    def deal(self, number: int) -> Position:
        return dealing.dealt(self, dealing.deck_for(self.rules, number))._replace(deal=number)

    def deal_kind(self, deal: int) -> int:
        """Where deals differ too much to share a best time, one deal that stands for all those
        like this one. Otherwise 0."""
        return 0

    @cached_property
    def parent_ranks(self) -> list[set[int]]:
        """By rank, the ranks that it may be built on. An unseen card, of rank 0, has none."""
        steps, ranks = (1, -1) if self.rules.either_way else (1,), range(ACE, KING + 1)
        near = ({rank + step for step in steps} for rank in ranks)
        if self.rules.wraps:
            return [set(), *({(rank - 1) % KING + 1 for rank in each} for each in near)]
        return [set(), *(each & set(ranks) for each in near)]

    def follows(self, card: Card, under: Card) -> bool:
        """Whether the first card may be built on the second."""
        if under.rank not in self.parent_ranks[card.rank]:
            return False
        builds = self.rules.builds
        return (
            card.suit == under.suit
            if builds == "suit"
            else builds == "any_suit" or card.red != under.red
        )

    def fills_space(self, card: Card) -> bool:
        return self.rules.spaces == "any" or (self.rules.spaces == "kings" and card.rank == KING)

    def run_limit(self, position: Position, target: int) -> int:
        """The longest run that could reach `target` card by card, by way of the empty places."""
        piles = position.piles
        free_cells = sum(not piles[cell] for cell in self.cell_piles)
        spaces = sum(not piles[column] for column in self.column_piles if column != target)
        return (free_cells + 1) << (spaces if self.rules.spaces == "any" else 0)

    def liftable(self, position: Position, source: int) -> int:
        """How many of a pile's top cards can be picked up, whether or not they can be put down."""
        rules, kind, pile = self.rules, self.kinds[source], position.piles[source]
        if not pile or kind in ("stock", "run", "out"):
            return 0
        if kind == "column":
            return self.lifted_from(pile)
        if kind == "pattern":
            return int(not self.is_covered(position, source))
        if kind == "foundation":
            return int(len(pile) > 1 if rules.home == "both_ways" else rules.comes_back)
        return int(kind != "waste" or rules.home != "waste")

    def lifted_from(self, column: Cards) -> int:
        count, lifts = 1, self.rules.lifts
        while lifts != "card" and count < len(column) and (under := column[-count - 1]).face_up:
            is_run = lifts == "face_up" or self.follows(column[-count], under)
            if not is_run or (lifts == "run_in_suit" and under.suit != column[-1].suit):
                break
            count += 1
        return count

    def is_in_reach(self, position: Position, card: Card) -> bool:
        source, cards = position.locate(card.id)
        return cards <= self.liftable(position, source)

    @cached_property
    def foundations_of(self) -> dict[str, list[int]]:
        suits = [self.piles[index].suit for index in self.foundation_piles]
        return {s: [n for n in self.foundation_piles if self.piles[n].suit == s] for s in suits}

    def homes_for(self, position: Position, card: Card) -> list[int]:
        """The piles that would take this card out of play, with no partner."""
        if self.rules.home == "pairs":
            return [self.pile_index["out"]] if card.rank == KING else []
        fitting = self.foundations_of.get(card.suit, ())
        return [home for home in fitting if self.wanted_rank(position, home) == card.rank]

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        """The legal moves out of one pile. With `actions`, the only judge of legality."""
        if not (lifted := self.liftable(position, source)):
            return
        piles, home, kind = position.piles, self.rules.home, self.kinds[source]
        top = piles[source][-1]
        if kind != "foundation" or home == "both_ways":
            for target in self.homes_for(position, top):
                yield Move(source, target)
        if home == "waste":
            if self.follows(top, piles[waste := self.pile_index["waste"]][-1]):
                yield Move(source, waste)
        elif home == "pairs":
            for target in self.playing_piles:
                makes_13 = piles[target] and piles[target][-1].rank + top.rank == KING
                if makes_13 and self.liftable(position, target):
                    yield Move(source, target)
        elif kind != "foundation" or self.rules.comes_back:
            if kind == "column":
                yield from (Move(source, cell) for cell in self.cell_piles if not piles[cell])
            yield from self._moves_to_columns(position, source, lifted)

    def _moves_to_columns(self, position: Position, source: int, lifted: int) -> list[Move]:
        piles, pile, moves = position.piles, position.piles[source], []
        # By the rank that they could go on, so that most columns are passed over at a glance.
        lengths: dict[int, list[int]] = {}
        for cards in range(1, lifted + 1):
            for rank in self.parent_ranks[pile[-cards].rank]:
                lengths.setdefault(rank, []).append(cards)
        is_alone = len(pile) == 1 and source in self.column_piles
        for target in self.column_piles:
            if column := piles[target]:
                for cards in lengths.get(column[-1].rank, ()):
                    if target != source and self.follows(pile[-cards], column[-1]):
                        moves.append(Move(source, target, cards))
            elif not (is_alone and self.rules.notation == "freecell"):
                fitting = (n for n in range(1, lifted + 1) if self.fills_space(pile[-n]))
                moves += (Move(source, target, cards) for cards in fitting)
        if lifted > 1 and self.rules.lifts == "run_by_cells":
            return [
                m for m in moves if m.cards == 1 or m.cards <= self.run_limit(position, m.target)
            ]
        return moves

    def has_pass_left(self, position: Position) -> bool:
        return self.rules.passes is None or position.redeals + 1 < self.rules.passes

    def actions(self, position: Position) -> Iterable[Move]:
        """The legal moves that carry no particular card."""
        piles, index = position.piles, self.pile_index
        if self.rules.stock == "none":
            return ()
        can_draw = bool(piles[index.get("open", index["stock"])])
        if self.rules.stock == "row":
            too_few_to_fill_them = self.cards_in(position, "column") < len(self.column_piles)
            can_draw &= too_few_to_fill_them or all(piles[n] for n in self.column_piles)
        elif not self.rules.deals_rows:
            can_draw |= bool(piles[index["waste"]]) and self.has_pass_left(position)
        return (DRAW,) if can_draw and not self.is_won(position) else ()

    def legal_moves(self, position: Position) -> Iterator[Move]:
        for source in range(len(self.piles)):
            yield from self.moves_from(position, source)
        yield from self.actions(position)

    def moves_home(self, position: Position) -> Iterator[Move]:
        """The legal moves to a home. Every view asks many times, so it looks at no others."""
        for source in self.playing_piles:
            if pile := position.piles[source]:
                for target in self.homes_for(position, pile[-1]):
                    if self.liftable(position, source):
                        yield Move(source, target)

    def ends_at_home(self, move: Move) -> bool:
        return not move.action and self.piles[move.target].home

    def can_be_taken_back(self, position: Position, move: Move) -> bool:
        """By a move and not by Undo. Such a move never loses."""
        if move.action or self.rules.home == "pairs":
            return False
        after, back = self.apply(position, move), Move(move.target, move.source, move.cards)
        return back in self.moves_from(after, move.target) and self.apply(after, back) == position

    def essence(self, position: Position) -> Hashable:
        """Equal for positions that differ only in which cell or column is which, or in the order of
        the cards that have left play."""
        piles, loose = position.piles, () if self.rules.deals_rows else self.column_piles
        fixed = (
            (len(cards), cards[-1][:2]) if cards and pile.home else cards
            for n, (pile, cards) in enumerate(zip(self.piles, piles, strict=True))
            if n not in loose and n not in self.cell_piles
        )
        alike = (frozenset(piles[n] for n in kind) for kind in (loose, self.cell_piles))
        return *fixed, *alike, position.redeals

    def card_to_name(self, position: Position) -> Card | None:
        """A win may turn up one more, which nobody need name."""
        return None if self.is_won(position) else unknown.awaited(position)

    def is_stuck(self, position: Position) -> bool:
        return _is_stuck(self, position)

    def apply(self, position: Position, move: Move) -> Position:
        """The result of a legal move, with whatever must follow it."""
        if move.action:
            if move.names_card:
                return unknown.named(self, position, move.action)
            return dealing.drawn(self, position)
        changed = move.target, move.source
        if self.rules.home == "pairs" and move.target != (out := self.pile_index["out"]):
            position, move = position.after(Move(move.target, out)), Move(move.source, out)
        after = position.after(move)
        if self.hides_cards or self.rules.home == "runs":
            return dealing.settled(self, after, changed)
        return after

    @cached_property
    def pile_in_lower_case(self) -> dict[str, int]:
        return {name.lower(): index for name, index in self.pile_index.items()}

    def parse_move(self, position: Position, written: str) -> Move:
        """The legal move that is written this way, in either case."""
        lower = written.lower()
        source = self.pile_in_lower_case.get(self.source_name(lower))
        moves = self.actions(position) if source is None else self.moves_from(position, source)
        if is_awaiting := unknown.awaited(position):
            moves = (Move(action=card.face) for card in unknown.unseen_faces(self, position))
        for move in moves:
            if self.notation(position, move).lower() == lower:
                return move
        raise InputError(sentences(_not_legal(written), _NAME_IT if is_awaiting else NOTHING))

    def parse_moves(
        self, position: Position, notations: Sequence[str], *, idle_steps: bool = False
    ) -> Iterator[Move]:
        """If `idle_steps` are allowed before the last move, they are carried out, because the
        moves after them name the piles as they left them."""
        for number, written in enumerate(notations, 1):
            may_idle = idle_steps and number < len(notations)
            step = self.idle_step(position, written) if may_idle else None
            try:
                move = step or self.parse_move(position, written)
            except InputError as error:
                raise UnplayableMove(number, written, error.message) from None
            yield move
            position = self.apply(position, move)

    def replay(
        self, position: Position, notations: Sequence[str], *, idle_steps: bool = False
    ) -> Position:
        """Play written moves exactly as given, with no auto-moves."""
        moves = self.parse_moves(position, notations, idle_steps=idle_steps)
        return reduce(self.apply, moves, position)


# Saving a move and making its view ask this several times over.
@lru_cache(maxsize=1)
def _is_stuck(game: Game, position: Position) -> bool:
    return not (
        game.is_won(position) or any(game.legal_moves(position)) or unknown.awaited(position)
    )
