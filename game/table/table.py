"""The table: the game in play, and whatever else is going on around it."""

from collections.abc import Iterator

from game.errors import InputError
from game.rules import Position
from game.session import Session
from game.table.attempts import Attempts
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
    def __init__(self, library: Library, attempts: Attempts) -> None:
        self.library = library
        self.attempts = attempts
        self.dealer = Dealer(library)
        self.message = ""  # stays in the status line until the player's next move
        self.events: Json = {}  # go to the page once
        self.playback: Playback | None = None
        self._errand: Errand | None = None
        self._awaited: Question | None = None
        self.coach = Coach(self.session.game, self.session.positions[0])
        self.seat()

    @property
    def session(self) -> Session:
        return self.attempts.session

    @property
    def position(self) -> Position:
        """What the player is looking at."""
        return (self.playback or self.session).position

    def switch(self, dealt: Dealt, *, giving_up: bool = False) -> None:
        self.attempts.switch(dealt, giving_up=giving_up)
        self.seat()

    def seat(self) -> None:
        """Show the game that has just come to the table."""
        session = self.session
        if (session.game, session.positions[0]) != (self.coach.game, self.coach.opening):
            self.coach = Coach(session.game, session.positions[0])
        self.events["announcement"] = f"{session.game.title}, {deal_name(session.deal)}."
        if not session.turns:
            self.events["cue"] = "deal"
        self.message, self.playback = "", None

    def moved(self, *, played: bool) -> None:
        """After a move has been `played`, or else undone or redone."""
        won_before = self.attempts.saved.outcome == "won"
        self.attempts.moved(played=played)
        self.announce_win(again=won_before)

    def announce_win(self, *, again: bool = False) -> None:
        if not self.session.won:
            return
        bests, save = ["No record is set"], self.attempts.saved
        if save.counts:
            results = self.attempts.results(save.game)
            earlier = [result for result in results if again or result.attempt != save.attempt]
            bests = new_bests(summary(earlier), summary(results))
        self.events.update(cue="win", bests=bests)

    def refuse(self, refusal: InputError) -> None:
        self.message = str(refusal)
        self.events.update(refusal=self.message, cue="refuse")

    def interrupt(self) -> None:
        """Drop whatever was being said or sought, since the player has moved on."""
        self.message, self._errand, self._awaited = "", None, None

    def begin(self, errand: Errand) -> None:
        # Not at every move, since a solver that cannot start would be restarted all game long.
        self.coach.forget_failures()
        self._errand, self._awaited = errand, None
        self.carry_on()

    def carry_on(self) -> None:
        while self._errand and not (self._awaited and self.coach.is_open(self._awaited)):
            # An errand that ends, or raises, is over.
            errand, self._errand, self._awaited = self._errand, None, None
            try:
                if awaited := next(errand, None):
                    self._errand, self._awaited = errand, awaited
            except InputError as refusal:
                self.refuse(refusal)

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
        """Take up moves that another tab, or an imported file, has made in this same attempt."""
        ours = self.session
        self.attempts.catch_up()
        if (self.session.position, self.session.cursor) != (ours.position, ours.cursor):
            if self.playback and not self.playback.address:
                self.playback = None  # a solution of the position that has gone
            self.interrupt()

    def keep_time(self, run: str, elapsed_ms: int) -> None:
        """The page holds the stopwatch, since only it knows when it is hidden."""
        session = self.session
        if run == session.run and session.clock_runs:
            session.elapsed_ms = max(session.elapsed_ms, elapsed_ms)
