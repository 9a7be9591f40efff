"""Choosing a person, and changing their name, face and form of address."""
