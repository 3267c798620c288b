"""The parts of what the page shows."""
