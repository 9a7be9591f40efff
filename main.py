"""Sobremesa's launcher."""
