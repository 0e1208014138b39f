"""The inspector, and what the GM does to a selection outside an attack."""
