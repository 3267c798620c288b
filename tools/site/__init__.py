"""Turns web/ and game/ into a static site."""
