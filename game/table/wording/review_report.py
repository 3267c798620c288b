"""A finished review as `demilune review` gives it, with the why and the answer together."""

from typing import TypedDict

from game.core.messages import NOTHING, sentences
from game.table.review import Judgement, Review
from game.table.views.review import summary
from game.table.wording import review as wording


class ReviewReport(TypedDict):
    """`move` is the first after which no win was found, and it is `proved` if there is none.
    `earlier` numbers a mistake before it, which the text is then about."""

    verdict: Judgement
    move: int | None
    better: str | None
    text: str
    proved: bool
    earlier: int | None


def review_report(review: Review) -> ReviewReport:
    session, blame, found = review.session, review.blame, review.timeline
    if not blame or review.verdict == "unknown":
        text, proved = str(summary(review)), review.verdict != "unknown"
        return ReviewReport(
            verdict=review.verdict, move=None, better=None, text=text, proved=proved, earlier=None
        )
    losing, point = blame.losing, blame.point
    position = session.positions[losing.turn]
    return ReviewReport(
        verdict=review.verdict,
        move=losing.turn + 1,
        better=session.game.notation(position, losing.better[0]) if losing.better else None,
        text=str(
            sentences(
                wording.losing_move_text(found) if blame.earlier else NOTHING,
                wording.why_text(found, blame),
                wording.answer_text(session, point) if point.better else NOTHING,
            )
        ),
        proved=not found.undecided,
        earlier=point.turn + 1 if point.turn < losing.turn else None,
    )
