"""Our few widgets, and what they are drawn with."""
