"""The pinned deals. `python3 build.py generate` pins a new variant's, and changes no others."""

import json
import zlib
from datetime import date, timedelta
from pathlib import Path

from game.deals import daily
from game.games import GAMES, LISTED

PINS = Path(__file__).parents[1] / "samples" / "deals.json"
DAILY_PINS = PINS.with_name("dailies.json")
WITH_DAILIES = [*dict.fromkeys([*LISTED, *daily.choices()])]


def written(game, deal):
    """Each pile's cards, bottom first. A card in lower case is face down."""

    def face(card):
        return card.face if card.face_up else card._replace(face_up=True).face.lower()

    piles = zip(game.piles, game.deal(deal).piles, strict=True)
    return " | ".join(" ".join([f"{pile.name}:", *map(face, cards)]) for pile, cards in piles)


def checksum_of_dailies(game):
    first, end = date(daily.YEARS.start, 1, 1), date(daily.YEARS.stop, 1, 1)
    deals = [daily.daily_deal(game, first + timedelta(n)) for n in range((end - first).days)]
    return zlib.crc32(str(deals).encode())


if __name__ == "__main__":
    checksums = {game_id: checksum_of_dailies(GAMES[game_id]) for game_id in WITH_DAILIES}
    checksums |= json.loads(DAILY_PINS.read_bytes())
    DAILY_PINS.write_text(json.dumps(checksums, indent=2) + "\n", newline="\n")
    pins = json.loads(PINS.read_bytes())
    for game in GAMES.values():
        deals = sorted({1, 7, game.rules.last_deal, game.rules.last_extended_deal})
        pins.setdefault(game.id, {deal: written(game, deal) for deal in deals})
    PINS.write_text(json.dumps(pins, indent=1) + "\n", newline="\n")
