import re
from pathlib import Path
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree

import pytest

from limiar.content.catalogue import templates

ROOT = Path(__file__).resolve().parents[1]
READMES = [ROOT / "README.md", ROOT / "README.pt-BR.md"]
PAGES = sorted((ROOT / "docs").rglob("*.md"))


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.MULTILINE)


def links(page):
    """The file and the anchor of each relative link or image."""
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    targets = map(urlsplit, re.findall(r'(?:\]\(|(?:src|href)=")([^)"\s]+)', text))
    return [
        ((page.parent / unquote(url.path)).resolve() if url.path else page, unquote(url.fragment))
        for url in targets
        if not url.scheme
    ]


def anchors(page):
    text = prose(page)
    headings = re.findall(r"^#+ (.+)$", text, flags=re.MULTILINE)
    slugs = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
    return slugs | set(re.findall(r'<a (?:id|name)="([^"]+)"', text))


@pytest.mark.parametrize("page", READMES + PAGES, ids=lambda page: page.name)
def test_links_and_images_lead_somewhere(page):
    found = links(page)
    assert [str(file) for file, _ in found if not file.exists()] == []
    known = {file: anchors(file) for file in {file for file, anchor in found if anchor}}
    assert [f"{file.name}#{anchor}" for file, anchor in found if anchor and anchor not in known[file]] == []


@pytest.mark.parametrize("readme", READMES, ids=lambda page: page.name)
def test_the_readme_lists_every_page(readme):
    listed = {file for file, _ in links(readme)}
    assert [page.name for page in PAGES if page not in listed] == []


@pytest.mark.parametrize(("guide", "tag"), [("guide.md", "source"), ("guide.pt-BR.md", "translation")])
def test_what_the_guide_puts_in_bold_is_worded_so_in_the_program(guide, tag):
    catalogues = (ElementTree.parse(file) for file in (ROOT / "i18n").glob("*_pt_BR.ts"))
    wording = [(each.text or "").replace("&", "") for catalogue in catalogues for each in catalogue.iter(tag)]
    language = "en" if tag == "source" else "pt_BR"
    wording += [getattr(each.name, language) for each in (*templates().powers, *templates().features)]
    bold = re.findall(r"(?<!- )\*\*(\w[^*]*)\*\*", " ".join(prose(ROOT / "docs" / guide).split()))
    labels = {label for path in bold for label in path.split(" › ")}
    assert len(labels) > 80
    assert [
        label for label in labels if not any(text.startswith(label.rstrip("…")) for text in wording)
    ] == []


def test_every_picture_is_shown():
    shown = {file for page in READMES + PAGES for file, _ in links(page)}
    assert [image.name for image in (ROOT / "docs" / "images").glob("*.png") if image not in shown] == []
