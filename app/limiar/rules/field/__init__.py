"""The map and who stands where on it: reach, cover, areas and sight."""
