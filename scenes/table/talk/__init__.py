"""What is said at the table, and the faces that are made. docs/talk.md explains it."""
