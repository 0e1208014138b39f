"""A drawn floor, painted to look like a map."""
