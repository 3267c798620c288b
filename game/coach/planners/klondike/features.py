"""What the planner counts in a state. The counts come in the order of `weights.Features`."""

from game.solvers.tuned.klondike.packed import (
    ACES,
    DECK,
    KINGS,
    LANE,
    Packed,
    State,
    children,
    each,
    next_home,
    openings,
    twins,
)

LOW = ACES * 0b11111  # aces to fives


def rank(card: int) -> int:
    return (card.bit_length() - 1) % LANE + 1


def of_columns(packed: Packed, bases: int) -> tuple[int, ...]:
    depths = {base: len(packed.under[base]) for base in each(bases)}
    covering = [base for base, depth in depths.items() if depth and base & DECK]
    return (
        sum(depths.values()),
        sum(depth * depth for depth in depths.values()),
        sum(depths[base] for base in covering if base & KINGS),
        sum(map(rank, covering)),
        (bases & packed.floor).bit_count(),
    )


def of_talon(talon: int) -> tuple[int, ...]:
    return (
        talon.bit_count(),
        (talon & LOW).bit_count(),
        (talon & KINGS).bit_count(),
        (talon & twins(talon)).bit_count(),
        sum(map(rank, each(talon))),
    )


def of_play(packed: Packed, unseen: int, state: State) -> tuple[int, ...]:
    home, shown, bases, talon, waste = state
    _, placeable = openings(shown, bases)
    ready = next_home(home)
    reachable = packed.reachable(talon, waste)
    next_pass = packed.reachable(talon, 0)
    off_beat = packed.reachable(talon, 1) & ~next_pass
    out_of_reach = talon ^ reachable
    # The cards that would have a place once others had come from the talon to take them.
    linked = placeable
    while more := children(linked & reachable) & ~linked:
        linked |= more
    displaced = twins(shown & ~bases) & ~placeable
    covering = bases & DECK & ~packed.floor
    no_parent_in_talon = ~children(talon)
    return (
        bool(placeable & KINGS),
        (reachable & ~next_pass).bit_count(),
        (off_beat & (placeable | ready)).bit_count(),
        (placeable & reachable).bit_count(),
        (placeable & out_of_reach).bit_count(),
        (ready & out_of_reach).bit_count(),
        (ready & unseen).bit_count(),
        (linked & unseen).bit_count(),
        (linked & covering).bit_count(),
        (displaced & unseen).bit_count(),
        (displaced & talon).bit_count(),
        (children(home) & talon).bit_count(),
        (talon & ~placeable & no_parent_in_talon & ~KINGS).bit_count(),
        (placeable & KINGS & (unseen | covering)).bit_count(),
        sum(len(packed.under[base]) for base in each(covering & ~linked & no_parent_in_talon)),
    )
