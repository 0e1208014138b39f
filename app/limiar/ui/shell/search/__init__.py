"""One search for any action, creature, condition, spell or rule."""
