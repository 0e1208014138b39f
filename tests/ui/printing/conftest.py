import re

import pytest
from pypdf import PdfReader

from limiar.model.creature import Creature
from limiar.model.options import Options
from limiar.ui.printing.pdf import write_sheets


@pytest.fixture
def read_pdf():
    """The text of each page, with line breaks and unbreakable spaces as spaces."""
    return lambda path: [re.sub("[\n\xa0]", " ", page.extract_text()) for page in PdfReader(path).pages]


@pytest.fixture
def printed(qapp, tmp_path, read_pdf):
    def print_(*subjects, paper="a4", language="en", current=False, options=None):
        creatures = [s if isinstance(s, Creature) else Creature(id="1", sheet=s) for s in subjects]
        path = tmp_path / "sheets.pdf"
        write_sheets(path, creatures, options or Options(), "Ponte", paper, language, current)
        return read_pdf(path)

    return print_
