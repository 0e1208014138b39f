"""Preparing encounters ahead of the game."""
