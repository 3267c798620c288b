"""Deal numbers are permanent: a link that was shared must always give the same cards."""

import zlib

import pytest

from game.games import GAMES

# Checksums of deal 1, deal 7 and the last deal.
GOLDEN = {
    "freecell": [3905017085, 2797067497, 3016461829],
    "crescent": [424065167, 96800113, 2516786146],
    "crescent-classic": [424065167, 96800113, 2516786146],
    "klondike": [2475311064, 3190753033, 149940884],
    "klondike-3": [2475311064, 3190753033, 149940884],
    "klondike-vegas": [2475311064, 3190753033, 149940884],
    "klondike-3-vegas": [2475311064, 3190753033, 149940884],
    "spider": [3377093087, 3348337078, 3109171722],
    "spider-2": [92034429, 677860079, 4279616796],
    "spider-4": [493774885, 1650141240, 3632991115],
    "tripeaks": [3183707463, 851463642, 2069546906],
    "pyramid": [3183707463, 851463642, 2069546906],
    "hanoi": [2399388908, 3100669832, 3398142714],
}


def checksum(position):
    faces = (card._replace(face_up=True).face for pile in position.piles for card in pile)
    return zlib.crc32(" ".join(faces).encode())


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_deals_never_change(game):
    assert [checksum(game.deal(deal)) for deal in (1, 7, game.last_deal)] == GOLDEN[game.id]
