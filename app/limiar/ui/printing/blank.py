"""A sheet with nothing on it, to fill in by hand."""

from collections.abc import Sequence
from typing import get_args

from limiar.model.sheet import Coin
from limiar.model.vocabulary import ABILITIES
from limiar.storage.settings import Paper
from limiar.ui.printing import vitals
from limiar.ui.printing.attacks import attack_titles
from limiar.ui.printing.blocks import GUTTER, boxes, fields, framed, heading, ruled_lines, section, ticks
from limiar.ui.printing.flow import Block, Columns, Strip, abreast, stacked
from limiar.ui.printing.lettering import CAPTION, text_block
from limiar.ui.printing.paper import Page, content_width, numbered_pages
from limiar.ui.text.language import translate
from limiar.ui.text.names import ability_abbreviation, coin_name

_PORTRAIT = 72
_SURGE_BOXES = 14
_ATTACK_SHARES = (3, 1, 1.4, 2, 1.2, 1.7, 1, 1.2)
_ATTACK_ROWS = 4
_TO_THE_FOOT = 20  # more lines than fit: those that do not are left out


def blank_pages(title: str, paper: Paper) -> list[Page]:
    width = content_width(paper)
    scores = [vitals.tile(ability_abbreviation(ability).upper(), "") for ability in ABILITIES]
    attacks = [
        fields(list(zip(attack_titles(), _ATTACK_SHARES, strict=True)), width, height=32),
        *[fields([("", share) for share in _ATTACK_SHARES], width, height=20)] * (_ATTACK_ROWS - 1),
    ]
    track = translate("Print", "{damage} damage or more drops a step; three swift actions climb one")
    blocks: list[Block] = [
        _header(width),
        boxes(scores, width)._replace(gap=10),
        heading(translate("Print", "Defense"), width),
        boxes([vitals.tile(caption, "") for caption in vitals.defense_captions()], width),
        heading(translate("Print", "Condition Track"), width, track.format(damage="_____")),
        vitals.track_boxes(None, width),
        _resources(width),
        *section(translate("Print", "Attacks"), width, attacks),
        _lists(width),
    ]
    return numbered_pages(title, blocks, paper)


def _header(width: float) -> Strip:
    start = _PORTRAIT + 14
    rows: list[list[tuple[str, float]]] = [
        [
            (translate("Print", "Name"), 3),
            (translate("Print", "Player"), 2),
            (translate("Print", "Experience"), 1),
        ],
        [
            (translate("Print", "Ancestry"), 2),
            (translate("Print", "Classes and levels"), 3),
            (translate("Print", "Size"), 1.3),
            (translate("Print", "Speed"), 1.6),
            (translate("Print", "BAB"), 1),
            (translate("Print", "Initiative"), 1.2),
        ],
    ]
    words = stacked(fields(row, width - start, height=_PORTRAIT / 2) for row in rows)
    return abreast([(0, framed(Strip(0), _PORTRAIT, _PORTRAIT)), (start, words)])


def _resources(width: float) -> Strip:
    room = (width - 2 * GUTTER) * 0.38
    start = 2 * (room + GUTTER)
    hit_points = _captions(
        [translate("Print", "Maximum"), translate("Print", "Current"), translate("Print", "Dies at")],
        room,
        46,
    )
    surges = _captions(
        [translate("Print", "Per day"), translate("Print", "Surge value"), translate("Print", "Focus")],
        room,
        28,
    )
    spent = ticks(_SURGE_BOXES, 0, room, rows=1)
    return abreast(
        [
            (0, stacked([heading(translate("Print", "Hit Points"), room), hit_points])),
            (room + GUTTER, stacked([heading(translate("Print", "Healing Surges"), room), spent, surges])),
            (start, vitals.hero_points(None, width - start)),
        ]
    )


def _captions(captions: Sequence[str], width: float, height: float = 28) -> Strip:
    return fields([(caption, 1) for caption in captions], width, height)


def _lists(width: float) -> Columns:
    room = (width - 2 * GUTTER) / 3
    lines = ruled_lines(_TO_THE_FOOT, room)
    casting = _captions([translate("Print", "Caster level"), translate("Print", "Concentration")], room)
    per_level = text_block([(translate("Print", "Slots a day, by level"), CAPTION)], room)
    slots = stacked([Strip(3), per_level, _captions([str(level) for level in range(10)], room)])
    coins = _captions([coin_name(coin) for coin in get_args(Coin)], room)
    load = _captions([translate("Print", "Load"), translate("Print", "Maximum")], room)
    abilities = [
        *section(translate("Print", "Feats and Abilities"), room, lines[:5]),
        *section(translate("Print", "Spells"), room, [casting, slots, *lines]),
    ]
    return Columns(
        [
            (0, section(translate("Print", "Skills"), room, lines)),
            (room + GUTTER, abilities),
            (2 * (room + GUTTER), section(translate("Print", "Equipment"), room, [coins, load, *lines])),
        ]
    )
