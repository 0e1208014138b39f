"""A block's spells and spell-like abilities: read as printed, then cast from the spell list."""
