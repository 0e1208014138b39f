"""The guide and the list of keys, in a window of their own."""
