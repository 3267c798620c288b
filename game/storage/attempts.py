"""What becomes of an attempt at a deal. Nothing else changes a saved game or enters a result.

docs/attempts.md states the rules.
"""

from collections.abc import Sequence

from game.position import Move
from game.rules import Game
from game.session import Session
from game.storage import way_back
from game.storage.player_data import PlayerData
from game.storage.results import History, Result
from game.storage.save import Dealt, Save


class Attempts:
    """One tab's changes to the saved games and the records."""

    session: Session  # the game on the table
    saved: Save  # the same, as it was last stored

    def __init__(self, data: PlayerData, dealt: Dealt, left: Save | None) -> None:
        self._saves, self._records = data.saves, data.records
        self.way_back: way_back.WayBack | None = None
        self._arrive(dealt, left)

    @property
    def just_restarted(self) -> bool:
        """Whether the deal has just been started over, so that Undo takes the way back."""
        way = self.way_back
        return bool(way and way.offered and way.save.same_deal(self.saved) and not self.saved.turns)

    def switch(self, dealt: Dealt, *, giving_up: bool = False) -> None:
        """Bring another game to the table. If the player is `giving_up` this one for it, their
        first move there makes this one a loss."""
        if not (dealt.save.key and dealt.save.key == self.saved.key):
            self._arrive(dealt, self._leave(), giving_up=giving_up)

    def switch_from(self, left: Save | None, dealt: Dealt) -> None:
        """Give up a game that the player last saw, rather than the one now under it."""
        if left and left.attempt == self.saved.attempt:
            self.switch(dealt, giving_up=True)
        else:
            self._arrive(dealt, left, giving_up=True)

    def restart(self) -> None:
        """The moves so far are kept. The attempt goes on, unless it was won or taken over."""
        save, session, way = self.saved, self._dealt_again(), self.way_back
        if (save.turns or save.restarts) and save.outcome != "won" and not save.assisted:
            session.attempt = save.attempt
            session.restarts = 1 + max(s.restarts for s in [save, *self._saves.of_attempt(save)])
        self.switch(Dealt.new(session))
        if save.assisted or (save.clean is False and save.outcome != "won"):
            self.note_help()
        if not save.turns:
            self.way_back = way

    def take_over(self, turn: int, moves: Sequence[Move]) -> None:
        """Play on after moves that were only watched, in a game apart from the player's own."""
        if not moves:
            if turn != self.session.cursor:  # a replay, taken over at its very start
                self.switch(Dealt.new(self._dealt_again()))
            return
        session = self.session.branch(turn)
        session.assisted = True
        for move in moves:
            session.play([move])
        if self.session.assisted and turn == self.session.cursor:
            session.attempt, session.restarts = self.saved.attempt, self.saved.restarts
            self.session = session
        else:
            self.switch(Dealt.new(session))
        self._after_move(played=True)

    def moved(self, *, played: bool) -> None:
        """After a move has been `played`, or else undone or redone."""
        # A restart takes every move back, but one that is itself taken back at once costs nothing.
        if not played or self.session.restarts:
            self.saved = self.saved._replace(clean=False)
        self._after_move(played=played)
        self.way_back = way_back.after_move(self._saves, self.saved, self.way_back)

    def note_help(self) -> None:
        """The player has been shown what to play. Looking back at a win does not spoil it."""
        if not self.session.won:
            self.saved = self.saved._replace(clean=False)
            self.save()

    def save(self) -> None:
        """Store the game on the table, as the last one played."""
        self.saved = self._saves.put(
            self.saved.updated(self.session)._replace(touched=self._saves.now())
        )

    def catch_up(self) -> None:
        """Take up what another tab, or an imported file, has done with this attempt."""
        for theirs in self._saves.of_attempt(self.saved)[:1]:
            if theirs.key != self.saved.key and (session := self._saves.restore(theirs)):
                self.session, self.saved = session, theirs
        self._check_way_back()

    def discard(self, saves: Sequence[Save]) -> None:
        """Discarding loses no game, and one that was lost stays so."""
        attempts = {save.attempt: save for save in saves}.values()
        standings = [self._saves.of_attempt(save)[0] for save in attempts]
        self._saves.remove(saves)
        never_lost: dict[Game, set[str]] = {}
        for was in standings:
            if rest := self._saves.of_attempt(was):
                if rest[0].key != was.key:
                    self._saves.put(_with_standing(rest[0], was))
            elif not (was.outcome or was.given_up):
                never_lost.setdefault(was.game, set()).add(was.attempt)
        for game, undone in never_lost.items():
            self._records.withdraw(game, undone)
        if any(save.key == self.saved.key for save in saves):
            self._arrive(Dealt.new(self._dealt_again()), None)
        self._check_way_back()

    def history(self, game: Game) -> History:
        """A game's records, less the losses of games that the player is back in."""
        outcomes = {save.attempt: save.outcome for save in reversed(self._saves.recent(game))}
        if not self.session.game.is_stuck(self.session.position):
            outcomes[self.saved.attempt] = ""
        records = self._records.of(game)
        going_on = (records.get(attempt) for attempt, outcome in outcomes.items() if not outcome)
        return records.history(result.attempt for result in going_on if result and not result.won)

    def bankroll(self) -> int | None:
        """Of the game on the table, if its scores carry over. A stake is paid at the first move,
        so an unfinished game counts as it stands."""
        game, records = self.saved.game, self._records.of(self.saved.game)
        if game.bankroll(0, 0) is None:
            return None
        standing = {save.attempt: save for save in reversed(self._saves.recent(game))}
        games, cards_home = len(records), records.cards_home
        for save in standing.values():
            result = records.get(save.attempt)
            if save.unfinished and save.counts and not save.outcome and not (result and result.won):
                games += not result
                cards_home += save.home - (result.home if result else 0)
        return game.bankroll(games, cards_home)

    def _dealt_again(self) -> Session:
        session = Session(self.saved.game, self.saved.deal, self.saved.board)
        session.daily, session.challenge = self.saved.daily, self.saved.challenge
        return session

    def _after_move(self, *, played: bool) -> None:
        if played:
            for key in self.saved.instead_of:
                self._give_up(key)
            self.saved = self.saved._replace(instead_of=())
        self.saved = self.saved._replace(changed=self._saves.now())
        self._judge()
        self._check_way_back()

    def _leave(self) -> Save:
        """The clock has run since the last move. A game discarded in another tab stays so."""
        if self._saves.get(self.saved.key) and self.saved.elapsed_ms != self.session.elapsed_ms:
            self.save()
        return self.saved

    def _arrive(self, dealt: Dealt, left: Save | None, *, giving_up: bool = False) -> None:
        self.session, save = dealt
        same_game = left is not None and left.game is save.game
        replaced = left if same_game else self._saves.latest(save.game)
        standing = next(iter(self._saves.of_attempt(save)), save)
        if replaced and not (save.key and replaced.key == save.key):
            save = save._replace(instead_of=self._at_stake(replaced, save, giving_up and same_game))
            restarted_in_vain = replaced.attempt == save.attempt and not replaced.turns
            # Only its save knows these, and another tab may be showing it.
            facts = replaced.daily or replaced.challenge or replaced.clean is False
            still_needed = facts and replaced.deal != save.deal
            if restarted_in_vain or replaced.finished or not (replaced.unfinished or still_needed):
                self._saves.remove([replaced])
        self.saved = _with_standing(save, standing)
        if self.session.won:
            self.saved = self.saved._replace(outcome="won")
        if standing.key != save.key:
            self._judge()  # another game of the attempt, which may stand otherwise
        else:
            self.save()
        # Switching to another kind of game needs no way back: the picker is one.
        left = left if same_game or giving_up else None
        self.way_back = way_back.on_arrival(self._saves, self.saved, left, giving_up)

    def _at_stake(self, replaced: Save, save: Save, giving_up: bool) -> tuple[str, ...]:
        """The games that a move in `save` would give up, by key. A game that is touched meanwhile,
        in any tab, gets another key and is safe."""
        if replaced.deal == save.deal:
            return replaced.instead_of
        # One that was itself just chosen, and not played, was only passed through.
        passed_through = replaced.instead_of and not replaced.given_up
        keys = replaced.instead_of if passed_through else (*replaced.instead_of, replaced.key)
        left = filter(None, map(self._saves.get, keys))
        return tuple(
            other.key
            for other in left
            if other.attempt != save.attempt
            and not _is_settled(other)
            and (other.given_up or (giving_up and (other.cursor or other.restarts)))
        )

    def _give_up(self, key: str) -> None:
        save = self._saves.get(key)
        if save and not _is_settled(save):
            if not save.outcome:
                self._enter(save._replace(outcome="lost"))
            self._saves.put(save._replace(outcome="lost", given_up=True))

    def _judge(self) -> None:
        """Save the game, and enter it in the records if it has ended. A win is for good."""
        session, decided = self.session, self.saved.outcome == "won"
        if not decided:
            stuck = session.game.is_stuck(session.position)
            self.saved = self.saved._replace(
                outcome="won" if session.won else "lost" if stuck else ""
            )
        self.save()
        if self.saved.outcome and not decided:
            self._enter(self.saved)
            if session.won:
                tries = self._saves.of_attempt(self.saved)
                self._saves.remove(save for save in tries if save.restarts != session.restarts)

    def _enter(self, save: Save) -> None:
        if not save.counts:
            return
        best: Save | Result = save
        earlier = self._records.of(save.game).get(save.attempt)
        if earlier and save.outcome == "lost" and not save.given_up:
            # A dead end that was undone. Its cards home stand, but not its date.
            self._records.withdraw(save.game, {save.attempt})
            best = earlier if earlier.home > save.home else save
        result = Result(
            attempt=save.attempt,
            deal=save.deal,
            won=save.outcome == "won",
            elapsed_ms=save.elapsed_ms,
            moves=save.cursor,
            home=best.home,
            ended=self._saves.now(),
            daily=save.daily,
            score=best.score,
            clean=save.clean,
        )
        self._records.add(save.game, [result])

    def _check_way_back(self) -> None:
        self.way_back = way_back.checked(self._saves, self.saved, self.way_back)


def _is_settled(save: Save) -> bool:
    """Whether giving it up would change nothing."""
    return save.outcome == "won" or (save.outcome == "lost" and save.given_up)


def _with_standing(save: Save, standing: Save) -> Save:
    """Of an attempt's games, the last on the table says how the attempt stands."""
    return save._replace(outcome=standing.outcome, given_up=standing.given_up, clean=standing.clean)
