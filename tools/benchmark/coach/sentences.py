"""Prints every distinct sentence of the hints and the reviews, with its count and one example."""

import argparse
import re
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from game.coach.hints.follower import Follower
from game.games import FAMILIES, VARIANTS
from game.table.wording.hints import hint_text
from game.table.wording.review_report import review_report
from tools.benchmark.coach.lost_games import lost_game, reviewed, session_of
from tools.benchmark.figures import heading

DEALS = 200
CARD = re.compile(r"\w+ of (spades|hearts|clubs|diamonds)")


def said_in(game_id: str, deal: int) -> list[tuple[str, str]]:
    """Every hint of a game that follows them, and the review of one that turns careless."""
    variant, texts = VARIANTS[game_id], []
    follower = Follower(variant.game, variant.game.deal(deal))
    for hint in follower.follow():
        why = hint.reason(variant.game, follower.seen)
        text = str(hint_text(variant.presentation, follower.position, hint, why))
        texts.append((f"hint {deal}, move {len(follower.history)}", text))
    if moves := lost_game(game_id, True, deal):
        review, _ = reviewed(session_of(game_id, deal, moves))
        texts.append((f"review {deal}", review_report(review)["text"]))
    return texts


def print_sentences(game_id: str, deals: range) -> None:
    heading(f"{game_id}, deals {deals[0]} to {deals[-1]}")
    counts, examples = Counter[str](), dict[str, str]()
    with ProcessPoolExecutor() as pool:
        for texts in pool.map(partial(said_in, game_id), deals, chunksize=5):
            for place, text in texts:
                for sentence in re.split(r"(?<=\.) |(?<=Better:) |(?<=won:) ", text):
                    form = re.sub(r"\d+", "N", CARD.sub("CARD", sentence))
                    counts[form] += 1
                    examples.setdefault(form, f"{place}: {text}")
    for form, times in counts.most_common():
        print(f"{times:>7}  {form}\n{'':9}  {examples[form]}", flush=True)


def measure(game_ids: Sequence[str] = (), deals: int = DEALS) -> None:
    for game_id in game_ids or [name for name in FAMILIES if name != "hanoi"]:
        print_sentences(game_id, range(1, deals + 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=VARIANTS, metavar="GAME")
    parser.add_argument("--deals", type=int, default=DEALS)
    arguments = parser.parse_args()
    measure(arguments.games, arguments.deals)


if __name__ == "__main__":
    main()
