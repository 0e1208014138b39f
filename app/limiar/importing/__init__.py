"""Published creatures into sheets: a reader a format, and one conversion to the house rules."""

from limiar.importing.outcome import Imported
from limiar.importing.sources import read_file, read_text

__all__ = ["Imported", "read_file", "read_text"]
