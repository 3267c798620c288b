"""Summing up measurements, and printing them beside their targets."""

import math
from collections.abc import Callable, Sequence
from statistics import mean, median

Summary = Callable[[Sequence[float]], float]


def p99(values: Sequence[float]) -> float:
    """The least value that 99% of the values do not exceed."""
    return sorted(values)[math.ceil(len(values) * 99 / 100) - 1]


SUMMARIES: dict[str, Summary] = {"median": median, "mean": mean, "p99": p99, "max": max}


def heading(text: str) -> None:
    print(f"\n{text}", flush=True)


def show(
    label: str,
    value: float,
    unit: str = "",
    *,
    digits: int = 0,
    at_most: float | None = None,
    at_least: float | None = None,
) -> None:
    target = ""
    if at_most is not None:
        target = f"target <= {at_most:,}: {'met' if value <= at_most else 'MISSED'}"
    elif at_least is not None:
        target = f"target >= {at_least:,}: {'met' if value >= at_least else 'MISSED'}"
    print(f"  {label:<36}{value:>10,.{digits}f} {unit:<4}{target}".rstrip(), flush=True)


def show_spread(
    label: str, values: Sequence[float], unit: str = "", *, digits: int = 0, **at_most: float
) -> None:
    """Each of `SUMMARIES`. A keyword such as `p99=2000` gives that one an upper target."""
    for name, summary in SUMMARIES.items():
        show(f"{label}, {name}", summary(values), unit, digits=digits, at_most=at_most.get(name))
