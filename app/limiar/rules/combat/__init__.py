"""Attacks, maneuvers and movement, with the opportunities that they give."""
