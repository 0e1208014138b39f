"""Frozen data: what is stored, commanded, asked and logged. No rule lives here."""
