"""Building a character on its sheet: what its classes give, its choices, and a level more."""
