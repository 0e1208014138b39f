"""The Sheets workspace: the roster, and one sheet edited in place."""
