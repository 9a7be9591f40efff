"""The screen, in layers: each imports only from those below it. docs/architecture.md lists them."""
