"""Compact stat blocks, several to a page. Identical copies share one, with a row of boxes for each."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from limiar.model.items import Weapon
from limiar.model.vocabulary import ABILITIES
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.track import LAST_STEP, PENALTIES
from limiar.storage.settings import Paper
from limiar.text.attack_table import attack_titles
from limiar.text.figures import NOTHING, figure, signed, total_text
from limiar.text.language import say, translate
from limiar.text.maneuvers import differing_maneuvers
from limiar.text.names import ability_abbreviation, part_name, skill_name, stat_name, who_name
from limiar.text.summaries import dotted, reduction_text, weapon_riders
from limiar.text.summaries.spell_lines import casting, spell_lines
from limiar.text.traits import listed_skills, traits
from limiar.text.units import distance_text
from limiar.ui.kit.theme.theme import SEMIBOLD
from limiar.ui.printing import attacks, powers, spells, vitals
from limiar.ui.printing.blocks import TICK, framed, heading, rule, table, ticks
from limiar.ui.printing.features import feature_lines
from limiar.ui.printing.flow import Strip, side_by_side, stacked
from limiar.ui.printing.lettering import ACCENT, CAPTION, SMALL_PRINT, STRONG, Style, prose, text_block
from limiar.ui.printing.notes import brief_notes
from limiar.ui.printing.paper import Page, column_pages, column_width, content_height
from limiar.ui.printing.sheet import summary
from limiar.ui.printing.subjects import Subject

_TEXT = Style(10, 14)
_CELL = Style(9, 12)
_BAND = Style(9, 13, SEMIBOLD, ACCENT)
_NAME_WIDTH = 84
_STEP_PITCH = 22
_ROW = 20
_UNSPLIT_LINES = 8
_USUAL_REACH = 5
# The space between a label and its number, between a number and its unit, and before a separator.
_UNBROKEN = re.compile(r"(?<=[^\W\d]) (?=[-+−]?\d|—)| (?=·)")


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
            strips += [
                head,
                *(strip._replace(lead=stacked([head, strip.lead or Strip(0)])) for strip in body),
            ]
    return column_pages(title, strips, paper)


def _block(numbers: Numbers, width: float) -> Iterator[Strip]:
    def lines(pairs: Iterable[tuple[str, str]]) -> list[Strip]:
        return [line for name, text in pairs if text for line in prose(_unbroken(text), width, _TEXT, name)]

    spell_list = [("", casting(numbers)), *((f"{title}.", text) for title, text in spell_lines(numbers))]
    abilities = [
        *powers.power_lines(numbers, width, _TEXT),
        *feature_lines(numbers, width, _TEXT, feats_explained=False),
    ]
    defense = lines(_defense(numbers))
    parts = (
        (translate("Print", "Defense"), [stacked(defense[:_UNSPLIT_LINES]), *defense[_UNSPLIT_LINES:]]),
        (part_name("attacks"), _attacks(numbers, width)),
        (part_name("features"), abilities),
        (translate("Print", "Spells"), lines(spell_list)),
        (translate("Bestiary", "Abilities and skills"), lines(_statistics(numbers))),
    )
    yield from (line._replace(glued=True) for line in prose(_unbroken(summary(numbers)), width, CAPTION))
    for title, strips in parts:
        if strips:
            band = stacked([text_block([(title.upper(), _BAND)], width), rule(width, ACCENT), Strip(2)])
            yield from (band._replace(gap=5, glued=True), *strips)
    yield from brief_notes(numbers.sheet, width)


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
    told = [
        f"{name} {n} ({remarks[name]})" if remarks.get(name) else f"{name} {n}" for name, n in figures.items()
    ]
    return "\n".join(map(dotted, (told[:4], told[4:6], told[6:])))  # armor, maneuvers, saves


def _defense(numbers: Numbers) -> Iterator[tuple[str, str]]:
    yield "", _defenses(numbers)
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


def _statistics(numbers: Numbers) -> Iterator[tuple[str, str]]:
    scores = ((ability_abbreviation(ability).upper(), numbers.shown_score(ability)) for ability in ABILITIES)
    yield "", dotted(f"{name} {NOTHING if score is None else score}" for name, score in scores)
    skills = (f"{skill_name(s)} {signed(numbers.skill(s).total)}" for s in listed_skills(numbers))
    yield stat_name("skills"), ", ".join(skills)


def _attacks(numbers: Numbers, width: float) -> list[Strip]:
    weapon, attack, _, full, critical, _, parry, _ = attack_titles()
    rows = []
    for item in attacks.weapons_and_shields(numbers):
        name, *cells = (
            _blows(numbers, item) if item.kind == "weapon" else [attacks.item_name(item), "", "", ""]
        )
        cells.append(total_text(numbers.parry(item)))
        rows.append([(name, _CELL._replace(weight=SEMIBOLD)), *((cell, _CELL) for cell in cells)])
    return table((weapon, attack, full, critical, parry), rows, width, 1.5) if rows else []


def _blows(numbers: Numbers, weapon: Weapon) -> list[str]:
    """Its name, a single attack, a full attack and its critical."""
    bonus, damage, full, critical, _ = attacks.blows(numbers, weapon)
    name = attacks.item_name(weapon)
    if not (weapon.ranged or weapon.automatic) and numbers.reach(weapon) != _USUAL_REACH:
        name += "\n" + translate("Print", "reach {distance}").format(
            distance=distance_text(numbers.reach(weapon))
        )
    single = damage if weapon.automatic else dotted((bonus, damage))
    riders = (f"+ {rider}" for rider in weapon_riders(weapon, numbers))
    return [name, "\n".join((single, *riders)), full, critical]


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
