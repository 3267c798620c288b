"""Reviewing lost games unseen, while the table is idle, and noting what any review finds."""

from game.coach.habits import habit_of
from game.coach.hints.follower import search_for
from game.coach.questions import UNDECIDED
from game.coach.review.mistakes import HORIZON
from game.coach.verdicts import Verdicts
from game.solvers import written_out
from game.solvers.search import Search, Sliced, at_most
from game.storage.player_data import PlayerData
from game.storage.saves.save import Save
from game.storage.training import Studied, fits
from game.table.review import Review

LATEST_LOSSES = 20  # older ones are let be
POSITIONS_A_GAME = 60_000
# The table's own Python has the memory for this. Following Hint is many smaller searches.
POSITIONS_A_SEARCH, POSITIONS_FOLLOWING = 6_000, 20_000


def finding(review: Review, save: Save, today: str) -> Studied:
    note, point = (
        Studied(save.game, save.changed, today, save.deal, save.attempt),
        review.turning_point,
    )
    if not (review.blame and point and point.mistake and point.better):
        return note
    game, position = save.game, review.session.positions[point.turn]
    mistake = note._replace(
        habit=habit_of(game, position, point.played),
        turns=",".join(review.session.turns[: point.turn]),
        played=game.notation(position, point.played),
        better=" ".join(written_out(game, position, point.better[:HORIZON])[0]),
        proved=review.has_exercise and not (review.blame.earlier or review.timeline.undecided),
    )
    # With no note at all, the game would be studied again for ever.
    return mistake if fits(mistake) else note


def note_review(data: PlayerData, review: Review, save: Save, today: str) -> None:
    """Of one that the player has opened. Until it is done, only what is proved is final."""
    note = finding(review, save, today)
    if save.counts and note.habit and (note.proved or review.done):
        known = ((each.attempt, each.name, each.proved) for each in data.training.notes(Studied))
        if (note.attempt, note.name, note.proved) not in known:
            data.training.add([note])


def _answering(review: Review) -> Search[bool]:
    while question := next(review.questions(), None):
        limit = POSITIONS_FOLLOWING if question.topic == "followed" else POSITIONS_A_SEARCH
        search = at_most(limit, search_for(review.session.game, question), UNDECIDED)
        review.verdicts.record(question, (yield from search))
        review.continue_study()
    return True


class Study:
    """It keeps its place when it is interrupted, so no game costs more than its budget."""

    def __init__(self, data: PlayerData) -> None:
        self._data = data
        self._current: tuple[Save, Review, Sliced[bool]] | None = None

    def work(self, seconds: float, today: str) -> bool:
        """For one slice. Returns whether there was anything to do."""
        if not self._current:
            return self._begin()
        (save, review, search), has_ended = self._current, True
        try:
            has_ended = search.advance(seconds) is not None
        finally:  # one that fails is noted too, or it would be tried at every pause
            if has_ended:
                self._current = None
                self._data.training.add([finding(review, save, today)])
        return True

    def _begin(self) -> bool:
        save = self._unstudied()
        if save and (session := self._data.saves.restore(save)):
            review = Review(session, Verdicts(save.game, session.positions[0]))
            self._current = save, review, Sliced(_answering(review), False, POSITIONS_A_GAME)
        return save is not None

    def _unstudied(self) -> Save | None:
        saves = self._data.saves.recent()
        lost = [save for save in saves if save.outcome == "lost" and save.counts and save.cursor]
        if not lost:
            return None
        studied = {(note.attempt, note.at) for note in self._data.training.notes(Studied)}
        oldest = self._data.training.full_since()
        latest = sorted(lost, key=lambda save: save.changed, reverse=True)[:LATEST_LOSSES]
        waiting = (
            s for s in latest if s.changed > oldest and (s.attempt, s.changed) not in studied
        )
        return next(waiting, None)
