"""Summing up measurements, and printing them beside their targets."""

import math
from statistics import mean, median


def p99(values):
    """The least value that 99% of the values do not exceed."""
    return sorted(values)[math.ceil(len(values) * 99 / 100) - 1]


SUMMARIES = {"median": median, "mean": mean, "p99": p99, "max": max}


def heading(text):
    print(f"\n{text}", flush=True)


def show(label, value, unit="", *, digits=0, at_most=None, at_least=None):
    target = ""
    if at_most is not None:
        target = f"target <= {at_most:,}: {'met' if value <= at_most else 'MISSED'}"
    elif at_least is not None:
        target = f"target >= {at_least:,}: {'met' if value >= at_least else 'MISSED'}"
    print(f"  {label:<36}{value:>10,.{digits}f} {unit:<4}{target}".rstrip(), flush=True)


def show_spread(label, values, unit="", *, digits=0, **at_most):
    """Each of `SUMMARIES`. A keyword such as `p99=2000` gives that one an upper target."""
    for name, summary in SUMMARIES.items():
        show(f"{label}, {name}", summary(values), unit, digits=digits, at_most=at_most.get(name))
