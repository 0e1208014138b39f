"""A card for each of a caster's spells, with that caster's numbers."""

from collections.abc import Sequence

from limiar.content.spells import listings
from limiar.model.powers import Power
from limiar.rules.stats.numbers import Numbers
from limiar.storage.settings import Paper
from limiar.text.language import say, translate
from limiar.text.names import component_name, school_name, who_name
from limiar.text.summaries import dotted
from limiar.text.summaries.spell_cells import (
    casting_cost,
    dc_text,
    level_title,
    marks,
    range_text,
)
from limiar.ui.kit.theme.art import power_icon
from limiar.ui.printing.blocks import icon, rule
from limiar.ui.printing.cards import card_room, cut_out
from limiar.ui.printing.effects import card_effect
from limiar.ui.printing.flow import Strip, paginate, side_by_side, stacked
from limiar.ui.printing.lettering import ACCENT, BODY, CAPTION, DENSE, HEADING, STRONG, prose, text_block
from limiar.ui.printing.paper import Page
from limiar.ui.printing.powers import action_text
from limiar.ui.printing.spells import spell_levels, uses_cell
from limiar.ui.printing.subjects import Subject

_DOWN = 3
_ICON = 34
_FOOT = 20


def spell_card_pages(title: str, subjects: Sequence[Subject], paper: Paper, current: bool) -> list[Page]:
    width, height = card_room(_DOWN, paper)
    cards = [
        card
        for numbers in (subject.numbers(current) for subject in subjects)
        for powers in spell_levels(numbers).values()
        for power in powers
        for card in _cards(power, numbers, width, height)
    ]
    return cut_out(title, cards, _DOWN, paper)


def _cards(power: Power, numbers: Numbers, width: float, height: float) -> list[Strip]:
    """A text too long for one card goes on over others."""
    head, foot = _head(power, width), _foot(power, numbers, width)
    for style in (BODY, DENSE):
        body = [
            *prose(_facts(power, numbers), width, STRONG),
            *prose("" if power.casting == "innate" else _components(power), width, CAPTION),
            Strip(4),
            *prose(card_effect(power, numbers), width, style),
            Strip(6),
            *prose(say(power.text), width, style._replace(color=CAPTION.color)),
        ]
        if len(faces := paginate(body, height - head.height - _FOOT)) == 1:
            break
    return [
        Strip(height, (*stacked([head, Strip(0, tuple(face))]).marks, *foot.at(0, height - foot.height)))
        for face in faces
    ]


def _head(power: Power, width: float) -> Strip:
    room = width - _ICON - 8
    listed = listings().get(power.key)
    school = school_name(listed.school) if listed else ""
    kind = dotted((level_title(power.slot_level), school, *marks(power)))
    name = text_block([(say(power.name), HEADING._replace(leading=18))], room, most=3)
    words = stacked([name, text_block([(kind, CAPTION)], room, most=3)])
    head = side_by_side([(0, icon(power_icon(power), _ICON)), (_ICON + 8, words)])
    return stacked([head, Strip(5), rule(width, ACCENT), Strip(5)])


def _facts(power: Power, numbers: Numbers) -> str:
    reach = range_text(power, numbers)
    action = translate("Print", "Too slow for a fight") if power.lengthy else action_text(casting_cost(power))
    aim = (
        reach and translate("Abilities", "Range") + f": {reach}",
        dc_text(power, numbers),
        translate("SpellCells", "SR") if power.resistible and not power.harmless else "",
    )
    return f"{action}\n{dotted(aim)}".strip()


def _components(power: Power) -> str:
    waived = {"verbal": "silent", "somatic": "still"}
    return ", ".join(
        component_name(one) for one in power.components if waived.get(one) not in power.metamagic
    )


def _foot(power: Power, numbers: Numbers, width: float) -> Strip:
    owner = text_block([(who_name(numbers.creature.who), CAPTION)], width / 2 - 4, most=1)
    return side_by_side([(0, owner), (width / 2, uses_cell(power, numbers, CAPTION, width / 2))])
