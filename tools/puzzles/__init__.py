"""Mines puzzles from self-play, and grades them. docs/puzzles.md has the method."""
