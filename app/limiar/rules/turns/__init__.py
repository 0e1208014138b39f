"""The order of turns, joining and leaving it, and the time between fights."""
