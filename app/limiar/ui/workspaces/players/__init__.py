"""The players' screen: a second window for a TV, and its controls in the GM's window."""
