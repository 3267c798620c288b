"""The catalogues of messages, their translations and the guides."""
