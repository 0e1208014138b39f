"""Opens a number into its terms."""
