"""The shelf of the campaign's maps, and their previews."""
