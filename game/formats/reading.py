"""What a typed board turns out to mean."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.messages import NOTHING, Message
from game.core.position import Position


class Reading(NamedTuple):
    label: Message  # what tells it from the other readings of the same text
    position: Position


class Readings(NamedTuple):
    """Unless there is a `problem`, the first of `found` may be taken without asking."""

    found: Sequence[Reading] = ()
    problem: Message = NOTHING
    sketch: Position | None = None  # if none is found: the cards so far, which are not to be played
