"""The form of any ability, card or effect, built from the types of its fields and their captions."""
