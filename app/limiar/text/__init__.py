"""Words for what the rules report, in the current language."""
