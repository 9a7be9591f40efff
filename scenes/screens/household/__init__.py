"""The pages under Statistics: the ranking of the house, and each person."""
