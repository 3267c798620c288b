"""What the solver can tell a player about their own game."""

from game.errors import InputError
from game.table.coach import Question
from game.table.documents import Json
from game.table.hints import advise, advise_fairly, highlight
from game.table.requests.moving import go_to
from game.table.requests.registry import request
from game.table.survey import Survey, survey
from game.table.table import Errand, Table
from game.table.wording import caveat, counted


@request("aside")
def searched(table: Table, finding: Json) -> None:
    table.coach.learn(finding)
    table.carry_on()


@request("play")
def hint(table: Table) -> Errand:
    return _hint(table, fair=table.session.game.hides_cards)


@request("play")
def peek(table: Table) -> Errand:
    return _hint(table, fair=False)


def _hint(table: Table, *, fair: bool) -> Errand:
    session = table.session
    if session.won or session.game.is_stuck(session.position):
        return
    if session.hints_left == 0:
        raise InputError(f"You have used all {session.game.hint_limit} hints for this game.")
    table.message = "Looking for a good move…"
    while not (advice := advise_fairly(session) if fair else advise(table.coach, session)):
        yield Question("win", session.position)
    table.message = advice.text if fair else f"{advice.text} {caveat(session.game)}".strip()
    if advice.move:
        table.session.hints_used += 1
        table.attempts.save()
        table.events["hint"] = highlight(session.game, session.position, advice.move)


@request("play")
def rewind(table: Table) -> Errand:
    table.message = "Looking for the last winnable position…"
    while (found := _survey(table)).to_ask:
        yield Question("win", found.to_ask)
    back = table.session.cursor - found.last_winnable
    if found.first_lost == 0:
        table.message = "This deal could never have been won."
    elif found.last_winnable < 0:
        table.message = "The solver could not decide whether any of these positions can be won."
    elif not back:
        table.message = "You can still win from here."
    else:
        go_to(table, found.last_winnable)
        table.message = f"Back {counted(back, 'move')}. You can win from here."
        if found.undecided:
            later = counted(found.undecided, "later position")
            table.message += f" The solver could not decide {later}."
    table.message = f"{table.message} {caveat(table.session.game)}".strip()


@request("play")
def review(table: Table) -> Errand:
    """The page gets the review again each time more of it is known."""
    coach = table.coach
    while (found := _survey(table)).to_ask:
        table.events["review"] = _review(table, found, done=False)
        yield Question("win", found.to_ask)
    table.events["review"] = _review(table, found, done=False)
    yield Question("win", coach.opening)
    if coach.status(coach.opening) == "solved" and coach.can_shorten:
        table.events["review"] = _review(table, found, done=False)
        yield Question("short", coach.opening)
    table.events["review"] = _review(table, found, done=True)


def _survey(table: Table) -> Survey:
    return survey(table.coach, table.session.positions[: table.session.cursor + 1])


def _review(table: Table, found: Survey, *, done: bool) -> Json:
    session, coach = table.session, table.coach
    lost = session.cursor + 1 - found.first_lost
    routes = (coach.route(coach.opening, goal) for goal in ("win", "short"))
    return {
        "done": done,
        "timeline": {
            "winnable": found.last_winnable + 1,
            "undecided": found.undecided,
            "lost": lost,
        },
        "verdict": _verdict(table, found, lost) if found.to_ask is None else "Looking back…",
        "turning_point": _turning_point(table, found) if lost and not found.undecided else None,
        "your_moves": len(session.written_moves()),
        "solver_moves": min((len(route) for route in routes if route), default=None),
    }


def _verdict(table: Table, found: Survey, lost: int) -> str:
    if table.session.won:
        return "You won, so every position on the way was winnable."
    if found.first_lost == 0:
        return "This deal could never have been won."
    if not found.undecided:
        return f"Move {found.first_lost} lost the game." if lost else "You can still win."
    known = []
    if found.last_winnable >= 0:
        known.append(f"It was winnable until at least move {found.last_winnable + 1}.")
    if lost:
        known.append(f"It was lost by move {found.first_lost}.")
    return " ".join(
        [*known, f"The solver could not decide {counted(found.undecided, 'position')}."]
    )


def _turning_point(table: Table, found: Survey) -> Json | None:
    session, turn = table.session, found.last_winnable
    if turn < 0:
        return None
    game, position = session.game, session.positions[turn]
    played = game.parse_move(position, session.turns[turn].split(" ")[0])
    return {
        "turn": turn,
        "played": game.instruction(position, played),
        "better": game.instruction(position, table.coach.route(position)[0]),
    }
