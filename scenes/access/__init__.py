"""What a screen reader is given: a plain tree made from a frame, and the bridge that hands it over."""
