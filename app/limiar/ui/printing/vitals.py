"""The boxes of a sheet: abilities, defense, the track, hit points, surges and hero points."""

from itertools import starmap, zip_longest

from limiar.model.breakdown import Term
from limiar.model.vocabulary import ABILITIES, SAVES
from limiar.rules.game.rolls import HERO_AFTER, HERO_BEFORE
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.track import HALF_SPEED_STEP, LAST_STEP, PENALTIES
from limiar.text import names
from limiar.text.breakdowns import term_label
from limiar.text.figures import NOTHING, figure, signed, total_text
from limiar.text.language import translate
from limiar.text.summaries import duration_text
from limiar.text.traits import traits
from limiar.ui.parts.conditions.marks import marks
from limiar.ui.printing.blocks import GUTTER, Box, boxes, framed, heading, ticks
from limiar.ui.printing.flow import Strip, side_by_side, stacked
from limiar.ui.printing.lettering import BODY, CAPTION, FIGURE, LABEL, prose, text_block

_HERO_CIRCLES = 5
_HP_BOX = 54


def tile(caption: str, value: str, remark: str = "") -> Box:
    return Box([(caption, CAPTION), (value, FIGURE), (remark, CAPTION)])


def abilities(numbers: Numbers, width: float) -> Strip:
    row = []
    for ability in ABILITIES:
        caption, score = names.ability_abbreviation(ability).upper(), numbers.shown_score(ability)
        modifier = signed(numbers.modifier(ability).total)
        row.append(tile(caption, NOTHING) if score is None else tile(caption, modifier, figure(score)))
    return boxes(row, width)._replace(gap=12)


def defense(numbers: Numbers, width: float) -> list[Strip]:
    counted = [term for term in numbers.ac.terms if term.counted and term.value and term.source != "base"]
    # Items go by their kind: their names are under equipment, and would not fit here.
    terms = (term._replace(name=None) if term.source in ("armor", "shield") else term for term in counted)
    explained = ", ".join(map(_share, terms))
    from_armor = translate("Print", "armor") if numbers.armor_dr.total else ""
    remarks = explained, "", "", from_armor
    ac, *others = starmap(
        tile, zip_longest(defense_captions(), defense_figures(numbers), remarks, fillvalue="")
    )
    title = heading(translate("Print", "Defense"), width)
    return [title, boxes([ac._replace(share=3), *others], width), *_remark(traits(numbers.sheet), width)]


def _share(term: Term) -> str:
    label, value = term_label(term._replace(type="untyped")), figure(term.value)
    return f"{label} ({value})" if label[-1:].isdigit() else f"{label}\N{NO-BREAK SPACE}{value}"


def defense_captions() -> list[str]:
    return [
        names.stat_name("ac"),
        names.part_name("touch"),
        names.effect_name("surprised"),
        names.part_name("dr"),
        names.stat_name("discipline"),
        names.stat_name("maneuver"),
        *map(names.save_name, SAVES),
    ]


def defense_figures(numbers: Numbers) -> list[str]:
    """In the order of their captions."""
    scores = numbers.ac, numbers.touch_ac, numbers.surprised_ac, numbers.armor_dr, numbers.discipline()
    bonuses = numbers.maneuver(), *map(numbers.save, SAVES)
    return [*map(total_text, scores), *(total_text(bonus, signed) for bonus in bonuses)]


def _remark(text: str, width: float) -> list[Strip]:
    return [line._replace(gap=0 if n else 5) for n, line in enumerate(prose(text, width))]


def track(numbers: Numbers, width: float, current: bool) -> list[Strip]:
    if numbers.threshold is None:
        remark = translate("Print", "damage drops no step; three swift actions climb one")
    else:
        remark = translate("Print", "{damage} damage or more drops a step; three swift actions climb one")
        remark = remark.format(damage=numbers.threshold.total)
    title = heading(names.part_name("track"), width, remark)
    steps = track_boxes(numbers.track.step if current else None, width)
    return [title, steps, *_remark(conditions(numbers), width)]


def track_boxes(ticked: int | None, width: float) -> Strip:
    steps = [(names.step_label(0), "")]
    for step in range(1, LAST_STEP):
        slowed = step >= HALF_SPEED_STEP
        effect = translate("Print", "and half speed") if slowed else translate("Print", "on d20 rolls")
        steps.append((signed(PENALTIES[step]), effect))
    steps.append((names.life_name("unconscious"), ""))
    row = [
        Box([(label, LABEL), (effect, CAPTION)], tick=step == ticked)
        for step, (label, effect) in enumerate(steps)
    ]
    return boxes(row, width)


def conditions(numbers: Numbers) -> str:
    held = ", ".join(
        mark.label if mark.rounds is None else f"{mark.label} ({duration_text(mark.rounds)})"
        for mark in marks(numbers)
    )
    return held and translate("Print", "Conditions: {list}").format(list=held)


def resources(numbers: Numbers, width: float, current: bool) -> Strip:
    points = numbers.hero_points
    room = (width - GUTTER) / 2 if points is None else (width - 2 * GUTTER) * 0.38
    parts = [(0.0, _hit_points(numbers, room, current)), (room + GUTTER, _surges(numbers, room, current))]
    if points is not None:
        start = 2 * (room + GUTTER)
        parts.append((start, hero_points(points if current else None, width - start)))
    return side_by_side(parts)


def _hit_points(numbers: Numbers, width: float, current: bool) -> Strip:
    creature = numbers.creature
    captions = [translate("Print", "current · dies at {hp}").format(hp=figure(numbers.dead_at))]
    if creature.temporary_hp:
        captions.append(translate("Print", "temporary {hp}").format(hp=creature.temporary_hp))
    if creature.nonlethal:
        captions.append(translate("Print", "nonlethal {hp}").format(hp=creature.nonlethal))
    lines = (" · ".join(captions), CAPTION), (figure(numbers.hp) if current else "", FIGURE)
    content = side_by_side([(8, stacked(text_block([line], width - 16) for line in lines))])
    title = translate("Print", "Hit points: {hp}").format(hp=numbers.max_hp.total)
    return stacked([heading(title, width), framed(content, width, max(_HP_BOX, content.height + 8))])


def _surges(numbers: Numbers, width: float, current: bool) -> Strip:
    count = numbers.surges.total
    uses = translate("Print", "Surge value {value} · Focus {bonus}").format(
        value=numbers.surge_value.total, bonus=signed(numbers.focus_bonus)
    )
    if current:
        uses += " · " + translate("Print", "Left: {count}").format(count=numbers.surges_left)
    title = heading(translate("Print", "Healing surges: {count}").format(count=count), width)
    return stacked(
        [title, ticks(count, count - numbers.surges_left, width), text_block([(uses, BODY)], width)]
    )


def hero_points(held: int | None, width: float) -> Strip:
    title = names.part_name("hero_points") + ("" if held is None else f": {held}")
    uses = translate("Print", "{before} before · {after} after").format(
        before=signed(HERO_BEFORE), after=signed(HERO_AFTER)
    )
    circles = ticks(max(_HERO_CIRCLES, held or 0), held or 0, width, circles=True)
    return stacked([heading(title, width), circles, text_block([(uses, BODY)], width)])
