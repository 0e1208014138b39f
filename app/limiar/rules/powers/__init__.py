"""Spells and abilities: using one, and what it does to each target."""
