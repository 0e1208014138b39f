"""Finding creatures, reading their stat blocks and pasting new ones."""
