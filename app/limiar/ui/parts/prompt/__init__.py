"""What the rules ask the GM, and why they refuse."""
