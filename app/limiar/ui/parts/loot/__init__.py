"""Handing out what the defeated carried."""
