"""The forecast's screen and its charts."""
