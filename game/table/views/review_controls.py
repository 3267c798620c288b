"""The buttons and keys of a review."""

from collections.abc import Iterator

from game.core.messages import _
from game.table.protocol import Control
from game.table.requests import deals, request, reviewing
from game.table.review import Review


def review_controls(review: Review) -> Iterator[Control]:
    if review.session.won:
        yield from _after_a_win(review)
    else:
        yield from _exercise(review) if review.exercise else _turning_point(review)
        label, play_on = _("Play on"), request(reviewing.play_on)
        earlier = review.turn < review.turns
        yield Control("review_play_on", label, "bar", "hand", ("t",), play_on, enabled=earlier)
    # In an exercise, Escape is for putting a card back.
    keys = ("v",) if review.awaits_try else ("escape", "v")
    label, close = _("Close"), request(reviewing.close_review)
    yield Control("review_close", label, "bar", "x", keys, close)
    for name, label, key, by in (
        ("review_previous", _("Previous move"), ",", -1),
        ("review_next", _("Next move"), ".", 1),
    ):
        step = request(reviewing.review_step, by=by)
        yield Control(name, label, "none", keys=(key,), request=step, repeats=True)
    yield Control("new_game", _("New game"), "none", keys=("n",), request=request(deals.new_game))


def _turning_point(review: Review) -> Iterator[Control]:
    point = review.turning_point
    if not point:
        if review.done and 0 <= (turn := review.timeline.last_winnable) < review.turns:
            show = request(reviewing.review_turn, turn=turn)
            yield Control("review_point", _("Last winnable"), "bar", "flag", ("l",), show)
    elif point.turn != review.turn:
        label = _("Move {number}", number=point.turn + 1)
        show = request(reviewing.review_turn, turn=point.turn)
        yield Control("review_point", label, "bar", "flag", ("l",), show)
    elif review.shows_answer:
        label = _("Watch Hint play") if review.has_shuffle_to_come else _("Watch it win")
        watch = request(reviewing.watch_better_route)
        yield Control("review_watch", label, "bar", "circle-play", ("w",), watch, main=True)
    elif point.better:
        yield _see_the_answer()
    if review.has_exercise and not review.shows_answer:
        find = request(reviewing.find_better_move)
        yield Control(
            "review_find", _("Find the better move"), "bar", "lightbulb", ("h",), find, main=True
        )


def _exercise(review: Review) -> Iterator[Control]:
    yield _see_the_answer()
    if review.tried:
        again = request(reviewing.find_better_move)
        yield Control("review_again", _("Try again"), "bar", "undo-2", ("u", "ctrl+z"), again)


def _see_the_answer() -> Control:
    answer = request(reviewing.see_answer)
    return Control("review_answer", _("See the answer"), "bar", "eye", ("l",), answer)


def _after_a_win(review: Review) -> Iterator[Control]:
    if detours := review.detours:
        turn = next((d.start for d in detours if d.start > review.turn), detours[0].start)
        show = request(reviewing.review_turn, turn=turn)
        yield Control("review_detour", _("Next detour"), "bar", "flag", ("l",), show)
    if review.short_route:
        label, watch = _("Watch the short route"), request(reviewing.watch_better_route)
        yield Control("review_watch", label, "bar", "circle-play", ("w",), watch, main=True)
