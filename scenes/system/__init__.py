"""What touches the operating system: paths, storage, audio, translation."""
