"""What the review says of lost games, whether that is right, and how soon it says it.

Searches are limited by positions, so only the times depend on the machine or the runtime.
"""

import argparse
import json
import tempfile
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median

from game.coach.hints.follower import Follower
from game.coach.review.mistakes import is_same_move
from game.games import LISTED, find_game
from game.storage.session import Session
from game.table.wording.review_report import review_report
from tools.benchmark.coach.lost_games import lost_game, reviewed, session_of
from tools.benchmark.figures import heading, show
from tools.benchmark.solvers.solving import CLOCK
from tools.dailies import is_won
from tools.node import in_pyodide
from tools.winnable import POSITIONS

GAMES = ["klondike", "klondike-3", "spider-2", "tripeaks", "pyramid"]
GAMES_OF_EACH = 200
TIMED_GAMES = 15
BATCH = 100

LostGame = tuple[int, list[str]]  # a deal and its moves


def winnable_but_lost(game_id: str, careless: bool, deal: int) -> list[str] | None:
    is_winnable = is_won(find_game(game_id), deal, POSITIONS)
    return lost_game(game_id, careless, deal) if is_winnable else None


def lost_games(
    pool: Executor, game_id: str, careless: bool, wanted: int, first: int = 1
) -> list[LostGame]:
    """Deals and their moves, from the deals that New game could bring."""
    found = []
    for start in count(first, BATCH):
        deals = range(start, start + BATCH)
        games = pool.map(partial(winnable_but_lost, game_id, careless), deals, chunksize=5)
        found += [(deal, moves) for deal, moves in zip(deals, games, strict=True) if moves]
        if len(found) >= wanted:
            break
    return found[:wanted]


def hint_at(session: Session, turn: int) -> tuple[bool, bool]:
    """Whether Hint makes the player's move there, and whether it goes on to win."""
    game, start = session.game, session.positions[0]
    *earlier, played = game.parse_moves(start, session.turns[: turn + 1])
    follower = Follower(game, start)
    follower.catch_up(earlier)
    first, *_ = [hint.move for hint in follower.follow()]
    is_same = first is not None and is_same_move(game, session.positions[turn], first, played)
    return is_same, follower.won


def checked(game_id: str, game: LostGame) -> tuple[str, set[str]]:
    """What the review said, and what was wrong with it."""
    session = session_of(game_id, *game)
    review, _ = reviewed(session)
    said, facts = review_report(review), set()
    if review.blame and said["move"]:
        for point in (review.blame.losing, review.blame.point):
            replayed = session.branch(point.turn)
            for move in point.better:
                replayed.play_written(session.game.notation(replayed.position, move))
            if not replayed.won:
                facts.add("better move fails")
        is_hints, hint_wins = hint_at(session, said["move"] - 1)
        if said["verdict"] == "luck" and hint_wins and not is_hints:
            facts.add("mistake called luck")
        blames_earlier_hint = said["earlier"] and hint_at(session, said["earlier"] - 1)[0]
        if (said["verdict"] == "mistake" and is_hints) or blames_earlier_hint:
            facts.add("hint called a mistake")
        if not said["proved"]:
            facts.add("unproved")
        if said["verdict"] == "luck" and said["earlier"]:
            facts.add("luck after a mistake")
    return said["verdict"], facts


def verdicts(pool: Executor, game_id: str, games: list[LostGame]) -> None:
    results = list(pool.map(partial(checked, game_id), games))
    tally = Counter(name for verdict, facts in results for name in (verdict, *facts))

    def share(label: str, name: str, at_most: float | None = None) -> None:
        show(label, 100 * tally[name] / len(games), "%", digits=1, at_most=at_most)

    share("called a mistake", "mistake")
    share("called luck", "luck")
    share("  but an earlier mistake is shown", "luck after a mistake")
    share("called unknown", "unknown", at_most=10)
    share("losing move found but not proved", "unproved")
    show("mistakes called luck", tally["mistake called luck"], at_most=0)
    show("moves of Hint's called a mistake", tally["hint called a mistake"], at_most=0)
    show("better moves that do not win", tally["better move fails"], at_most=0)


def times(game_id: str, games: list[LostGame]) -> None:
    script = Path(__file__).resolve().with_name("review_games.py")
    with tempfile.TemporaryDirectory(dir=".cache") as folder:
        (file := Path(folder).resolve() / "games.json").write_text(json.dumps(games))
        timed = json.loads(in_pyodide(script, game_id, file))
    show("to the losing move, median", median(t["move"] for t in timed), "ms")
    show("to the first verdict, median", median(t["verdict"] for t in timed), "ms", at_most=2000)
    show("to the end of its checks, median", median(t["end"] for t in timed), "ms")


def measure(game_ids: Sequence[str] = GAMES, wanted: int = GAMES_OF_EACH, first: int = 1) -> None:
    for game_id in game_ids:
        for careless, player in ((True, "Hint and then careless play"), (False, "Hint alone")):
            with ProcessPoolExecutor() as pool:
                games = lost_games(pool, game_id, careless, wanted, first)
                heading(f"{game_id}, {wanted} games lost by {player}, up to deal {games[-1][0]}")
                verdicts(pool, game_id, games)
            heading(f"The first {TIMED_GAMES} of them ({CLOCK})")
            times(game_id, games[:TIMED_GAMES])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=LISTED, metavar="GAME")
    parser.add_argument("--count", type=int, default=GAMES_OF_EACH, help="games of each kind")
    parser.add_argument("--first", type=int, default=1, help="deal; tune from 100001")
    arguments = parser.parse_args()
    measure(arguments.games, arguments.count, arguments.first)


if __name__ == "__main__":
    main()
