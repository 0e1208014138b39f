"""Drawing a map: its ground, rooms and corridors. Each function gives the changed map."""
