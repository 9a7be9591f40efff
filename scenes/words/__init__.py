"""The sentences that all games use."""
