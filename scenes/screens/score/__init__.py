"""The score, between hands and at the end."""
