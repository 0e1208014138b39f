"""Compact stat blocks, several to a page. Identical copies share one, with a row of boxes for each."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from limiar.model.items import Weapon
from limiar.model.vocabulary import ABILITIES
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.track import LAST_STEP, PENALTIES
from limiar.storage.settings import Paper
from limiar.text.figures import NOTHING, figure, signed, total_text
from limiar.text.language import say, translate
from limiar.text.maneuvers import differing_maneuvers
from limiar.text.names import ability_abbreviation, part_name, skill_name, stat_name, who_name
from limiar.text.summaries import dotted, reduction_text, weapon_riders
from limiar.text.traits import listed_skills, traits
from limiar.text.units import distance_text
from limiar.ui.printing import attacks, details, powers, spells, vitals
from limiar.ui.printing.blocks import TICK, framed, heading, ticks
from limiar.ui.printing.flow import Strip, side_by_side, stacked
from limiar.ui.printing.lettering import CAPTION, SMALL_PRINT, STRONG, Style, prose, text_block
from limiar.ui.printing.paper import Page, column_pages, column_width, content_height
from limiar.ui.printing.sheet import summary
from limiar.ui.printing.subjects import Subject

_TEXT = Style(10, 14)
_NAME_WIDTH = 84
_STEP_PITCH = 22
_ROW = 20
_USUAL_REACH = 5
# The space between a label and its number, between a number and its unit, and before a separator.
_UNBROKEN = re.compile(r"(?<=[^\W\d]) (?=[-+−]?\d|—)|(?<=\d) (?=(?:m|ft)\b)| (?=·)")


def statblock_pages(title: str, subjects: Sequence[Subject], paper: Paper, current: bool) -> list[Page]:
    """A block has the unhurt numbers that its copies share; if `current`, each row has its own state."""
    alike: defaultdict[str, list[Subject]] = defaultdict(list)
    for subject in subjects:
        fresh = subject.numbers(current=False).sheet
        alike[fresh.model_dump_json() + subject.campaign.options.model_dump_json()].append(subject)
    width, strips = column_width(paper), list[Strip]()
    for copies in alike.values():
        numbers = copies[0].numbers(current=False)
        head = heading(say(numbers.sheet.name), width, below=3)
        body = [*_block(numbers, width), *_rows([copy.numbers(current) for copy in copies], width, current)]
        whole = stacked([head, *body])
        if whole.height <= content_height(paper):
            strips.append(whole)
        else:
            strips += [head, *(strip._replace(lead=head) for strip in body)]
    return column_pages(title, strips, paper)


def _block(numbers: Numbers, width: float) -> Iterator[Strip]:
    yield from prose(_unbroken(summary(numbers)), width, CAPTION)
    for opening, text in _lines(numbers):
        if text:
            yield from prose(_unbroken(text), width, _TEXT, opening)
    yield from details.feature_lines(numbers, width, _TEXT)
    yield from prose(_unbroken(powers.casting(numbers)), width, _TEXT)
    yield from spells.spell_lines(numbers, width, _TEXT)
    yield from powers.power_lines(numbers, width, _TEXT)
    title, notes = details.running_notes(numbers.sheet)
    if notes:
        yield from prose(_unbroken(notes), width, SMALL_PRINT, f"{title}.")


def _unbroken(text: str) -> str:
    return _UNBROKEN.sub("\N{NO-BREAK SPACE}", text)


def _defenses(numbers: Numbers) -> str:
    remarks = {
        stat_name("discipline"): differing_maneuvers(numbers.discipline, figure),
        stat_name("maneuver"): differing_maneuvers(numbers.maneuver, signed),
    }
    figures = dict(zip(vitals.defense_captions(), vitals.defense_figures(numbers), strict=True))
    if others := [*map(reduction_text, numbers.sheet.reductions)]:
        armor = [figures[part_name("dr")]] if numbers.armor_dr.total else []
        figures[part_name("dr")] = " + ".join((*armor, *others))
    return dotted(
        f"{name} {n} ({remarks[name]})" if remarks.get(name) else f"{name} {n}" for name, n in figures.items()
    )


def _lines(numbers: Numbers) -> Iterator[tuple[str, str]]:
    yield translate("Print", "Defense"), _defenses(numbers)
    health = translate("Print", "{hp} · damage threshold {threshold} · surges {surges}, surge value {value}")
    yield (
        part_name("hit_points"),
        health.format(
            hp=numbers.max_hp.total,
            threshold=total_text(numbers.threshold),
            surges=numbers.surges.total,
            value=numbers.surge_value.total,
        ),
    )
    yield "", traits(numbers.sheet.but(reductions=()))
    for item in attacks.weapons_and_shields(numbers):
        parts = _blows(numbers, item) if item.kind == "weapon" else []
        if parry := numbers.parry(item):
            parts.append(translate("Print", "Parry {value}").format(value=parry.total))
        yield attacks.item_name(item), dotted(parts)
    scores = ((ability_abbreviation(ability).upper(), numbers.score(ability)) for ability in ABILITIES)
    yield "", dotted(f"{name} {NOTHING if score is None else score}" for name, score in scores)
    skills = (f"{skill_name(s)} {signed(numbers.skill(s).total)}" for s in listed_skills(numbers))
    yield stat_name("skills"), ", ".join(skills)


def _blows(numbers: Numbers, weapon: Weapon) -> list[str]:
    bonus, damage, full, critical, _ = (cell.replace("\n", ", ") for cell in attacks.blows(numbers, weapon))
    if weapon.automatic:
        return [damage]
    single = dotted((bonus, damage))
    routine = "" if full == single else translate("Print", "full attack: {attacks}").format(attacks=full)
    reach = translate("Print", "reach {distance}").format(distance=distance_text(numbers.reach(weapon)))
    riders = weapon_riders(weapon, numbers)
    far = not weapon.ranged and numbers.reach(weapon) != _USUAL_REACH
    return [" + ".join((f"{single} ({critical})", *riders)), reach if far else "", routine]


def _rows(copies: Sequence[Numbers], width: float, current: bool) -> Iterator[Strip]:
    track = width - LAST_STEP * _STEP_PITCH
    room = track - _NAME_WIDTH - 6
    steps = [*(signed(PENALTIES[step]) for step in range(1, LAST_STEP)), translate("Print", "Out")]
    titles = [
        (track + n * _STEP_PITCH - 2, text_block([(step, CAPTION)], _STEP_PITCH + 4, centered=True))
        for n, step in enumerate(steps)
    ]
    hit_points = text_block([(part_name("hit_points"), CAPTION)], room)
    yield side_by_side([(_NAME_WIDTH, hit_points), *titles])._replace(gap=4, glued=True)
    for numbers in copies:
        name = text_block([(who_name(numbers.creature.who), SMALL_PRINT)], _NAME_WIDTH - 4, most=3)
        hp = side_by_side([(6, text_block([(figure(numbers.hp), STRONG._replace(leading=10))], room))])
        marked = [
            (
                track + n * _STEP_PITCH + (_STEP_PITCH - TICK) / 2,
                stacked([Strip(3), ticks(1, numbers.track.step == n + 1, TICK, circles=True)]),
            )
            for n in range(LAST_STEP)
        ]
        row = side_by_side([(0, stacked([Strip(4), name])), (_NAME_WIDTH, framed(hp, room, _ROW)), *marked])
        yield row._replace(gap=2)
        yield from prose(vitals.conditions(numbers) if current else "", width, SMALL_PRINT)
        yield from spells.slot_tallies(numbers, width)
        own = (power for power in numbers.sheet.powers if not power.is_prepared)
        yield from powers.daily_uses(numbers, (*numbers.sheet.features, *own), width)
