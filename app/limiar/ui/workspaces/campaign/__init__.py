"""The campaign as a whole: game sessions, time, options and decks."""
