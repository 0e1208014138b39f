"""The library of creatures: searching it, reading it and importing into it."""
