"""Spells and abilities on the sheet: their list, its one form, the search that adds them, and preparing."""
