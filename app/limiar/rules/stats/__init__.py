"""A creature's numbers, derived from its sheet and its state."""
