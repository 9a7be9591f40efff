"""The Campeonato: the towns, entering a cup, and its bracket."""
