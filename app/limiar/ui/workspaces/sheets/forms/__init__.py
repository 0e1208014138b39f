"""Widgets bound to a sheet's fields."""
