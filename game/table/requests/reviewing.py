"""Looking back over the player's own game."""

from game.coach.questions import Question
from game.coach.review import Timeline, shortest_known_win, timeline
from game.messages import _, sentences
from game.table.coach_wording import caveat
from game.table.protocol import Review, TurningPoint
from game.table.requests.moving import go_to
from game.table.review_wording import review_verdict, rewind_outcome, stretches
from game.table.table import Table, Task


def rewind(table: Table) -> Task:
    table.message = _("Looking for the last winnable position…")
    while (found := _timeline(table)).to_ask:
        yield Question("win", found.to_ask)
    moves_back = table.session.cursor - found.last_winnable
    if found.winnable:
        go_to(table, found.last_winnable)
    table.message = sentences(rewind_outcome(found, moves_back), caveat(table.session.game))


def review(table: Table) -> Task:
    """The page gets the review again each time more of it is known."""
    verdicts = table.verdicts
    while (found := _timeline(table)).to_ask:
        table.events["review"] = _review(table, found, done=False)
        yield Question("win", found.to_ask)
    table.events["review"] = _review(table, found, done=False)
    yield Question("win", verdicts.opening)
    if verdicts.status(verdicts.opening) == "solved" and verdicts.can_shorten:
        table.events["review"] = _review(table, found, done=False)
        yield Question("short", verdicts.opening)
    table.events["review"] = _review(table, found, done=True)


def _timeline(table: Table) -> Timeline:
    return timeline(table.verdicts, table.session.history)


def _review(table: Table, found: Timeline, *, done: bool) -> Review:
    one_move_lost_it = found.winnable and found.lost and not found.undecided
    return {
        "done": done,
        "timeline": stretches(found),
        "verdict": review_verdict(found, won=table.session.won),
        "turning_point": _turning_point(table, found.last_winnable) if one_move_lost_it else None,
        "your_moves": len(table.session.written_moves()),
        "solver_moves": shortest_known_win(table.verdicts),
    }


def _turning_point(table: Table, turn: int) -> TurningPoint:
    session, presentation = table.session, table.variant.presentation
    position = session.positions[turn]
    played = session.game.parse_move(position, session.turns[turn].split(" ")[0])
    return {
        "turn": turn,
        "played": presentation.instruction(position, played),
        "better": presentation.instruction(position, table.verdicts.route(position)[0]),
    }
