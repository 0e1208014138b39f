"""Pieces of the game that more than one workspace shows."""
