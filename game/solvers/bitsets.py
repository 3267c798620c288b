"""Sets of small numbers, as the bits of an integer."""

from collections.abc import Iterator


def members(numbers: int) -> Iterator[int]:
    """The lowest first."""
    while numbers:
        lowest = numbers & -numbers
        yield lowest.bit_length() - 1
        numbers ^= lowest
