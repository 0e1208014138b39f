"""Portuguese stat blocks, put into the English reader's words so that one set of parsers reads both."""
