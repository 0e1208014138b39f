"""How the window looks: colors, fonts, icons and painted marks."""
