"""A forecast in the window: its choices, its charts and its fights."""
