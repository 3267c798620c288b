"""The table: the game in play, and what each thing that a player does means for it."""

from base64 import b64decode
from collections.abc import Iterator, Sequence

from game.deals import parse_deal
from game.errors import InputError
from game.games import find_game
from game.rules import Move
from game.table import backup
from game.table.board import locate, moves_of
from game.table.coach import Coach, Question
from game.table.dealer import Dealer, Dealt
from game.table.documents import Json
from game.table.hints import advise, highlight
from game.table.library import Library
from game.table.links import Link, read_link
from game.table.statistics import new_bests, summary
from game.table.wording import counted, journey


class Table:
    """Most methods answer the page's request of the same name; `game.api` lists which."""

    def __init__(self, library: Library, query: str) -> None:
        self.library = library
        self.dealer = Dealer(library)
        self.message = ""  # stays in the status line until the player's next move
        self.events: Json = {}  # go to the page once
        self.wants_hint = False
        self.offers_way_back = False
        try:
            link = read_link(query)
        except InputError as error:
            link, self.message = Link(), str(error)
        dealt = self.dealer.follow(link)
        self.session = dealt.session
        self.coach = Coach(self.session.game, self.session.positions[0])
        self._seat(dealt)

    # Changing the deal

    def new_game(self) -> None:
        self._seat(self.dealer.new_game(self.session.game, self.session))

    def choose(self, text: str) -> None:
        game, extended = self.session.game, bool(self.library.settings["extended_deals"])
        self._seat(
            self.dealer.choose(game, parse_deal(game, text, extended=extended), self.session)
        )
        if self.session.turns:
            self.message = "You were already playing this deal. Restart deal begins it again."

    def replay(self, deal: int) -> None:
        self._seat(self.dealer.choose(self.session.game, deal, self.session))

    def resume(self, game: str, deal: int | None = None) -> None:
        self._seat(self.dealer.follow(Link(find_game(game), deal)))

    def restart(self) -> None:
        self._seat(self.dealer.restart(self.session))

    def _seat(self, dealt: Dealt) -> None:
        session = self.session = dealt.session
        if (session.game, session.positions[0]) != (self.coach.game, self.coach.opening):
            self.coach = Coach(session.game, session.positions[0])
        self.library.shelf.put(session)
        self.events["announcement"] = f"{session.game.title}, deal {session.deal}."
        if not session.turns:
            self.events["cue"] = "deal"
        self.offers_way_back = dealt.replaced_unfinished

    # Moving cards. Requests name a card, not a move, so one that was sent while another was on
    # its way still means what the player meant.

    def tap(self, card: int) -> None:
        game, position = self.session.game, self.session.position
        source, cards = locate(position, card)
        move = game.tap(position, moves_of(game, position, source, cards))
        if move is None:
            raise InputError(game.refusal(position, source, cards, None))
        self._move(move)

    def drop(self, card: int, pile: str) -> None:
        self._send(card, [self.session.game.pile_index[pile]])

    def shortcut(self, card: int, key: str) -> None:
        self._send(card, next(s.targets for s in self.session.game.shortcuts if s.key == key))

    def _send(self, card: int, targets: Sequence[int]) -> None:
        game, position = self.session.game, self.session.position
        source, cards = locate(position, card)
        for move in moves_of(game, position, source, cards):
            if move.target in targets:
                self._move(move)
                return
        raise InputError(game.refusal(position, source, cards, targets[0]))

    def act(self, name: str) -> None:
        game, position = self.session.game, self.session.position
        action = next(action for action in game.action_buttons if action.name == name)
        if Move(action=name) not in game.actions(position):
            raise InputError(f"There is no {action.label.lower()} left.")
        left = action.uses - position.redeals - 1
        self._play([Move(action=name)], f"{action.label} done, {left} left.")

    def send_safe(self) -> None:
        moves = self.session.game.safe_moves(self.session.position)
        if not moves:
            raise InputError("No card is safe to send home yet.")
        self._play(moves, f"{counted(len(moves), 'card')} went home.")

    def finish(self) -> None:
        if moves := self.session.game.finish(self.session.position):
            self._play(moves, f"{counted(len(moves), 'card')} went home.")

    def _move(self, move: Move) -> None:
        game, position = self.session.game, self.session.position
        said = f"Moved {journey(game, position, move)}."
        automatic = []
        if self.library.settings["auto_move"]:
            automatic = game.safe_moves(game.apply(position, move))
        if automatic:
            said += f" {counted(len(automatic), 'card')} went home."
        self._play([move, *automatic], said)

    def _play(self, moves: Sequence[Move], said: str) -> None:
        game, position = self.session.game, self.session.position
        self.session.play(moves)
        order = []
        for move in moves:
            order.append(position.carried(move))
            position = game.apply(position, move)
        last = moves[-1]
        cue = "shuffle" if last.action else "home" if game.piles[last.target].home else "move"
        self.events.update(announcement=said, order=order, cue=cue)
        self._moved()

    def undo(self) -> None:
        if self.session.can_undo:
            self.session.undo()
            self.events.update(
                announcement=f"Took back move {self.session.cursor + 1}.", cue="move"
            )
            self._moved()

    def redo(self) -> None:
        if self.session.can_redo:
            self.session.redo()
            self.events.update(announcement=f"Redid move {self.session.cursor}.", cue="move")
            self._moved()

    def _moved(self) -> None:
        session = self.session
        self.offers_way_back = False
        self.library.shelf.put(session)
        if session.won:
            earlier = self._summary()
            self.library.record(session)
            self.events.update(cue="win", bests=new_bests(earlier, self._summary()))
        elif session.game.is_stuck(session.position):
            self.library.record(session)

    # Advice

    def hint(self) -> None:
        session = self.session
        if session.won or session.game.is_stuck(session.position):
            return
        if session.hints_left == 0:
            raise InputError(f"You have used all {session.game.hint_limit} hints for this game.")
        self.wants_hint = True
        self.message = "Looking for a good move…"
        self._give_hint()

    def searched(self, finding: Json) -> None:
        self.coach.learn(finding)
        self._give_hint()

    def _give_hint(self) -> None:
        session = self.session
        if self.wants_hint and (advice := advise(self.coach, session)):
            self.wants_hint, self.message = False, advice.text
            if advice.move:
                session.hints_used += 1
                self.library.shelf.put(session)
                self.events["hint"] = highlight(session.game, session.position, advice.move)

    def questions(self) -> Iterator[Question]:
        """What the solver should look into, the most urgent first."""
        game, position = self.session.game, self.session.position
        if game.can_go_in_circles and not self.session.won and not any(game.moves_home(position)):
            yield Question("progress", position)
        if self.wants_hint:
            yield Question("win", position)
        yield Question("win", self.coach.opening)

    # Housekeeping

    def statistics(self) -> None:
        self.events["statistics"] = self._summary()

    def reset_statistics(self) -> None:
        self.library.records.reset(self.session.game)

    def _summary(self) -> Json:
        return summary(self.library.records.of(self.session.game).history())

    def set(self, name: str, value: object) -> None:
        self.library.settings[name] = value

    def export(self) -> None:
        self.events["file"] = backup.export(self.library)

    def import_file(self, data: str) -> None:
        self.events["imported"] = backup.import_file(self.library, b64decode(data))
        self.catch_up()
        ours = self.session
        if not ours.started and (theirs := self.library.previous(ours)):
            self.resume(theirs.game.id, theirs.deal)

    def sync(self) -> None:
        """Nothing to do: every request brings the news from other tabs."""

    def catch_up(self) -> None:
        """Take up moves that another tab, or an imported file, has made in this same deal."""
        ours = self.session
        if theirs := self.library.shelf.restore(ours.game, ours.deal):
            self.session = theirs
            if theirs.position != ours.position:
                self.message, self.wants_hint = "", False

    def keep_time(self, run: str, elapsed_ms: int) -> None:
        """The page holds the stopwatch, since only it knows when it is hidden."""
        session = self.session
        if run == session.run and session.clock_runs:
            session.elapsed_ms = max(session.elapsed_ms, elapsed_ms)
