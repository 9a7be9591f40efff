"""The launch, the window, input and the loop: the only place that puts the rest together."""
