"""Positions that may be puzzles, each as the moves from its deal.

Good play seldom meets one, since it keeps its choices open. They lie a few careless moves off it.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import accumulate, takewhile
from random import Random

from game.coach import simple_player
from game.core.position import Move, Position
from game.rules.game import Game
from tools.puzzles.judge import FEWEST_MOVES, MOST_GOOD, distinct_moves, most_tempting, route

Line = list[Move]

WIN_POSITIONS = 1_500
# Later, most cards lie in runs. Moving one of those to a cell can be taken back, and never loses.
EARLY_MOVES = 20
WALKS, CARELESS_MOVES = 25, 5
# The tempting move is looked at first, and briefly, since it mostly wins.
GLANCE_WITH_CELLS, GLANCE = 15, 200
ENDGAME_POSITIONS = 2_000


def candidates(game: Game, deal: int) -> Iterator[Line]:
    random, opening = Random(deal), game.deal(deal)
    # No player can foresee a shuffle, so the simple one plays until there is none to come.
    played = simple_player.play(game, opening, random) if game.blind_shuffles else iter(())
    line, position = [], opening
    for move, position in played:
        line.append(move)
        if not game.shuffles_to_come(position):
            break
    status, rest = route(game, position, WIN_POSITIONS)
    if status == "solved":
        line += game.parse_moves(position, rest)
        history = list(accumulate(line, game.apply, initial=opening))
        if game.rules.reshuffles:
            yield from _in_the_endgame(game, line, history)
        else:
            turns = EARLY_MOVES if game.cell_piles else len(history)
            yield from _off_the_route(game, line, history[:turns], random)


def _off_the_route(
    game: Game, line: Line, history: list[Position], random: Random
) -> Iterator[Line]:
    seen = set()
    for _walk in range(WALKS):
        turn = random.randrange(len(history))
        walked, position = line[:turn], history[turn]
        for _step in range(CARELESS_MOVES):
            moves = distinct_moves(game, position)
            lasting = [move for move in moves if not game.can_be_taken_back(position, move)]
            free_cells = sum(not position.piles[cell] for cell in game.cell_piles)
            if not lasting or (game.cell_piles and not free_cells):
                break
            is_tight = free_cells <= 1 and len(moves) - len(lasting) + 1 <= MOST_GOOD * len(moves)
            if is_tight and len(moves) >= FEWEST_MOVES and position not in seen:
                seen.add(position)
                if _tempting_loses(game, position, moves, lasting):
                    if route(game, position)[0] != "solved":
                        break
                    yield walked
            walked = [*walked, random.choice(lasting)]
            position = game.apply(position, walked[-1])


def _tempting_loses(game: Game, position: Position, moves: Line, lasting: Line) -> bool:
    tempting = most_tempting(game, position, moves)
    glance = GLANCE_WITH_CELLS if game.cell_piles else GLANCE
    return (
        len(tempting) < len(moves)
        and set(tempting) <= set(lasting)
        and route(game, game.apply(position, tempting[0]), glance)[0] == "unsolvable"
    )


def _in_the_endgame(game: Game, line: Line, history: list[Position]) -> Iterator[Line]:
    """Maps all that can follow the last moves of a win, which is far quicker than asking the solver
    about each move. Those with most cards left come first."""
    last_phase = takewhile(
        lambda turn: history[turn].redeals == game.rules.reshuffles, reversed(range(len(history)))
    )
    places: dict[Hashable, int] = {}
    found: list[tuple[Position, Line]] = []
    children: list[list[int]] = []

    def place(position: Position, moves: Line) -> int:
        number = places.setdefault(game.essence(position), len(found))
        if number == len(found):
            found.append((position, moves))
        return number

    for turn in takewhile(lambda _turn: len(children) < ENDGAME_POSITIONS, last_phase):
        place(history[turn], line[:turn])
        while len(children) < min(len(found), ENDGAME_POSITIONS):
            at, moves = found[len(children)]
            children.append([place(game.apply(at, m), [*moves, m]) for m in game.legal_moves(at)])
    wins = [number for number, (position, _moves) in enumerate(found) if game.is_won(position)]
    may_win = _leading_to(children, [*wins, *range(len(children), len(found))])
    tight = [
        found[number]
        for number, ways in enumerate(children)
        if len(ways) >= FEWEST_MOVES
        and 0 < sum(way in may_win for way in ways) <= MOST_GOOD * len(ways)
    ]
    for _position, moves in sorted(tight, key=lambda each: game.cards_home(each[0])):
        yield moves


def _leading_to(children: list[list[int]], ends: Iterable[int]) -> set[int]:
    parents = defaultdict(list)
    for parent, ways in enumerate(children):
        for child in ways:
            parents[child].append(parent)
    reached = set(waiting := list(ends))
    while waiting:
        new = set(parents[waiting.pop()]) - reached
        reached |= new
        waiting += new
    return reached
