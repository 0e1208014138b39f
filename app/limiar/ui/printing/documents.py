"""Everything that can be printed, for the dialog and the command line alike."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from limiar.storage.settings import Paper
from limiar.text.language import say, translate
from limiar.text.names import who_name
from limiar.ui.printing.blank import blank_pages
from limiar.ui.printing.cards import card_pages
from limiar.ui.printing.paper import Page
from limiar.ui.printing.screen import screen_pages
from limiar.ui.printing.sheet import sheet_pages
from limiar.ui.printing.spell_cards import spell_card_pages
from limiar.ui.printing.statblocks import statblock_pages
from limiar.ui.printing.subjects import Subject

What: TypeAlias = Literal["sheets", "statblocks", "spells", "blank", "cards", "rules"]

OF_CREATURES: tuple[What, ...] = ("sheets", "statblocks", "spells")


class Document(NamedTuple):
    title: str
    pages: list[Page]


def document_names() -> dict[What, str]:
    return {
        "sheets": translate("Print", "Character sheets"),
        "spells": translate("Print", "Spell cards"),
        "statblocks": translate("Print", "Stat blocks"),
        "blank": translate("Print", "Blank sheet"),
        "cards": translate("Print", "Condition cards"),
        "rules": translate("Print", "Rules summary"),
    }


def no_spells() -> str:
    return translate("Print", "None of these creatures has spells.")


def lay_out(what: What, subjects: Sequence[Subject], paper: Paper, current: bool) -> Document:
    """In the current language. Needs a QGuiApplication."""
    title = document_names()[what]
    if what not in OF_CREATURES:
        pages_of = {"blank": blank_pages, "cards": card_pages, "rules": screen_pages}[what]
        return Document(title, pages_of(title, paper))
    if not subjects:
        return Document(title, [])
    campaign = say(subjects[0].campaign.name)
    if what != "sheets":
        title = f"{title} · {campaign}" if campaign else title
        pages = statblock_pages if what == "statblocks" else spell_card_pages
        return Document(title, pages(title, subjects, paper, current))
    title = who_name(subjects[0].creature.who) if len(subjects) == 1 else campaign or title
    return Document(title, [page for subject in subjects for page in sheet_pages(subject, paper, current)])
