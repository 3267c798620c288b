"""Finding puzzles: `candidates` proposes positions, and `judge` proves every move in them."""
