"""Why a route or a plan starts as it does, read from the move itself and from what comes next."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, islice, takewhile
from typing import Literal, NamedTuple

from game.coach.ratings import Merit, merit
from game.core.cards import KING, Card
from game.core.position import DRAW, Move, Position
from game.games import variant_of
from game.rules.game import Game
from game.rules.seen import shows_unseen, turned_unseen, unseen_in_stock

# Further ahead than this, a player could not see the connection, unless the card is in plain
# sight under the one that moves.
HORIZON = 8

Principle = Literal[
    Merit,
    "wins",
    "finishes_run",
    "turns_a_card",
    "digs_to_face_down",
    "works_to_finish_run",
    # These name `card`.
    "lets_home",
    "works_to_home",
    "frees",
    "digs_towards",
    "uncovers",
    "lets_follow",
    "makes_place",
    "draws_for",
    "keeps_for_later",
    # Of a move home.
    "starts_foundation",
    "not_needed",
    "next_home",  # `card` is the next that its foundation takes
    "completes_foundation",
    # Of an action.
    "nothing_else_moves",
    "stock_unseen",  # `unseen` cards of it
    "moves_can_wait",
    "needed_cards_buried",
    # It is known to be good, but not for any reason that shows on the table.
    "unexplained",
]
# These say less than any card that the move is for.
_SLIGHT_MERITS: set[Merit] = {"keeps_cells_free", "builds", "comes_into_play", "clears_peak"}


class Reason(NamedTuple):
    """`card` is the one that the move is for. It is named only if the player has seen it."""

    principle: Principle
    card: Card | None = None
    unseen: int = 0

    @property
    def marked(self) -> list[int]:
        """The ids to point out on the table. A card that is face down in a stock has no place."""
        return (
            [self.card.id]
            if self.card and self.card.face_up and self.principle != "draws_for"
            else []
        )


class _Use(NamedTuple):
    """What a later move does with a change that the first one makes."""

    reason: Reason
    moves_ahead: int
    gains: bool  # whether a card goes home, is turned over or is freed


def reason(game: Game, seen: Position, line: Sequence[Move]) -> Reason:
    """`seen` is the position as the player knows it, so no reason can give a card away."""
    first = line[0]
    after = game.apply(seen, first)
    if game.is_won(after):
        return Reason("wins")
    if first.action:
        return _for_action(game, seen, line)
    if _finishes_run(game, seen, first):
        return Reason("finishes_run")
    if turned := _turned(game, seen, first):
        return Reason("turns_a_card", turned)

    own, uses = merit(game, seen, first), list(_uses(game, seen, line))
    if own == "fills_for_deal" and not _stays_until_draw(line):
        own = None
    near = [use.reason for use in uses if use.moves_ahead < HORIZON]
    gains = [use.reason for use in uses if use.moves_ahead < HORIZON and use.gains]
    in_sight = [use.reason for use in uses if use.reason.principle in ("uncovers", "digs_towards")]
    merits = [Reason(own)] if own else []
    if _goes_home(game, first):
        merits += _for_move_home(game, seen, first, after)
    notable = [] if own in _SLIGHT_MERITS else merits
    ranked = [*gains, *notable, *near, *merits, *in_sight, *_aims(game, seen, line)]
    return ranked[0] if ranked else Reason("unexplained")


def _stays_until_draw(line: Sequence[Move]) -> bool:
    return DRAW in line and all(m.source != line[0].target for m in line[: line.index(DRAW)])


def _turned(game: Game, seen: Position, move: Move) -> Card | None:
    """A face-down card that the move uncovers, as against the next of a stock."""
    for card in turned_unseen(game.apply(seen, move)):
        pile, _ = seen.locate(card.id)
        if pile == move.source or game.kinds[pile] in ("pattern", "reserve"):
            return card
    return None


def _goes_home(game: Game, move: Move) -> bool:
    return move.target in game.foundation_piles and move.source not in game.foundation_piles


def _finishes_run(game: Game, position: Position, move: Move) -> bool:
    return game.cards_home(game.apply(position, move)) - game.cards_home(position) == KING


def _foreseen(
    game: Game, seen: Position, line: Sequence[Move]
) -> Iterator[tuple[Position, Move, set[int]]]:
    """The card moves after the first, as far as a player could tell. Each has its position, and
    the piles that draws have changed on the way."""
    now, drawn_on = game.apply(seen, line[0]), set[int]()
    for move in line[1:]:
        if turned_unseen(now) or (move.action and move != DRAW):
            return
        after = game.apply(now, move)
        if move.action:
            drawn_on |= {
                index for index, pile in enumerate(now.piles) if pile != after.piles[index]
            }
        else:
            yield now, move, drawn_on
        now = after


def _uses(game: Game, seen: Position, line: Sequence[Move]) -> Iterator[_Use]:
    first, after = line[0], game.apply(seen, line[0])
    moved, under = seen.piles[first.source][-1], seen.left_behind(first)
    for index in game.of_kind("pattern"):
        if game.liftable(after, index) and not game.liftable(seen, index):
            yield _Use(Reason("frees", after.piles[index][-1]), 0, gains=True)
    for ahead, (now, move, drawn_on) in enumerate(_foreseen(game, seen, line)):
        card, onto = now.moved_card(move), now.piles[move.target][-1:]
        # A card of the waste that draws bring round again was not dug out.
        drawn_over = first.source in drawn_on
        goes_home = _goes_home(game, move)
        if move.source == first.source and (turned := _turned(game, now, move)):
            yield _Use(Reason("digs_to_face_down", turned), ahead, gains=True)
        principle: Principle
        if card in under and not drawn_over:
            principle = "uncovers" if card == under[-1] else "digs_towards"
        elif onto == (moved,) and move.target == first.target:
            principle = "lets_follow"
        elif onto == under[-1:] and move.target == first.source and card != moved:
            principle = "makes_place"
        else:
            continue
        if goes_home and principle != "digs_towards":
            principle = "lets_home"
        yield _Use(Reason(principle, card), ahead, gains=goes_home)


def _aims(game: Game, seen: Position, line: Sequence[Move]) -> Iterator[Reason]:
    """What the move is a step towards, though it does not get there."""
    if game.rules.clears_tableau and line[0].source in game.column_piles:
        left = seen.left_behind(line[0])
        yield Reason("frees", left[-1]) if left else Reason("empties_column")
    for slot, covers in enumerate(game.covers):
        if line[0].source in covers or line[0].target in covers:
            card = seen.piles[slot][-1]
            yield Reason("digs_towards" if card.face_up else "digs_to_face_down", card)
    for now, move, _ in islice(_foreseen(game, seen, line), HORIZON):
        if _finishes_run(game, now, move):
            yield Reason("works_to_finish_run")
        elif turned := _turned(game, now, move):
            yield Reason("digs_to_face_down", turned)
    for now, move, _ in _foreseen(game, seen, line):
        if _goes_home(game, move):
            yield Reason("works_to_home", now.moved_card(move))


def _for_move_home(game: Game, seen: Position, move: Move, after: Position) -> list[Reason]:
    advice = variant_of(game).advice
    if len(cards := after.piles[move.target]) == 1:
        return [Reason("starts_foundation")]
    if move in advice.safe_moves_now(seen):
        return [Reason("not_needed")]
    if len(cards) == KING:
        return [Reason("completes_foundation")]
    rank, suit = game.wanted_rank(after, move.target), cards[-1].suit
    in_play = (card for pile in game.playing_piles for card in after.piles[pile])
    wanted = next(
        (c for c in in_play if (c.rank, c.suit) == (rank, suit)), Card(rank, suit, face_up=False)
    )
    return [Reason("next_home", wanted)]


def _for_action(game: Game, seen: Position, line: Sequence[Move]) -> Reason:
    if line[0] == DRAW:
        for now, move, _ in islice(_foreseen(game, seen, line), 1):
            # Of a pair, either card may be the one that the draws bring.
            cards = now.moved_card(move), *now.piles[move.target][-1:]
            if drawn := [card for card in cards if not game.is_in_reach(seen, card)]:
                return Reason("draws_for", drawn[0])
    passed_over = next((move for move in game.legal_moves(seen) if not move.action), None)
    if not passed_over:
        return Reason("nothing_else_moves")
    if game.rules.clears_tableau:
        return Reason("keeps_for_later", seen.moved_card(passed_over))
    if line[0] == DRAW:
        draws = takewhile(DRAW.__eq__, line)
        shows_new = any(map(shows_unseen, accumulate(draws, game.apply, initial=seen)))
        # Only if the stock comes round again does a look through it cost nothing.
        if shows_new and game.rules.passes is None and (unseen := unseen_in_stock(game, seen)):
            return Reason("stock_unseen", unseen=unseen)
        return Reason("moves_can_wait" if shows_new else "unexplained")
    return Reason("unexplained" if any(game.moves_home(seen)) else "needed_cards_buried")
