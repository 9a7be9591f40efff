"""Everything that touches pygame or the operating system."""
