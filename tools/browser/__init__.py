"""Playing the built site in real browsers, for the benchmarks, the pictures and e2e/."""
