"""What a finished game has to teach."""
