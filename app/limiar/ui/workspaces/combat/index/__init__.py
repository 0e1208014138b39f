"""All that the combat screen can do, listed for the search and for the list of keys."""
