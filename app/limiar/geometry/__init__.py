"""Squares and distances. It knows nothing of creatures."""
