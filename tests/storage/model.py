"""What a player must still have: the moves and results that they made and did not ask to lose.

It sees only what the page sees.
"""

from typing import NamedTuple

from game.games import GAMES


class Line(NamedTuple):
    """The moves of one dealing of the cards."""

    game: str
    deal: str
    dealing: str
    moves: tuple[str, ...]

    @classmethod
    def on(cls, tab):
        moves = tab.send("replay_link")["link"].partition("moves=")[2].split("+")
        return cls(
            tab.view["game"], tab.view["deal"], tab.view["dealing"], tuple(filter(None, moves))
        )

    @classmethod
    def whole(cls, tab):
        """With the moves that can be redone."""
        while tab.control("redo")["enabled"]:
            tab.send("redo")
        return cls.on(tab)

    @property
    def attempt(self):
        return self.dealing.partition(".")[0]

    @property
    def position(self):
        game = GAMES[self.game]
        return game.replay(game.deal(int(self.deal)), self.moves)

    def holds(self, other):
        return self[:3] == other[:3] and self.moves[: len(other.moves)] == other.moves


class Step(NamedTuple):
    """What one tab did: `kind` is "moved", "chose", "linked", "discarded" or nothing."""

    kind: str
    before: Line
    after: Line
    ended: str  # "won" or "stuck", if the game on the table is
    replaced: Line | None  # the whole of the line that was moved in or discarded


class Model:
    def __init__(self):
        self.lines = set()  # that must be there to resume
        self.wins = set()  # as (game, attempt), and so are the next two
        self.may_be_lost = set()
        self.losses = set()  # that have been seen, and whose game has not been returned to
        self.left_for = {}  # by attempt, the games that were left for it
        self.seen = set()  # attempts
        self.ever_won = set()  # attempts
        self.assisted = set()  # dealings

    def forget(self, step):
        """Only a move in place of others, or Discard, asks to lose moves."""
        if step.replaced:
            self.lines = {line for line in self.lines if not step.replaced.holds(line)}

    def remember(self, step):
        before, after = step.before, step.after
        here = after.game, after.attempt
        counts = after.dealing not in self.assisted and after.deal != "Entered"
        if before.attempt != after.attempt and before.game == after.game:
            left = self.left_for.get(before.attempt, set())
            chose = {(before.game, before.attempt)} if step.kind == "chose" else set()
            # A link may lead to the deal that the other tab has just chosen.
            earlier = self.left_for.get(after.attempt, set()) if step.kind == "linked" else set()
            self.left_for[after.attempt] = (earlier | left | chose) - {here}
        if step.kind == "moved":
            self.lines.add(after)
            self.may_be_lost |= self.left_for.pop(after.attempt, set())
        if step.ended == "stuck":
            self.may_be_lost.add(here)
        if step.ended == "won" and after.attempt not in self.ever_won:
            self.ever_won.add(after.attempt)
            self.wins |= {here} if counts else set()
        self.lines = {line for line in self.lines if line.attempt not in self.ever_won}
        self.losses -= {here, (before.game, before.attempt)}
        self.seen.add(after.attempt)

    def part_played(self, game, deal):
        return any((line.game, line.deal) == (game, deal) for line in self.lines)
