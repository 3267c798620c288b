"""Pinned random walks. `python3 build.py generate` pins a new variant's, and changes no others."""

import json
import zlib
from pathlib import Path
from random import Random

from game.core.position import Score
from game.games import VARIANTS
from game.games.lessons import laid_out

PINS = Path(__file__).parents[1] / "samples" / "walks.json"
DEALS = (1, 2, 3, 4)
STEPS = 120


def _starts(variant):
    """A lesson starts near a win, where careless play would never get."""
    game, lesson = variant.game, variant.lesson
    near_a_win = [laid_out(game, lesson.piles)._replace(deal=1)] if lesson else []
    return [*map(game.deal, DEALS), *near_a_win]


def _walk(variant, position, rng):
    """What a player could notice at each step. Half the steps are taps, which get further."""
    game, advice, score = variant.game, variant.advice, Score(variant.game.opening_score or 0)
    for _ in range(STEPS):
        moves = list(game.legal_moves(position))
        held = dict.fromkeys((move.source, move.cards) for move in moves if not move.action)
        taps = [advice.tap(position, [m for m in moves if (m.source, m.cards) == h]) for h in held]
        yield {
            "cards": position,
            "legal": [(game.notation(position, move), move) for move in moves],
            "scores": (score, game.cards_home(position), game.is_won(position)),
            "taps": taps,
            "automatic": (advice.auto_moves(position), advice.finish(position)),
        }
        if not moves:
            return
        move = rng.choice(rng.choice([moves, [tap for tap in taps if tap] or moves]))
        after = game.apply(position, move)
        position, score = after, game.scored(score, position, move, after)


def checksums(game_id):
    variant, rng = VARIANTS[game_id], Random(game_id)
    steps = [step for start in _starts(variant) for step in _walk(variant, start, rng)]
    return {
        part: zlib.crc32(json.dumps([step[part] for step in steps]).encode()) for part in steps[0]
    }


if __name__ == "__main__":
    pins = json.loads(PINS.read_bytes())
    pins |= {game_id: checksums(game_id) for game_id in VARIANTS if game_id not in pins}
    PINS.write_text(json.dumps(pins, indent=1) + "\n", newline="\n")
