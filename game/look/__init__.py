"""How a game looks and reads: where its piles lie, and what they and its moves are called."""
