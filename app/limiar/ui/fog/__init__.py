"""Fog over the map, and the tool that lifts it."""
