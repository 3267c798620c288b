"""A shorter win than the player's own."""

from collections.abc import Sequence

from game.coach.questions import Asking, Question
from game.coach.review.detours import Detour, without_detours
from game.coach.review.turns import Turn, counted_like, read_turns
from game.coach.verdicts import Verdicts


def short_route(
    verdicts: Verdicts, turns: Sequence[str], detours: Sequence[Detour]
) -> Asking[list[Turn]]:
    """The shortest win known, counted as the player's own was. It may be theirs, cut short."""
    game, opening = verdicts.game, verdicts.opening
    own = read_turns(game, opening, turns)
    routes = [read_turns(game, opening, without_detours(turns, detours))]
    if game.shuffles_to_come(opening):  # the solver's routes would count on other shuffles
        return routes[0]
    yield Question("win", opening)
    if verdicts.status(opening) == "solved" and verdicts.can_shorten:
        yield Question("short", opening)
    for route in (verdicts.route(opening), verdicts.route(opening, "short")):
        if route and (counted := counted_like(game, opening, own, route)):
            routes.append(counted)
    return min(routes, key=len)
