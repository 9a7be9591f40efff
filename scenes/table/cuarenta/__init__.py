"""Cuarenta on the table."""
