"""The one search that adds anything to a sheet."""
