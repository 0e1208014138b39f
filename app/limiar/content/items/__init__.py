"""Magic items, and what a GM means by typing the name of an item."""
