"""The engine's codes and events, put into a player's words."""
