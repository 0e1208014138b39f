"""Burst, cone and line templates."""
