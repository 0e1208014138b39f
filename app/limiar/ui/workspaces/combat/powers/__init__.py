"""Spells and abilities: finding one, choosing how to use it, and aiming it."""
