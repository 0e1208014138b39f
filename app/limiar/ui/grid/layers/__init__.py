"""What is drawn under and over the tokens."""
