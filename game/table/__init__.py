"""The app behind the page: it knows the `Game` protocol, and no one game."""
