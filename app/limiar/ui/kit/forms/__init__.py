"""Fields and small forms."""
