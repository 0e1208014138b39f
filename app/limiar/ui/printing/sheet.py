"""The character sheet: its header, and the arrangement of its parts."""

from collections.abc import Iterator
from itertools import product

from limiar.rules.stats.numbers import Numbers
from limiar.storage.settings import Paper
from limiar.text.figures import grouped, signed
from limiar.text.language import say, translate
from limiar.text.names import describe_sheet, movement_name, stat_name, who_name
from limiar.text.units import distance_text
from limiar.ui.kit.theme.art import token_icon
from limiar.ui.kit.theme.portraits import portrait_pixmap
from limiar.ui.printing import details, powers, vitals
from limiar.ui.printing.attacks import attacks
from limiar.ui.printing.blocks import GUTTER, icon, picture
from limiar.ui.printing.features import feature_section
from limiar.ui.printing.flow import Block, Columns, Strip, side_by_side, stacked
from limiar.ui.printing.lettering import ASIDE, DENSE, TITLE, text_block, text_width
from limiar.ui.printing.notes import brief_notes, condensed_notes, full_notes
from limiar.ui.printing.paper import Page, content_width, later_height, numbered_pages
from limiar.ui.printing.subjects import Subject

_PORTRAIT = 58
_SKILLS_SHARE = 0.36
_FEW_POWERS = 3
_ROOMY, _TIGHT, _PACKED = 3.5, 0.5, -0.5  # above and below a table's row


def sheet_pages(subject: Subject, paper: Paper, current: bool) -> list[Page]:
    numbers = subject.numbers(current)
    name, width = who_name(numbers.creature.who), content_width(paper)
    left = width * _SKILLS_SHARE
    right = width - left - GUTTER
    top = [
        _header(numbers, name, _byline(subject), width),
        vitals.abilities(numbers, width),
        *vitals.defense(numbers, width),
        *vitals.track(numbers, width, current),
        vitals.resources(numbers, width, current),
    ]

    def laid_out(
        padding: float, under_skills: list[Strip], beside: list[Strip], below: list[Strip]
    ) -> list[Page]:
        skills = [*details.skills(numbers, left, padding), *details.purse(numbers.sheet, left), *under_skills]
        columns = Columns([(0, skills), (left + GUTTER, beside)])
        blocks: list[Block] = [*top, *attacks(numbers, width, padding), columns, *below]
        return numbered_pages(name, blocks, paper)

    for arrangement in _arrangements(numbers, left, right, width):
        if len(pages := laid_out(*arrangement)) == 1:
            return pages
    # What will not fit on one page takes the whole width, rather than leave an empty column beside it.
    spells = powers.spells(numbers, width)
    for tried in (powers.spells(numbers, width, blanks=True), spells):
        if tried and (whole := stacked(tried)).height <= later_height(paper):
            spells = [whole]  # so that a caster does not turn the page in the middle of its list
            break
    rest = [*spells, *full_notes(numbers, width)]
    features, gear = feature_section(numbers, right), details.equipment(numbers, right)
    shares: list[tuple[list[Strip], list[Strip]]] = [
        ([], [*features, *gear]),
        (details.equipment(numbers, left), features),
    ]
    for padding, (under_skills, beside) in product((_ROOMY, _TIGHT), shares):
        if len(laid_out(padding, under_skills, beside, [])) == 1:
            return laid_out(padding, under_skills, beside, rest)
    return laid_out(_ROOMY, [], gear, [*feature_section(numbers, width), *rest])


def _arrangements(
    numbers: Numbers, left: float, right: float, width: float
) -> Iterator[tuple[float, list[Strip], list[Strip], list[Strip]]]:
    """Ever closer tries at one page: row padding, and what goes under the skills, beside them and below."""
    parts = feature_section, powers.spells, details.equipment
    features, spells, equipment = (part(numbers, right) for part in parts)
    notes = full_notes(numbers, right)
    yield _ROOMY, [], [*features, *spells, *equipment, *notes], []
    yield _TIGHT, [], [*features, *spells, *equipment, *notes], []
    yield _TIGHT, details.equipment(numbers, left), [*features, *spells, *notes], []
    yield _TIGHT, full_notes(numbers, left), [*features, *spells, *equipment], []
    wide_notes = condensed_notes(numbers, width)
    yield _TIGHT, [], [*features, *spells, *equipment], wide_notes
    feats, magic, gear = (part(numbers, right, DENSE) for part in parts)
    yield _PACKED, condensed_notes(numbers, left), [*feats, *magic, *gear], []
    wide_magic = powers.spells(numbers, width, DENSE)
    yield _PACKED, [], [*feats, *gear, *condensed_notes(numbers, right)], wide_magic
    yield _PACKED, [], [*feats, *gear], [*wide_magic, *wide_notes]
    brief, narrow_gear = brief_notes(numbers.sheet, width), details.equipment(numbers, left, DENSE)
    yield _PACKED, [], [*feats, *gear], [*wide_magic, *brief]
    yield _PACKED, narrow_gear, feats, [*wide_magic, *brief]
    if len(numbers.sheet.powers) <= _FEW_POWERS:  # a last try, with feats by name and spells in a line
        bare = feature_section(numbers, right, DENSE, feats_explained=numbers.sheet.role == "pc")
        in_a_line = [*powers.run_in(numbers, width, DENSE), *brief]
        yield _PACKED, [], [*bare, *gear], in_a_line
        yield _PACKED, narrow_gear, bare, in_a_line


def _byline(subject: Subject) -> list[str]:
    sheet, owner = subject.creature.sheet, subject.campaign.creatures.get(subject.creature.owner or "")
    return [
        say(subject.campaign.name),
        sheet.player and translate("Print", "Played by {name}").format(name=sheet.player),
        translate("Print", "Companion of {name}").format(name=who_name(owner.who)) if owner else "",
    ]


def _header(numbers: Numbers, name: str, byline: list[str], width: float) -> Strip:
    start = _PORTRAIT + 14
    corner = [[(text, ASIDE)] for text in byline if text]
    room = min(width / 3, max(map(text_width, corner), default=0))
    title_room = width - start - room - GUTTER
    style = TITLE if text_width([(name, TITLE)]) <= title_room else TITLE._replace(size=22, leading=25)
    title = text_block([(name, style)], title_room, most=3)
    aside = stacked([Strip(4 if len(corner) > 1 else 14), *(text_block(c, room, most=2) for c in corner)])
    first = side_by_side([(0, title), (width - start - room, aside)])
    words = stacked([Strip(2), first, text_block([(summary(numbers), ASIDE)], width - start, most=4)])
    portrait = portrait_pixmap(numbers.sheet)
    face = icon(token_icon(numbers.sheet), _PORTRAIT) if portrait is None else picture(portrait, _PORTRAIT)
    return side_by_side([(0, face), (start, words)])


def summary(numbers: Numbers) -> str:
    sheet = numbers.sheet
    parts = [describe_sheet(sheet)]
    if sheet.challenge:
        parts.append(translate("Print", "CR {rating}").format(rating=sheet.challenge))
    for movement in (movement for movement, feet in numbers.body.speeds.items() if feet):
        name = stat_name("speed") if movement == "land" else movement_name(movement)
        parts.append(f"{name} {distance_text(numbers.speed(movement).total)}")
    parts.append(translate("Print", "BAB {bonus}").format(bonus=signed(sheet.bab)))
    parts.append(translate("Print", "Initiative {bonus}").format(bonus=signed(numbers.initiative.total)))
    if sheet.role != "pc" and (points := sheet.xp or sheet.xp_award):  # a player has a field for it
        parts.append(translate("Print", "XP {points}").format(points=grouped(points)))
    return " · ".join(parts)
