"""What was wrong with a move, read from what a better line does in its place."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile
from typing import Literal, NamedTuple

from game.core.cards import Card
from game.core.position import DRAW, Move, Position
from game.rules.game import Game
from game.rules.seen import shows_unseen

# A card that the better line needs only later than this is not one that a player would think of.
HORIZON = 12
# Room that the better line takes within this many moves is not room that it saves.
NEXT_FEW = 3

Cause = Literal[
    # These four may come with a `card` that stayed buried.
    "last_cell",
    "last_space",
    "used_cell",
    "used_space",
    "took_cell",  # that `card` needed
    "took_space",  # likewise
    "covered",  # `card`, which had to move first
    "took_place",  # that `card` needed
    "took_twins_place",  # that `card` needed, which has the face of the card played
    "home_too_soon",  # `card`, which `other` needed to lie on
    "wrong_foundation",  # for `card`
    "took_partner",  # `card`, which `other` needed
    "changed_draws",  # by taking `card` from the waste
    "reshuffled_too_soon",  # while `card`, if given, could get home
    "dealt_too_soon",  # onto `card`, which had a move
    "drew_over",  # `card`, which had a move, or which `other` needed
    "passed_card",  # `card`, by drawing; with none, its move was still there afterwards
    "missed_turning",  # by not moving `card`
    "wrong_place",  # for `card`
    "played_too_soon",  # `card`, which the better move leaves where it is
]


class Mistake(NamedTuple):
    cause: Cause
    card: Card | None = None
    other: Card | None = None


class _Step(NamedTuple):
    move: Move
    card: Card | None  # that is moved; None for an action
    onto: Card | None


def mistake(
    game: Game, seen: Position, played: Move, better: Sequence[Move], later: Sequence[Position]
) -> Mistake:
    """It names only cards that `seen` knows. `later` is the rest of the game."""
    steps = list(_steps(game, seen, better))
    if played.action:
        return _of_action(game, seen, played, steps)
    causes = (
        *_of_leaving_play(game, seen, played, steps),
        *_of_room(game, seen, played, steps[:HORIZON], _stayed_buried(game, seen, steps, later)),
        *_of_building(game, seen, played, steps[:HORIZON]),
        *_of_the_rest(game, seen, played, steps[0]),
    )
    return causes[0]


def is_same_move(game: Game, position: Position, move: Move, other: Move) -> bool:
    """A pair is the same from either of its cards, and one empty place is as good as another."""
    if game.rules.home == "pairs":
        return {move.source, move.target} == {other.source, other.target}
    if move._replace(target=other.target) == other:
        for kind in (game.cell_piles, game.column_piles):
            if {move.target, other.target} <= {pile for pile in kind if not position.piles[pile]}:
                return True
    return move == other


def _steps(game: Game, position: Position, line: Sequence[Move]) -> Iterator[_Step]:
    for move in line:
        if move.action:
            yield _Step(move, None, None)
        else:
            target = position.piles[move.target]
            yield _Step(move, position.moved_card(move), target[-1] if target else None)
        position = game.apply(position, move)
        # A reshuffle's cards could no more be foreseen than an unseen one.
        if shows_unseen(position) or (move.action and move != DRAW):
            return


def _of_action(game: Game, seen: Position, played: Move, steps: list[_Step]) -> Mistake:
    first = steps[0]
    if played != DRAW:
        from_play = (step for step in steps if step.card and not game.piles[step.move.source].home)
        going_home = (step.card for step in from_play if game.piles[step.move.target].home)
        return Mistake("reshuffled_too_soon", next(going_home, None))
    if game.rules.deals_rows:
        return Mistake("dealt_too_soon", first.card)
    after = game.apply(seen, played)
    for move, card, onto in takewhile(lambda step: step.card, steps):
        # What a card leaves play on is no partner of its own.
        partner = onto if game.rules.home == "pairs" and not game.piles[move.target].home else None
        for lost, other in ((card, partner), (partner, card)):
            if lost and game.is_in_reach(seen, lost) and not game.is_in_reach(after, lost):
                return Mistake("drew_over", lost, other)
    is_still_there = after.piles[first.move.target] == seen.piles[first.move.target]
    return Mistake("passed_card", None if is_still_there else first.card)


def _of_leaving_play(
    game: Game, seen: Position, played: Move, steps: list[_Step]
) -> Iterator[Mistake]:
    card = seen.moved_card(played)
    if game.rules.home == "pairs":
        pair = {card, *seen.piles[played.target][-1:]}
        for move, one, other in steps:
            if one and other and not game.piles[move.target].home and len(pair & {one, other}) == 1:
                yield Mistake("took_partner", *((one, other) if one in pair else (other, one)))
    elif game.piles[played.target].home:
        for move, moved, onto in steps:
            goes_home = game.piles[move.target].home
            if onto == card and not goes_home:
                yield Mistake("home_too_soon", card, moved)
            if moved == card and goes_home:
                if move.target != played.target:
                    yield Mistake("wrong_foundation", card)
                return


def _columns_with_room(game: Game) -> Sequence[int]:
    """Those that are room to work in when they are empty."""
    return () if game.rules.spaces == "nothing" else game.column_piles


def _of_room(
    game: Game, seen: Position, played: Move, steps: list[_Step], buried: Card | None
) -> Iterator[Mistake]:
    cells, columns = game.cell_piles, _columns_with_room(game)
    after = game.apply(seen, played)

    def empty(position: Position, piles: Sequence[int]) -> int:
        return sum(not position.piles[pile] for pile in piles)

    kinds: tuple[tuple[Sequence[int], Cause, Cause, Cause], ...] = (
        (cells, "took_cell", "used_cell", "last_cell"),
        (columns, "took_space", "used_space", "last_space"),
    )
    for piles, took, used, last in kinds:
        left = empty(after, piles)
        if left >= empty(seen, piles):
            continue
        lines = accumulate((step.move for step in steps), game.apply, initial=seen)
        room = [empty(position, piles) for position in lines][1:]
        if min(room[:NEXT_FEW]) > left:
            yield Mistake(used if left else last, buried)
        elif 0 in room:
            # The better line fills them all, so the fault was in the choice of card.
            moved = [step.card for step in steps[: room.index(0) + 1]]
            if seen.moved_card(played) not in moved:
                yield Mistake(took, moved[-1])


def _stayed_buried(
    game: Game, seen: Position, steps: list[_Step], later: Sequence[Position]
) -> Card | None:
    """The first card that the better line gets home, of those that the player never uncovered."""
    columns = _columns_with_room(game)
    buried = {card for column in columns for card in seen.piles[column][:-1] if card.face_up}
    for position in later:
        buried &= {card for column in columns for card in position.piles[column][:-1]}
    going_home = (step.card for step in steps if step.card and game.piles[step.move.target].home)
    return next((card for card in going_home if card in buried), None)


def _of_building(game: Game, seen: Position, played: Move, steps: list[_Step]) -> Iterator[Mistake]:
    """What the better line does with the card that was built on, before that card is covered."""
    if game.rules.home == "pairs" or not seen.piles[played.target]:
        return
    card, under = seen.moved_card(played), seen.piles[played.target][-1]
    for step in takewhile(lambda step: (step.card, step.onto) != (card, under), steps):
        if step.card and step.onto == under:
            twins = step.card.face == card.face
            yield Mistake("took_twins_place" if twins else "took_place", step.card)
        elif step.card and step.move.source == played.target:
            yield Mistake("covered", under)


def _of_the_rest(game: Game, seen: Position, played: Move, better: _Step) -> Iterator[Mistake]:
    after = game.apply(seen, played)
    card = seen.moved_card(played)
    if better.card and not shows_unseen(after) and shows_unseen(game.apply(seen, better.move)):
        yield Mistake("missed_turning", better.card)
    if better.card == card:
        yield Mistake("wrong_place", card)
    if game.rules.draw > 1 and game.kinds[played.source] == "waste":
        yield Mistake("changed_draws", card)
    yield Mistake("played_too_soon", card)
