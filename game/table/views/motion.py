"""What two views do not tell the page of a turn: in which order its cards went, and by what way."""

from collections.abc import Sequence

from game.core.position import DRAW, Move, Position
from game.rules.game import Game
from game.table.protocol import Cue, Events, Step


def motion(game: Game, position: Position, moves: Sequence[Move], undone: bool = False) -> Events:
    """`position` is the one before the moves, even if they are being `undone`."""
    steps = []
    for move in moves:
        after = game.apply(position, move)
        steps.append(_step(game, position, move, after))
        position = after
    # A card goes straight to where it ends up, at the time of its last move.
    placed: set[int] = set()
    for step in reversed(steps):
        step["cards"] = [card for card in step["cards"] if card not in placed]
        placed.update(step["cards"])
    shown = [step for step in steps if step["cards"]]
    return {"steps": shown, "undone": undone, "cue": _cue(game, moves[-1], undone)}


def _step(game: Game, before: Position, move: Move, after: Position) -> Step:
    changed: list[int] = []
    for was, now in zip(before.piles, after.piles, strict=True):
        if now is not was:
            changed += [card.id for card in now if card not in was]
    carried = before.carried(move)
    if carried and after.locate(carried[0])[0] != move.target:
        return {"cards": changed, "carried": carried, "via": game.piles[move.target].name}
    return {"cards": changed, "carried": [], "via": ""}


def _cue(game: Game, move: Move, undone: bool) -> Cue:
    if move.action and move != DRAW and not move.names_card:
        return "shuffle"
    if undone or move == DRAW:
        return "slide"
    return "home" if game.ends_at_home(move) else "move"
