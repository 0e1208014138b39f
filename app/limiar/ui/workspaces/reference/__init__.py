"""The rules reference, and the links that lead to it."""
