"""What the window's parts share: the table, the open file, the library, pictures and navigation."""
