"""Cards to cut out along their dashed lines, and those of the conditions."""

from collections.abc import Sequence

from limiar.model.vocabulary import CONDITIONS, Condition
from limiar.storage.settings import Paper
from limiar.text.language import sort_key, translate
from limiar.text.names import effect_name, effect_summary
from limiar.ui.kit.theme.art import effect_icon
from limiar.ui.printing.blocks import cut_lines, framed, icon, rule
from limiar.ui.printing.flow import Strip, side_by_side, stacked
from limiar.ui.printing.lettering import ACCENT, BODY, CAPTION, DENSE, HEADING, text_block
from limiar.ui.printing.paper import Page, content_height, content_width, with_footers

_ACROSS, _DOWN = 3, 5
_PADDING = 13
_ICON = 34
_DURATION = 24
_NAME = HEADING._replace(size=22, leading=_ICON)
_EFFECT = BODY._replace(size=12)


def card_room(down: int, paper: Paper) -> tuple[float, float]:
    """The width and the height within a card's margins."""
    return content_width(paper) / _ACROSS - 2 * _PADDING, content_height(paper) / down - 2 * _PADDING


def cut_out(title: str, cards: Sequence[Strip], down: int, paper: Paper) -> list[Page]:
    width, height = (room + 2 * _PADDING for room in card_room(down, paper))
    pages = []
    for first in range(0, len(cards), _ACROSS * down):
        page = cut_lines(_ACROSS, down, width, height).at(0, 0)
        for n, card in enumerate(cards[first : first + _ACROSS * down]):
            row, column = divmod(n, _ACROSS)
            page += card.at(column * width + _PADDING, row * height + _PADDING)
        pages.append(page)
    return with_footers(title, pages, paper)


def card_pages(title: str, paper: Paper) -> list[Page]:
    conditions = sorted(CONDITIONS, key=lambda condition: sort_key(effect_name(condition)))
    return cut_out(title, [_card(one, *card_room(_DOWN, paper)) for one in conditions], _DOWN, paper)


def _card(condition: Condition, width: float, height: float) -> Strip:
    name = text_block([(effect_name(condition), _NAME)], width - _ICON - 10)
    head = side_by_side([(0, icon(effect_icon(condition), _ICON)), (_ICON + 10, name)])
    top = stacked([head, Strip(4), rule(width, ACCENT), Strip(4)])
    room = height - top.height - _DURATION
    roomy, dense = (text_block([(effect_summary(condition), style)], width) for style in (_EFFECT, DENSE))
    effect = roomy if roomy.height <= room else dense
    caption = side_by_side([(6, text_block([(translate("Print", "Duration"), CAPTION)], width))])
    return stacked([top, effect, Strip(max(0, room - effect.height)), framed(caption, width, _DURATION)])
