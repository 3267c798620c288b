"""What the page can ask of the table. Each function marked `@request` answers one request."""
