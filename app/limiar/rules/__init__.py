"""The game, a module a topic. No Qt, files, clock or random source: every die is asked for."""
