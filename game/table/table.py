"""The table: the game in play, and whatever else is going on around it."""

from collections.abc import Iterator

from game.errors import InputError
from game.rules import Position
from game.table.coach import Coach, Question
from game.table.dealer import Dealer, Dealt
from game.table.documents import Json
from game.table.library import Library
from game.table.playback import Playback
from game.table.statistics import new_bests, summary
from game.table.wording import deal_name

# Work that needs the solver. It yields each question, and goes on when that has been answered.
Errand = Iterator[Question]


class Table:
    def __init__(self, library: Library, dealt: Dealt) -> None:
        self.library = library
        self.dealer = Dealer(library)
        self.message = ""  # stays in the status line until the player's next move
        self.events: Json = {}  # go to the page once
        self.playback: Playback | None = None
        self.offers_way_back = False
        self._errand: Errand | None = None
        self._awaited: Question | None = None
        self.session = dealt.session
        self.coach = Coach(self.session.game, self.session.positions[0])
        self.seat(dealt)

    @property
    def position(self) -> Position:
        """What the player is looking at."""
        return (self.playback or self.session).position

    def seat(self, dealt: Dealt) -> None:
        session = self.session = dealt.session
        if (session.game, session.positions[0]) != (self.coach.game, self.coach.opening):
            self.coach = Coach(session.game, session.positions[0])
        self.library.shelf.put(session)
        self.events["announcement"] = f"{session.game.title}, {deal_name(session.deal)}."
        if not session.turns:
            self.events["cue"] = "deal"
        self.message, self.playback = "", None
        self.offers_way_back = dealt.replaced_unfinished

    def moved(self) -> None:
        """Save the game after its position has changed, and record it if it has ended."""
        session = self.session
        self.offers_way_back = False
        self.library.shelf.put(session)
        if session.won:
            earlier = self.summary()
            self.library.record(session)
            bests = new_bests(earlier, self.summary()) if session.counts else ["No record is set"]
            self.events.update(cue="win", bests=bests)
        elif session.game.is_stuck(session.position):
            self.library.record(session)

    def summary(self) -> Json:
        return summary(self.library.records.of(self.session.game).history())

    def refuse(self, refusal: InputError) -> None:
        self.message = str(refusal)
        self.events.update(refusal=self.message, cue="refuse")

    def interrupt(self) -> None:
        """Drop whatever was being said or sought, since the player has moved on."""
        self.message, self._errand, self._awaited = "", None, None

    def begin(self, errand: Errand) -> None:
        self._errand, self._awaited = errand, None
        self.carry_on()

    def carry_on(self) -> None:
        while self._errand and not (self._awaited and self.coach.is_open(self._awaited)):
            # An errand that ends, or raises, is over.
            errand, self._errand, self._awaited = self._errand, None, None
            if awaited := next(errand, None):
                self._errand, self._awaited = errand, awaited

    def questions(self) -> Iterator[Question]:
        """What the solver should look into, the most urgent first."""
        session, game = self.session, self.session.game
        if game.can_go_in_circles and not (session.won or any(game.moves_home(session.position))):
            yield Question("progress", session.position)
        if self._awaited:
            yield self._awaited
        if self.library.settings["show_winnable"] and self.coach.outlook(session) is None:
            yield Question("win", session.position)
        yield Question("win", self.coach.opening)

    def catch_up(self) -> None:
        """Take up moves that another tab, or an imported file, has made in this same deal."""
        ours = self.session
        if theirs := self.library.shelf.restore(ours.game, ours.deal):
            self.session = theirs
            if (theirs.position, theirs.cursor) != (ours.position, ours.cursor):
                self.playback = None
                self.interrupt()

    def keep_time(self, run: str, elapsed_ms: int) -> None:
        """The page holds the stopwatch, since only it knows when it is hidden."""
        session = self.session
        if run == session.run and session.clock_runs:
            session.elapsed_ms = max(session.elapsed_ms, elapsed_ms)
