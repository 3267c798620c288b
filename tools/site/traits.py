"""How hard, how long and how lucky Games calls a game, from what `build.py measure` has found."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypedDict

from game.core.messages import Message, _, ngettext
from game.games.variant import Variant

TABLE = Path(__file__).with_name("measured.json")


class Measured(TypedDict):
    careless: int  # the percentage of all deals that the simple player wins
    by_hints: int  # that of the winnable ones which following Hint wins
    moves: int  # the median of Hint's wins


class Traits(NamedTuple):
    hardness: str  # a level's name
    length: Message
    luck: Message


@cache
def measured() -> dict[str, Measured]:
    table: dict[str, Measured] = json.loads(TABLE.read_bytes())
    return table


def traits_of(variant: Variant) -> Traits:
    """It is hard if careless play seldom wins, and lucky if good play that cannot peek often loses
    a deal that could be won."""
    found = measured()[variant.game.id]
    careless, unlucky = found["careless"], 100 - found["by_hints"]
    hardness = "easy" if careless >= 40 else "medium" if careless >= 10 else "hard"
    moves = max(10, round(found["moves"], -1))
    luck = _("Skill") if unlucky < 10 else _("Some luck") if unlucky < 60 else _("Much luck")
    return Traits(hardness, ngettext("≈{count} move", "≈{count} moves", moves), luck)
