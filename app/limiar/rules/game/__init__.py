"""What every procedure works with: the game in hand, dice, actions and hands."""
