import re

import pytest

import rules_doc


@pytest.mark.parametrize("language", rules_doc.PAGES)
def test_the_page_is_current_and_its_links_land(language):
    written = rules_doc.PAGES[language].read_text(encoding="utf-8")
    assert written == rules_doc.render(language), "Run python packaging/rules_doc.py"
    assert set(re.findall(r"\]\(#([\w-]+)\)", written)) <= set(re.findall(r'id="([\w-]+)"', written))
