"""Moves in turns, as the stats row counts them: the cards that go home by themselves are free."""

from collections.abc import Sequence
from functools import reduce
from itertools import chain

from game.core.position import DRAW, Move, Position
from game.games import variant_of
from game.rules.game import Game

Turn = list[Move]


def read_turns(game: Game, position: Position, written: Sequence[str]) -> list[Turn]:
    turns: list[Turn] = []
    for text in written:
        turns.append([])
        for notation in text.split():
            turns[-1].append(game.parse_move(position, notation))
            position = game.apply(position, turns[-1][-1])
    return turns


def _used_finish(game: Game, start: Position, turns: Sequence[Turn]) -> bool:
    *earlier, last = turns
    if len(last) == 1:
        return False
    if all(map(game.ends_at_home, last)):
        return True
    before = reduce(game.apply, chain.from_iterable(earlier), start)
    return last == variant_of(game).advice.finish(before)


def used_auto_move(game: Game, start: Position, turns: Sequence[Turn]) -> bool:
    played = turns[:-1] if turns and _used_finish(game, start, turns) else turns
    firsts = (turn[0] for turn in played if len(turn) > 1)
    return not all(map(game.ends_at_home, firsts))


def counted_like(game: Game, start: Position, own: Sequence[Turn], route: Turn) -> list[Turn]:
    """A route as it would be played with Auto-move and Finish, if the player's `own` win had them.
    Empty in the rare case that Auto-move spoils it."""
    auto_move = used_auto_move(game, start, own)
    turns = _with_auto_move(game, start, route) if auto_move else [[move] for move in route]
    if _used_finish(game, start, own):
        advice, position = variant_of(game).advice, start
        for count, turn in enumerate(turns):
            if rest := advice.finish(position):
                return [*turns[:count], rest]
            position = reduce(game.apply, turn, position)
    return turns


def _with_auto_move(game: Game, start: Position, route: Turn) -> list[Turn]:
    """Cards leave sooner than the route has them leave, so it is followed card by card, with
    whatever draws each card then needs."""
    advice, planned, position = variant_of(game).advice, start, start
    turns: list[Turn] = []
    taken_back: set[int] = set()
    for step in route:
        before, planned = planned, game.apply(planned, step)
        if step.action:
            continue
        card, visited = before.moved_card(step).id, set()
        if game.piles[step.source].home:
            taken_back.add(card)
        while position not in visited and not _has_arrived(game, position, card, step):
            visited.add(position)
            ways = (m for m in game.legal_moves(position) if m.target == step.target)
            move = next((m for m in ways if position.moved_card(m).id == card), DRAW)
            if move == DRAW and DRAW not in game.actions(position):
                return []
            after = game.apply(position, move)
            turns.append([move, *advice.auto_moves(after, taken_back)])
            position = reduce(game.apply, turns[-1][1:], after)
    return turns if game.is_won(position) else []


def _has_arrived(game: Game, position: Position, card: int, step: Move) -> bool:
    """Whether the card is where this step takes it, or has gone home by itself."""
    at = next(n for n, pile in enumerate(position.piles) if any(c.id == card for c in pile))
    return at == step.target or (game.piles[at].home and not game.piles[step.source].home)
