"""A review as the page sees it: the timeline, the moves drawn on the board, and the status."""

from collections.abc import Iterator
from typing import Literal

from game.coach.mistakes import is_same_move
from game.games import variant_of
from game.messages import NOTHING, Message, _, ngettext, sentences
from game.position import Move
from game.table import review_wording as wording
from game.table.board import highlight
from game.table.coach_wording import caveat
from game.table.protocol import Arrow, Legend, ReviewView, Stretch
from game.table.review import Review, first_move


def review_view(review: Review) -> ReviewView:
    stretches, arrows = list(_stretches(review)), list(_arrows(review))
    return {
        "turn": review.turn,
        "turns": review.turns,
        "place": wording.place(review.turn, review.turns),
        "done": review.done,
        "stretches": stretches,
        "arrows": arrows,
        "legend": _arrow_legend(review, arrows) or _timeline_legend(review, stretches),
    }


def _stretches(review: Review) -> Iterator[Stretch]:
    """A move has the outlook of the position that it led to, so they add up to the moves made."""
    found = review.timeline
    undecided, lost = max(0, found.last_winnable), max(0, found.first_lost - 1)
    outlooks = (
        Stretch(kind="winnable", start=0, end=undecided),
        Stretch(kind="undecided", start=undecided, end=lost),
        Stretch(kind="lost", start=lost, end=review.turns),
    )
    yield from (stretch for stretch in outlooks if stretch["end"] > stretch["start"])
    for detour in review.detours or ():
        yield Stretch(kind="detour", start=detour.start, end=detour.end)


def _timeline_legend(review: Review, stretches: list[Stretch]) -> list[Legend]:
    legend = {}
    for stretch in stretches:
        kind, moves = stretch["kind"], stretch["end"] - stretch["start"]
        labels = {
            # Translators: the first three count moves.
            "winnable": ngettext("{count} winnable", "{count} winnable", moves),
            "undecided": ngettext("{count} undecided", "{count} undecided", moves),
            "lost": ngettext("{count} lost", "{count} lost", moves),
            "detour": ngettext("{count} detour", "{count} detours", len(review.detours or ())),
        }
        legend[kind] = Legend(kind=kind, label=labels[kind])
    return list(legend.values())


def _arrow_legend(review: Review, arrows: list[Arrow]) -> list[Legend]:
    better = _("Shorter way") if review.session.won else _("Better move")
    labels = {"played": _("Your move"), "better": better}
    # A move with no pile has no place on the board, so it is named here.
    return [
        Legend(kind=arrow["kind"], label=labels[arrow["kind"]] if arrow["pile"] else arrow["label"])
        for arrow in arrows
    ]


def _arrows(review: Review) -> Iterator[Arrow]:
    point, detour = review.turning_point, review.detour
    if point and point.turn == review.turn and not review.tried:
        yield _arrow(review, "played", point.played)
        if point.better and not review.exercise:
            yield _arrow(review, "better", point.better[0])
    elif detour and detour.start == review.turn:
        played = first_move(review.session, review.turn)
        yield _arrow(review, "played", played)
        for turn in detour.shortcut[:1]:
            shorter = review.session.game.parse_move(review.position, turn.split()[0])
            if shorter != played:
                yield _arrow(review, "better", shorter)


def _arrow(review: Review, kind: Literal["played", "better"], move: Move) -> Arrow:
    variant = variant_of(review.session.game)
    lit = highlight(variant, review.position, move)
    label = variant.presentation.button(move.action).label if move.action else NOTHING
    return Arrow(kind=kind, cards=lit["cards"], pile=lit["pile"], label=label)


def review_status(review: Review) -> Message:
    session, point, turn = review.session, review.turning_point, review.turn
    presentation = variant_of(session.game).presentation
    if point and review.exercise:
        if not (tried := review.tried):
            return _("Find a move that keeps the game winnable, and play it on the board.")
        game, before = session.game, session.positions[turn]
        if is_same_move(game, before, tried, point.played):
            return _("That is the move you played before. Try another.")
        good_odds = any(is_same_move(game, before, tried, move) for move in point.better)
        return wording.try_text(review.verdicts.outlook(review.position), good_odds=good_odds)
    if point and point.turn == turn:
        return wording.turning_point_text(presentation, review.position, review.timeline, point)
    if detour := review.detour:
        return wording.detour_text(detour)
    if turn == review.turns:
        return _summary(review)
    played = NOTHING
    if turn:
        move = first_move(session, turn - 1)
        played = presentation.announcement(session.positions[turn - 1], move)
    outlook = NOTHING if session.won else wording.outlook_text(review.timeline, turn)
    return sentences(wording.place_text(turn, review.turns), played, outlook)


def _summary(review: Review) -> Message:
    if review.session.won:
        text = wording.win_text(review.turns, review.detours)
        if not review.done:
            return sentences(text, _("Looking for a shorter way…"))
        return sentences(text, wording.short_route_text(len(review.short_route)))
    if not review.done:
        return _("Looking back…")
    if review.turning_point:
        found = review.timeline
        lost_by = wording.lost_by_text(found) if found.undecided else NOTHING
        return sentences(wording.judgement_text(found, review.turning_point), lost_by)
    return sentences(wording.timeline_text(review.timeline), caveat(review.session.game))
