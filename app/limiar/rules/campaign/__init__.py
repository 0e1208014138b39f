"""Around the fight: encounters, what the players may know, and what is left to offer."""
