"""A review in words."""

from collections.abc import Sequence

from game.coach.detours import Detour
from game.coach.review import Timeline, TurningPoint
from game.games.presentation import Presentation
from game.messages import NOTHING, Message, _, ngettext, sentences
from game.position import Position
from game.rules import Game
from game.solvers.search import Status
from game.table.coach_wording import NEVER_WINNABLE
from game.table.mistake_wording import mistake_text


def place(turn: int, turns: int) -> Message:
    if not turn:
        return _("Before the first move")
    return _("After move {number} of {total}", number=turn, total=turns)


def place_text(turn: int, turns: int) -> Message:
    if not turn:
        return _("The cards as dealt.")
    return _("Move {number} of {total}.", number=turn, total=turns)


def outlook_text(found: Timeline, turn: int) -> Message:
    if turn < found.winnable:
        return _("The game could be won from here.")
    if turn >= found.first_lost:
        return _("The game was lost by now.")
    return _("Looking back…") if found.to_ask else _("The solver could not decide this position.")


def lost_by_text(found: Timeline) -> Message:
    return _("The game was lost by move {number}.", number=found.first_lost)


def timeline_text(found: Timeline) -> Message:
    """For a game with no turning point."""
    if found.first_lost == 0:
        return NEVER_WINNABLE
    if not found.undecided:
        return _("You can still win.")
    winnable = _("It was still winnable after move {number}.", number=found.last_winnable)
    if found.winnable < 2:
        winnable = _("It was winnable as dealt.") if found.winnable else NOTHING
    lost = lost_by_text(found) if found.lost else NOTHING
    if not (winnable or lost):
        return _("The solver could not decide whether any of these positions can be won.")
    return sentences(winnable, lost, _("The solver could not decide the rest."))


def judgement_text(found: Timeline, point: TurningPoint) -> Message:
    number = point.turn + 1
    if found.undecided:
        return _("No win was found after move {number}.", number=number)
    if point.judgement == "bad_move":
        return _("Move {number} lost the game.", number=number)
    if point.judgement == "bad_luck":
        return sentences(
            _("Bad luck: the face-down cards were against you at move {number}.", number=number),
            _("From what you could see, no clearly better move was found."),
        )
    return sentences(
        _("As the face-down cards lay, move {number} lost the game.", number=number),
        _("The solver could not tell whether you could have known."),
    )


def turning_point_text(
    presentation: Presentation[Game], position: Position, found: Timeline, point: TurningPoint
) -> Message:
    if not point.mistake:
        return judgement_text(found, point)
    move = presentation.instruction(position, point.better[0])
    if point.better_wins:
        # Translators: the argument is a whole sentence, such as "Move the ace to column 3."
        better = _("Better: {instruction}", instruction=move)
        if found.undecided:
            better = _("A way to win: {instruction}", instruction=move)
    else:
        better = _("Better odds, though no sure win: {instruction}", instruction=move)
    return sentences(judgement_text(found, point), mistake_text(point.mistake), better)


def try_text(outlook: Status | None, *, good_odds: bool) -> Message:
    if outlook is None:
        return _("Checking your move…")
    if outlook == "solved":
        return _("Well found: the game is still winnable after that move.")
    if outlook == "unknown":
        return _("Undecided: the solver could neither win from here nor rule a win out.")
    if good_odds:
        return _("That move had good odds, but it also loses as the cards lay.")
    return _("That move also loses.")


def win_text(moves: int, detours: Sequence[Detour] | None) -> Message:
    won = ngettext("You won in {count} move.", "You won in {count} moves.", moves)
    if not detours:
        return won if detours is None else sentences(won, _("No detour was found."))
    cost = sum(detour.cost for detour in detours)
    return sentences(
        won, ngettext("Detours cost {count} move.", "Detours cost {count} moves.", cost)
    )


def short_route_text(moves: int) -> Message:
    if not moves:
        return _("No shorter win was found.")
    return ngettext(
        "The short route takes {count} move.", "The short route takes {count} moves.", moves
    )


def detour_text(detour: Detour) -> Message:
    first, last = detour.start + 1, detour.end
    if detour.shortcut:
        what = ngettext(
            "Moves {first} to {last} could have been done in {count} move.",
            "Moves {first} to {last} could have been done in {count} moves.",
            len(detour.shortcut),
            first=first,
            last=last,
        )
    else:
        what = _("Moves {first} to {last} came back to the same position.", first=first, last=last)
    cost = ngettext(
        "This detour cost {count} move.", "This detour cost {count} moves.", detour.cost
    )
    return sentences(what, cost)


def rewind_outcome(found: Timeline, moves_back: int) -> Message:
    if found.first_lost == 0:
        return NEVER_WINNABLE
    if not found.winnable:
        return _("The solver could not decide whether any of these positions can be won.")
    if not moves_back:
        return _("You can still win from here.")
    back = ngettext(
        "Back {count} move. You can win from here.",
        "Back {count} moves. You can win from here.",
        moves_back,
    )
    undecided = ngettext(
        "The solver could not decide {count} later position.",
        "The solver could not decide {count} later positions.",
        found.undecided,
    )
    return sentences(back, undecided if found.undecided else NOTHING)
