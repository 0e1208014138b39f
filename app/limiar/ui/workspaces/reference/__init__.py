"""The rules reference: its chapters, search and pages."""
