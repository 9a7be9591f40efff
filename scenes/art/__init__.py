"""Pictures: the deck, the faces and the ornaments, drawn from vectors at the size asked."""
