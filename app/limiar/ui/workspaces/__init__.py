"""The window's screens. None imports another."""
