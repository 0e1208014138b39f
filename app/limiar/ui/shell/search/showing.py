"""What the search can show: creatures, rules, spells and the guide."""

from collections.abc import Callable, Iterator
from functools import partial

from limiar.content import spells
from limiar.content.reference import chapter_of, entries
from limiar.model.encounters import MAX_COPIES
from limiar.storage.errors import StorageError
from limiar.storage.library import Listing
from limiar.text.articles import article, title_of
from limiar.text.language import current_language, other_language, say, translate, using_language
from limiar.text.library import library_problem
from limiar.text.names import describe_sheet, school_name, who_name
from limiar.text.summaries import dotted
from limiar.text.summaries.spell_cells import level_title
from limiar.ui.desk.library_search import name_of, split_count
from limiar.ui.kit.theme.art import spell_icon, token_icon
from limiar.ui.parts.library import joining
from limiar.ui.parts.library.listing import challenge_text, source_text
from limiar.ui.parts.library.picker import Choices
from limiar.ui.shell.frame import Frame
from limiar.ui.shell.help import pages
from limiar.ui.shell.search.doing import names_of
from limiar.ui.shell.search.ranking import EXACT, Findable
from limiar.ui.workspaces.combat.powers.picker import Line
from limiar.ui.workspaces.reference.spells import listed

_MOST_LISTINGS = 8


def creatures(window: Frame) -> Iterator[Findable]:
    """One in the fight is selected there, unless the GM is among the sheets."""
    campaign, group = window.desk.campaign, translate("Search", "Creature")
    for creature in campaign.creatures.values():
        if creature.id in campaign.fight.combatants and window.workspace != "sheets":
            does, run = translate("Search", "Select it"), partial(window.show_combatant, creature.id)
        else:
            does, run = translate("Search", "Open its sheet"), partial(window.show_sheet, creature.id)
        with using_language(other_language()):
            other = who_name(creature.who)
        name, about = who_name(creature.who), partial(describe_sheet, creature.sheet)
        yield Findable.by(
            Line(name, run, about, token_icon(creature.sheet), group, figures=does), (name, other)
        )


def library(window: Frame, typed: str) -> Iterator[tuple[int, Line]]:
    """A creature's stat block; or, after a number, so many copies for the fight."""
    count, name = split_count(typed)
    if not name:
        return
    if name == " ".join(typed.split()):
        for rank, listings in enumerate(window.desk.library.index().ranked(name)):
            for listing in listings[:_MOST_LISTINGS]:
                show = partial(window.show_listing, listing.key)
                yield (
                    rank,
                    _listed(listing, name_of(listing), translate("Search", "Show it"))._replace(run=show),
                )
    elif 1 <= count <= MAX_COPIES:
        for listing in Choices(window.desk).find(name)[:_MOST_LISTINGS]:
            line = _listed(
                listing, f"{count} × {name_of(listing)}", translate("Bestiary", "Add to the fight")
            )
            yield EXACT, line._replace(run=partial(_add, window, listing, count))


def _listed(listing: Listing, name: str, does: str) -> Line:
    about = partial(dotted, (challenge_text(listing.challenge), source_text(listing)))
    return Line(name, str, about, "bite", translate("Shell", "Bestiary"), figures=does)


def _add(window: Frame, listing: Listing, count: int) -> None:
    try:
        sheet = Choices(window.desk).sheet(listing)
    except StorageError as error:
        window.notices.tell(library_problem(error))
    else:
        window.show_workspace("combat")
        window.desk.submit(joining.copies(window.desk.campaign, sheet, count, hidden=False))


def _summary(entry_id: str) -> str:
    return article(entry_id).summary


def _spell_text(key: str) -> str:
    return say(spells.spell(key).text)


def reference(window: Frame, show_guide: Callable[[str], None]) -> Iterator[Findable]:
    """The rules, the spells and the guide's sections. They change only with the language."""
    read = translate("Search", "Read it")
    for entry in entries().values():
        with using_language(other_language()):
            other = title_of(entry.id)
        title, run = title_of(entry.id), partial(window.show_rule, entry.id)
        icon = chapter_of(entry.id).icon if entry.title else f"condition-{entry.id}"
        line = Line(title, run, partial(_summary, entry.id), icon, translate("Panels", "Rule"), figures=read)
        # A synonym finds it, but never before what really has that name.
        yield Findable.by(line, (title, other, " ".join((title, *entry.synonyms))))
    # Of two that match alike, the shorter name is the closer.
    for entry_id, spell in sorted(listed().items(), key=lambda pair: len(say(pair[1].name))):
        run, icon = partial(window.show_rule, entry_id), spell_icon(spell.name, spell.school)
        tags = dotted((school_name(spell.school), level_title(spell.usual_level)))
        line = Line(
            spell.name, run, partial(_spell_text, spell.key), icon, translate("Search", "Spell"), tags, read
        )
        yield Findable.by(line, names_of(spell.name))
    own, others = (pages.headings(pages.GUIDES[one]) for one in (current_language(), other_language()))
    guide = partial(str, translate("Help", "Game master's guide"))
    for title, other in zip(own, others if len(others) == len(own) else own, strict=True):
        run = partial(show_guide, pages.slug(title))
        yield Findable.by(
            Line(title, run, guide, "book", translate("Search", "Guide"), figures=read), (title, other)
        )
