"""Where the button that leads back to an earlier game goes."""

from typing import NamedTuple

from game.storage.saves.save import Save
from game.storage.saves.saved_games import SavedGames


class WayBack(NamedTuple):
    save: Save
    offered: bool  # beside the status line, and not only in Choose deal


def on_arrival(saves: SavedGames, here: Save, left: Save | None, giving_up: bool) -> WayBack | None:
    """For a player who has just come to `here` from `left`."""
    at_risk = [saves.get(key) for key in (left.key if left else "", *here.instead_of)]
    before_restart = [] if here.turns else saves.of_attempt(here)
    for save in (*at_risk, *before_restart):
        if save and save.unfinished and save.key != here.key:
            return WayBack(save, offered=True)
    # A game that was won or never begun is no longer stored, so only this tab can return to it.
    if left and left.same_deal(here):
        if left.won and left.attempt != here.attempt:
            return WayBack(left, offered=True)
    elif left and giving_up:
        return WayBack(left, offered=False)
    return _to_latest_unfinished(saves, here)


def after_move(saves: SavedGames, here: Save, way: WayBack | None) -> WayBack | None:
    if way and way.save.unfinished:
        return way._replace(offered=False)
    return way and _to_latest_unfinished(saves, here)


def checked(saves: SavedGames, here: Save, way: WayBack | None) -> WayBack | None:
    """The game that it leads to may have been saved again, won or discarded."""
    if not way or saves.get(way.save.key):
        return way
    for save in saves.of_attempt(way.save):
        if save.restarts == way.save.restarts and save.key != here.key:
            return way._replace(save=save)
    return _to_latest_unfinished(saves, here) if way.save.unfinished else way


def _to_latest_unfinished(saves: SavedGames, here: Save) -> WayBack | None:
    others = (save for save in saves.recent(here.game) if save.unfinished and save.key != here.key)
    return next((WayBack(save, offered=False) for save in others), None)
