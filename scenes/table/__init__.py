"""The table: one scene for both games, and what each adds to it."""
