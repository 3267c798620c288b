"""Winning moves for three FreeCell deals, as players publish them."""

PUBLISHED = {
    3: (
        "28 5a 5b 56 27 72 b7 37 38 5b 65 35 35 35 15 3c 83 8h 3h 7h bh 3b 83 c3 8c 84 c8 28 18 "
        "46 4c 4h ch 2c 23 74 67 62 c2 1c 13 48 42"
    ),
    617: (
        "83 53 6a 6b 6c 56 c5 a5 b6 2a 4b 45 21 41 72 4c 4d 47 ch 51 54 5c 56 b6 76 d5 14 15 12 "
        "7b 7d 76 17 14 d4 1h 27 21 25 71 7d 27 d7 2d d2 c2 bh 8b 87 8c c8 78 58 37 35 3c a4 34 "
        "b4 c2 13 1a 1b"
    ),
    6893: (
        "82 85 32 3d 35 32 38 72 73 dh 4h 3h 41 54 63 68 65 35 23 56 58 85 87 48 42 14 1d 73 d7 "
        "13 61 12"
    ),
}
