"""Matches being played, thought about and stored. Nothing here draws."""
