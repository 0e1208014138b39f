"""Conditions and the track: the palette, dropping, and what a creature holds."""
