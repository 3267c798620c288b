"""The planner for the records that the general solver serves. It searches the cards seen, and takes
the way to a new card that leaves the table in the best order. A card that turns up is taken for one
that nothing fits, and the search goes on past it, so that one turn does not spoil the next.
In a game that has been trained, the `odds` say which table is best."""

from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse, islice

from game.coach.planners.general.facts import has_facts, unseen_set
from game.coach.planners.general.odds_judge import OddsJudge
from game.coach.planners.odds import Odds, odds_for
from game.coach.planners.plans import Line, Plans
from game.core.position import DRAW, Position
from game.rules.game import Game
from game.solvers.general import talon
from game.solvers.general.cards import BLANK
from game.solvers.general.exploration import Exploration, Node
from game.solvers.general.judge import Judge, Weights
from game.solvers.general.packed import Packed, serves
from game.solvers.search import EXPANDED, Search, Verdict
from game.weights import weights_of

__all__ = ["find_progress", "has_facts", "plan", "serves"]

POSITIONS = 150
POSITIONS_WITH_ODDS = 20
POSITIONS_BEFORE_GIVING_UP = 5_000
MOST_LINES = 3
MOST_ENDS = 20  # that are looked through for those
NEARLY_AS_GOOD = 20  # how much more a plan may cost than the best, and be offered as another


class _Ways:
    """Where the cards seen can lead: to a new card, or failing that to more cards home."""

    def __init__(self, judge: Judge) -> None:
        self.packed = packed = judge.packed
        self.exploration = Exploration(judge)
        self._per_draw = judge.weights.draw
        self.to_new_card: list[Node] = []
        self.further_home: list[Node] = []
        self.win: Node | None = None
        self.is_complete = False
        self._in_play = packed.cards_in_play(packed.start)

    def search(self, enough: int, most: int, *, or_home: bool = False) -> Search[None]:
        """For `enough` states, and on to `most` while it has found no way."""
        exploration = self.exploration
        self._add(exploration.root)
        for expanded, node in enumerate(exploration.best_first):
            has_way = self.to_new_card or (or_home and self.further_home)
            if self.win or expanded >= (enough if has_way else most):
                return
            yield EXPANDED
            for child in exploration.children(node):
                self._add(child)
        self.is_complete = True

    def _add(self, node: Node) -> None:
        packed, state = self.packed, node.state
        self.exploration.best_first.push(node.priority, node)
        if packed.is_won(state):
            self.win = node
        elif self._shows_blank(node) or packed.draws_to_unseen(state):
            self.to_new_card.append(node)
        elif not self.to_new_card and packed.cards_in_play(state) < self._in_play:
            self.further_home.append(node)

    def _shows_blank(self, node: Node) -> bool:
        state, has_stock = node.state, self.packed.has_stock
        return BLANK in b"".join(state[has_stock:]) or (has_stock and talon.shows_blank(state[0]))

    def lines_to(self, ends: Iterable[Node]) -> tuple[Line, ...]:
        by_source: dict[int, Line] = {}
        for line in map(self._line_to, ends):
            by_source.setdefault(line[0].source, line)
        return tuple(by_source.values())[:MOST_LINES]

    def best_ends(self) -> Iterator[Node]:
        """Those that take cards back from home, or are known to lose, count only if all do."""
        ends = sorted(self.to_new_card or self.further_home, key=self._cost)
        ends.sort(key=lambda end: self.packed.cards_in_play(end.state) > self._in_play)
        alive = filterfalse(self.exploration.is_deadlocked, ends)
        for best in islice(chain(alive, ends), 1):
            yield best
            for end in islice(alive, MOST_ENDS):
                if self._cost(end) <= self._cost(best) + NEARLY_AS_GOOD:
                    yield end

    def _draws_after(self, end: Node) -> int:
        return 0 if self._shows_blank(end) else self.packed.draws_to_unseen(end.state)

    def _cost(self, end: Node) -> int:
        return end.priority + self._per_draw * self._draws_after(end)

    def _line_to(self, end: Node) -> Line:
        """As far as the first new card."""
        while end.parent and self._shows_blank(end.parent):
            end = end.parent
        return (*end.route(), *[DRAW] * self._draws_after(end))


def weights_for(game: Game) -> Weights:
    return weights_of(game, "hints", Weights)


def plan(
    game: Game,
    seen: Position,
    weights: Weights | None = None,
    odds: Odds | None = None,
    positions: int | None = None,
) -> Search[Plans]:
    if game.is_won(seen):
        return Plans()
    judge = Judge(Packed(game, seen), weights or weights_for(game), unseen_set(game, seen))
    ways = _Ways(judge)
    # Vegas pays for each card that gets home, even in a lost game.
    plays_on = game.rules.scoring == "vegas"
    if ways.exploration.is_deadlocked(ways.exploration.root) and not plays_on:
        return Plans(lost=True)
    if has_facts(game) and (odds := odds or odds_for(game, Weights)):
        # The odds are slow to read. Where ways are hard to come by, any will do.
        chosen = _Ways(by_odds := OddsJudge(judge, odds))
        yield from chosen.search(positions or POSITIONS_WITH_ODDS, POSITIONS)
        if chosen.to_new_card:
            ends = list(chosen.best_ends())
            return Plans(chosen.lines_to(ends), facts=by_odds.facts.of(ends[0].state))
    yield from ways.search(POSITIONS, POSITIONS_BEFORE_GIVING_UP)
    if ways.win:
        return Plans((ways.win.route(),))
    if ways.is_complete and not ways.to_new_card and not (plays_on and ways.further_home):
        return Plans(lost=True)  # no unseen card can be turned, so their faces do not matter
    return Plans(ways.lines_to(ways.best_ends()))


def find_progress(game: Game, seen: Position) -> Search[Verdict]:
    """Whether an unseen card can be turned up, or more cards brought home than are there now."""
    ways = _Ways(Judge(Packed(game, seen), weights_for(game), unseen_set(game, seen)))
    yield from ways.search(0, POSITIONS_BEFORE_GIVING_UP, or_home=True)
    if ways.win or ways.to_new_card or ways.further_home:
        return Verdict("solved")
    return Verdict("unsolvable" if ways.is_complete else "unknown")
