"""The character sheet: its header, and the arrangement of its parts."""

from collections.abc import Iterable

from limiar.model.creature import Creature
from limiar.model.options import Options
from limiar.rules.numbers import Numbers
from limiar.storage.settings import Paper
from limiar.ui.grid.art import token_icon
from limiar.ui.printing import details, vitals
from limiar.ui.printing.attacks import attacks
from limiar.ui.printing.blocks import GUTTER, icon
from limiar.ui.printing.flow import Block, Columns, Strip, abreast, stacked
from limiar.ui.printing.lettering import ASIDE, TITLE, text_block, text_width
from limiar.ui.printing.paper import Page, content_width, numbered_pages
from limiar.ui.text.figures import signed
from limiar.ui.text.language import translate
from limiar.ui.text.names import describe_sheet, movement_name, who_name
from limiar.ui.text.units import distance_text

_PORTRAIT = 58
_SKILLS_SHARE = 0.36
_ROOMY, _TIGHT = 3.5, 0.5  # above and below a table's row


def sheet_pages(
    creatures: Iterable[Creature], options: Options, campaign_name: str, paper: Paper, current: bool
) -> list[Page]:
    """Each creature starts a page. Unless `current`, it is printed unhurt and with nothing ticked."""
    shown = (Numbers(creature if current else _fresh(creature), options) for creature in creatures)
    return [page for numbers in shown for page in _pages(numbers, campaign_name, paper, current)]


def _fresh(creature: Creature) -> Creature:
    sheet = creature.sheet
    items = tuple(
        item.but(damage=0, place="ready" if item.place == "dropped" else item.place) for item in sheet.items
    )
    features = tuple(feature.but(used=0) for feature in sheet.features)
    return Creature(id=creature.id, number=creature.number, sheet=sheet.but(items=items, features=features))


def _pages(numbers: Numbers, campaign_name: str, paper: Paper, current: bool) -> list[Page]:
    name, width = who_name(numbers.creature.who), content_width(paper)
    left = width * _SKILLS_SHARE
    right = width - left - GUTTER
    top = [
        _header(numbers, name, campaign_name, width),
        vitals.abilities(numbers, width),
        *vitals.defense(numbers, width),
        *vitals.track(numbers, width, current),
        vitals.resources(numbers, width, current),
    ]

    def arranged(padding: float, beside: list[Strip], below: list[Strip]) -> list[Page]:
        columns = Columns([(0, details.skills(numbers, left, padding)), (left + GUTTER, beside)])
        blocks: list[Block] = [*top, *attacks(numbers, width, padding), columns, *below]
        return numbered_pages(name, blocks, paper)

    equipment = details.equipment(numbers, right)
    lists = [*details.features(numbers, right), *equipment]
    beside = [*lists, *details.notes(numbers, right)]
    for padding in (_ROOMY, _TIGHT):
        if len(pages := arranged(padding, beside, [])) == 1:
            return pages
    if len(pages := arranged(_TIGHT, lists, details.condensed_notes(numbers, width))) == 1:
        return pages
    # What will not fit on one page takes the whole width, rather than leave an empty column beside it.
    return arranged(_ROOMY, equipment, [*details.features(numbers, width), *details.notes(numbers, width)])


def _header(numbers: Numbers, name: str, campaign_name: str, width: float) -> Strip:
    start = _PORTRAIT + 14
    player = numbers.sheet.player and translate("Print", "Played by {name}").format(name=numbers.sheet.player)
    corner = [[(text, ASIDE)] for text in (campaign_name, player) if text]
    room = min(width / 3, max(map(text_width, corner), default=0))
    title_room = width - start - room - GUTTER
    style = TITLE if text_width([(name, TITLE)]) <= title_room else TITLE._replace(size=22, leading=25)
    title = text_block([(name, style)], title_room, most=3)
    aside = stacked([Strip(4 if len(corner) > 1 else 14), *(text_block(c, room, most=2) for c in corner)])
    first = abreast([(0, title), (width - start - room, aside)])
    words = stacked([Strip(2), first, text_block([(_summary(numbers), ASIDE)], width - start, most=4)])
    return abreast([(0, icon(token_icon(numbers.sheet), _PORTRAIT)), (start, words)])


def _summary(numbers: Numbers) -> str:
    sheet = numbers.sheet
    parts = [describe_sheet(sheet)]
    if sheet.challenge:
        parts.append(translate("Print", "CR {rating}").format(rating=sheet.challenge))
    for movement in (movement for movement, feet in sheet.speeds.items() if feet):
        name = translate("Print", "Speed") if movement == "land" else movement_name(movement)
        parts.append(f"{name} {distance_text(numbers.speed(movement).total)}")
    parts.append(translate("Print", "BAB {bonus}").format(bonus=signed(sheet.bab)))
    parts.append(translate("Print", "Initiative {bonus}").format(bonus=signed(numbers.initiative.total)))
    return " · ".join(parts)
