"""Building a character from its ancestry and classes. Every edit takes a sheet and gives a new one.

`editing` and `leveling` hold the edits; `terms`, `features` and `choices` tell what a build gives.
"""
