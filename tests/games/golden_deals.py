"""The pinned deals. `python3 build.py generate` pins a new variant's, and changes no others."""

import json
from pathlib import Path

from game.games import GAMES

PINS = Path(__file__).parents[1] / "samples" / "deals.json"


def written(game, deal):
    """Each pile's cards, bottom first. A card in lower case is face down."""

    def face(card):
        return card.face if card.face_up else card._replace(face_up=True).face.lower()

    piles = zip(game.piles, game.deal(deal).piles, strict=True)
    return " | ".join(" ".join([f"{pile.name}:", *map(face, cards)]) for pile, cards in piles)


if __name__ == "__main__":
    pins = json.loads(PINS.read_bytes())
    for game in GAMES.values():
        deals = sorted({1, 7, game.last_deal, game.last_extended_deal})
        pins.setdefault(game.id, {deal: written(game, deal) for deal in deals})
    PINS.write_text(json.dumps(pins, indent=1) + "\n", newline="\n")
