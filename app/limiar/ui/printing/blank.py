"""A sheet with nothing on it, to fill in by hand."""

from collections.abc import Sequence
from typing import get_args

from limiar.model.sheet import Coin
from limiar.model.vocabulary import ABILITIES, SKILLS
from limiar.storage.settings import Paper
from limiar.text.attack_table import attack_titles
from limiar.text.language import sort_key, translate
from limiar.text.names import ability_abbreviation, coin_name, part_name, skill_name, stat_name
from limiar.ui.printing import vitals
from limiar.ui.printing.blocks import (
    GUTTER,
    boxes,
    fields,
    framed,
    heading,
    rule,
    ruled_lines,
    section,
    ticks,
)
from limiar.ui.printing.flow import Block, Columns, Strip, side_by_side, stacked
from limiar.ui.printing.lettering import CAPTION, SMALL_PRINT, text_block
from limiar.ui.printing.paper import Page, content_width, numbered_pages

_PORTRAIT = 72
_SURGE_BOXES = 14
_ATTACK_SHARES = (3, 1, 1.4, 2, 1.2, 1.7, 1, 1.2)
_ATTACK_ROWS = 4
_SKILLS_SHARE = 0.44
_SKILL_PITCH = 19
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
        heading(part_name("track"), width, track.format(damage="_____")),
        vitals.track_boxes(None, width),
        _resources(width),
        *section(part_name("attacks"), width, attacks),
        _lists(width),
    ]
    return numbered_pages(title, blocks, paper)


def _header(width: float) -> Strip:
    start = _PORTRAIT + 14
    rows: list[list[tuple[str, float]]] = [
        [
            (part_name("name"), 3),
            (part_name("player"), 2),
            (part_name("experience"), 1),
        ],
        [
            (part_name("ancestry"), 2),
            (translate("Print", "Classes and levels"), 3),
            (part_name("size"), 1.3),
            (stat_name("speed"), 1.6),
            (part_name("bab"), 1),
            (stat_name("initiative"), 1.2),
        ],
    ]
    words = stacked(fields(row, width - start, height=_PORTRAIT / 2) for row in rows)
    return side_by_side([(0, framed(Strip(0), _PORTRAIT, _PORTRAIT)), (start, words)])


def _resources(width: float) -> Strip:
    room = (width - 2 * GUTTER) * 0.38
    start = 2 * (room + GUTTER)
    hit_points = _captions(
        [translate("Print", "Maximum"), translate("Print", "Current"), translate("Print", "Dies at")],
        room,
        46,
    )
    surges = _captions(
        [translate("Print", "Per day"), stat_name("surge_value"), translate("Print", "Focus")],
        room,
        28,
    )
    spent = ticks(_SURGE_BOXES, 0, room, rows=1)
    return side_by_side(
        [
            (0, stacked([heading(part_name("hit_points"), room), hit_points])),
            (room + GUTTER, stacked([heading(stat_name("surges"), room), spent, surges])),
            (start, vitals.hero_points(None, width - start)),
        ]
    )


def _captions(captions: Sequence[str], width: float, height: float = 28) -> Strip:
    return fields([(caption, 1) for caption in captions], width, height)


def _skills(width: float) -> list[Strip]:
    """In two columns, each name on a line with room for its total."""
    room, listed = (width - GUTTER / 2) / 2, sorted(map(skill_name, SKILLS), key=sort_key)
    style = SMALL_PRINT._replace(leading=_SKILL_PITCH)
    lines = [stacked([text_block([(name, style)], room), rule(room)]) for name in listed]
    half = -(-len(lines) // 2)
    return [side_by_side([(0, stacked(lines[:half])), (width - room, stacked(lines[half:]))])]


def _lists(width: float) -> Columns:
    named = width * _SKILLS_SHARE
    room = (width - named - 2 * GUTTER) / 2
    lines = ruled_lines(_TO_THE_FOOT, room)
    casting = _captions([part_name("caster_level"), stat_name("concentration")], room)
    per_level = text_block([(translate("Print", "Slots a day, by level"), CAPTION)], room)
    slots = stacked([Strip(3), per_level, _captions([str(level) for level in range(10)], room)])
    coins = _captions([coin_name(coin) for coin in get_args(Coin)], room)
    load = _captions([part_name("load"), translate("Print", "Maximum")], room)
    abilities = [
        *section(part_name("features"), room, lines[:5]),
        *section(translate("Print", "Spells"), room, [casting, slots, *lines]),
    ]
    return Columns(
        [
            (0, section(stat_name("skills"), named, _skills(named))),
            (named + GUTTER, abilities),
            (named + room + 2 * GUTTER, section(part_name("gear"), room, [coins, load, *lines])),
        ]
    )
