"""Campaign files and settings on disk."""
