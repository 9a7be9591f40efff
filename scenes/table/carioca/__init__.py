"""Carioca on the table."""
