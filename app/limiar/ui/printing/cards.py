"""The condition cards, to cut out along their dashed lines."""

from limiar.model.vocabulary import CONDITIONS, Condition
from limiar.storage.settings import Paper
from limiar.text.language import sort_key
from limiar.text.names import effect_name, effect_summary
from limiar.ui.kit.theme.art import effect_icon
from limiar.ui.printing.blocks import cut_lines, icon, rule
from limiar.ui.printing.flow import Strip, side_by_side, stacked
from limiar.ui.printing.lettering import ACCENT, BODY, HEADING, text_block
from limiar.ui.printing.paper import Page, content_height, content_width, with_footers

_ACROSS, _DOWN = 3, 5
_PADDING = 13
_ICON = 40
_NAME = HEADING._replace(size=22, leading=_ICON)
_EFFECT = BODY._replace(size=12)


def card_pages(title: str, paper: Paper) -> list[Page]:
    width, height = content_width(paper) / _ACROSS, content_height(paper) / _DOWN
    conditions = sorted(CONDITIONS, key=lambda condition: sort_key(effect_name(condition)))
    pages = []
    for first in range(0, len(conditions), _ACROSS * _DOWN):
        page = cut_lines(_ACROSS, _DOWN, width, height).at(0, 0)
        for n, condition in enumerate(conditions[first : first + _ACROSS * _DOWN]):
            row, column = divmod(n, _ACROSS)
            page += _card(condition, width - 2 * _PADDING).at(
                column * width + _PADDING, row * height + _PADDING
            )
        pages.append(page)
    return with_footers(title, pages, paper)


def _card(condition: Condition, width: float) -> Strip:
    name = text_block([(effect_name(condition), _NAME)], width - _ICON - 10)
    head = side_by_side([(0, icon(effect_icon(condition), _ICON)), (_ICON + 10, name)])
    effect = text_block([(effect_summary(condition), _EFFECT)], width)
    return stacked([head, Strip(6), rule(width, ACCENT), Strip(6), effect])
