"""Special abilities, from the words of a stat block to features and powers."""
