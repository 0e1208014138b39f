"""Published creatures into sheets: a reader a format, and one conversion to the house rules."""

from limiar.importing.outcome import Imported
from limiar.importing.sources import SUFFIXES, pasted, plain_text, read_each, read_file, read_text

__all__ = ["SUFFIXES", "Imported", "pasted", "plain_text", "read_each", "read_file", "read_text"]
