"""A puzzle in words."""

from game.coach.hints.choosing import MOVES_AHEAD, Hint
from game.core.messages import NOTHING, Message, _, ngettext, sentences
from game.games import variant_of
from game.table.playback import Playback
from game.table.training.goes import Go
from game.table.training.solving import OwnMistake, Solving
from game.table.wording.hints import hint_text
from game.table.wording.names import day_text

FIND = _("Find a move that keeps the win.")


def result_text(go: Go) -> Message:
    if not go.is_solved:
        return _("You saw the answer.") if go.is_over else NOTHING
    if go.tries == 1:
        return _("Solved at the first try.")
    return ngettext("Solved in {count} try.", "Solved in {count} tries.", go.tries)


def status(puzzle: Solving, playback: Playback | None) -> Message:
    if playback and puzzle.outlook != "unsolvable":
        total = len(playback.turns)
        return _("The idea: move {number} of {total}.", number=playback.shown, total=total)
    if not puzzle.tried:
        return _answer(puzzle) if puzzle.shows_answer else _task(puzzle)
    if puzzle.outlook == "solved":
        # Translators: the move can be taken back, and so changes nothing.
        idle = _("That keeps the win, though it only marks time.")
        kept = idle if puzzle.marks_time else _("Well found: that move keeps the win.")
        return sentences(kept, result_text(puzzle.go) if puzzle.go.is_solved else NOTHING)
    if puzzle.outlook == "unsolvable":
        return _refutation(puzzle, playback)
    undecided = _("Undecided: the solver could neither win from here nor rule a win out.")
    return undecided if puzzle.outlook else _("Checking your move…")


def _task(puzzle: Solving) -> Message:
    if isinstance(puzzle, OwnMistake):
        return sentences(_("You once lost a game here."), FIND)
    variant = variant_of(puzzle.game)
    # The day's puzzle may be in a variant that the player has never met.
    rule = NOTHING if puzzle.game.id == variant.family.id else variant.change
    return sentences(result_text(puzzle.go) or rule or _("Most moves here lose."), FIND)


def _answer(puzzle: Solving) -> Message:
    game, hint = puzzle.game, Hint("route", puzzle.line[:MOVES_AHEAD])
    why = hint.reason(game, puzzle.session.seen(puzzle.turn))
    advice = hint_text(variant_of(game).presentation, puzzle.start, hint, why)
    return _("Better: {instruction}", instruction=advice) if puzzle.played else advice


def _refutation(puzzle: Solving, playback: Playback | None) -> Message:
    again = isinstance(puzzle, OwnMistake) and puzzle.repeats_itself
    loses = _("That is the move that lost your game.") if again else _("That move loses.")
    if not (playback and puzzle.refutation):
        return loses
    if not playback.at_end:
        return sentences(loses, _("Watch how it runs out."))
    if puzzle.game.is_stuck(playback.position):
        return sentences(loses, _("Now no card can move."))
    if puzzle.refutation.status == "unsolvable":
        return sentences(loses, _("The cards that are needed next stay buried."))
    return sentences(loses, _("No way on from here wins."))


def share_text(puzzle: Solving) -> Message:
    """It names no card and no move."""
    title, go = variant_of(puzzle.game).title, puzzle.go
    if puzzle.is_daily:
        name = _("The {game} puzzle for {day}.", game=title, day=day_text(puzzle.day))
    else:
        name = _("{game} puzzle #{number}.", game=title, number=puzzle.name)
    return sentences(
        name, result_text(go) if go.is_solved else NOTHING, _("Can you find the move?")
    )
