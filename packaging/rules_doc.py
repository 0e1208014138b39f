"""Writes docs/rules.md and docs/rules.pt-BR.md from the reference's data: python packaging/rules_doc.py"""

from collections.abc import Iterator
from pathlib import Path

import translations
from limiar.content.reference import chapters
from limiar.model.base import Language
from limiar.text.articles import Article, article, articles_of
from limiar.text.language import say, translate, using_language
from limiar.text.units import current_units, set_units
from limiar.ui.workspaces.reference.page import related_label, ruling_label

PAGES: dict[Language, Path] = {
    "en": translations.ROOT / "docs" / "rules.md",
    "pt_BR": translations.ROOT / "docs" / "rules.pt-BR.md",
}


def render(language: Language) -> str:
    units = current_units()
    set_units("imperial" if language == "en" else "metric")
    try:
        with using_language(language):
            return "\n\n".join(_blocks()) + "\n"
    finally:
        set_units(units)


def _blocks() -> Iterator[str]:
    about = article("about")
    yield "<!-- Generated from resources/rules by packaging/rules_doc.py. Edit those files instead. -->"
    yield f"# {translate('Reference', 'Rules')}"
    yield " ".join((about.summary, *about.paragraphs))
    yield "\n".join(f"- [{say(chapter.title)}](#chapter-{chapter.id})" for chapter in chapters())
    for chapter in chapters():
        yield f'## <a id="chapter-{chapter.id}"></a>{say(chapter.title)}'
        for each in articles_of(chapter):
            yield from _entry(each)


def _entry(shown: Article) -> Iterator[str]:
    yield f'### <a id="{shown.id}"></a>{shown.title}'
    yield shown.summary
    if shown.table:
        heading, *rows = shown.table
        yield "\n".join(f"| {' | '.join(row)} |" for row in (heading, ("---",) * len(heading), *rows))
    yield from shown.paragraphs
    yield from (f"> **{ruling_label()}:** {ruling}" for ruling in shown.rulings)
    yield f"{related_label()}: " + ", ".join(f"[{article(other).title}](#{other})" for other in shown.related)


if __name__ == "__main__":
    translations.compile_if_stale(translations.ROOT)
    for page_language, path in PAGES.items():
        path.write_text(render(page_language), encoding="utf-8", newline="\n")
