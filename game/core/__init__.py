"""Cards, positions, shuffles and messages: what every other part speaks of."""
