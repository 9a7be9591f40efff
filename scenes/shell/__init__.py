"""What a scene is, and what it may ask of the program around it."""
