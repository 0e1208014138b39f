"""The top of the sheet: who the creature is, its abilities, and the numbers that follow from them."""

from collections.abc import Callable
from typing import Any, get_args

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from limiar.model.breakdown import Stat
from limiar.model.payloads import Reduction
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import ABILITIES, SAVES, Ability, DamageType, Movement, Save
from limiar.rules.stats.creature_types import listed_immunities
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.figures import NOTHING, signed
from limiar.text.language import by_name, say, translate
from limiar.text.names.callings import ancestry_text, classes_text
from limiar.text.summaries import dotted
from limiar.text.traits import traits
from limiar.text.units import distance_text
from limiar.ui.kit.forms.boxes import Cell, caption, grid, narrow, section
from limiar.ui.kit.forms.editors import LineEditor
from limiar.ui.kit.forms.tab_order import fields_first, focus_row_after
from limiar.ui.kit.labels import divider, label, set_tooltip
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.kit.theme.theme import set_role
from limiar.ui.parts.abilities.fields import entry
from limiar.ui.workspaces.sheets import rolling
from limiar.ui.workspaces.sheets.forms.binding import Builder, SheetForm, on_adjustment, on_creature
from limiar.ui.workspaces.sheets.forms.derived import Reading, Source, tile, total
from limiar.ui.workspaces.sheets.forms.looks import Look, as_text, fact

_GUARDS = 6  # the first of `defenses`, which every blow and maneuver asks for


def identity(form: SheetForm) -> QWidget:
    editor = form.editor
    ancestry = form.bind("ancestry")._replace(read=lambda n: ancestry_text(n.sheet))
    classes = form.bind("classes")._replace(read=lambda n: classes_text(n.sheet))
    common = [
        (editor(names.part_name("ancestry"), ancestry), 3),
        (_leading_to_scores(form, editor(translate("Sheets", "Classes"), classes)), 5),
        (editor(translate("Sheets", "Level or HD"), "level"), 2),
        (editor(names.part_name("bab"), "bab"), 1),
        (editor(translate("Sheets", "Base hp"), "max_hp"), 2),
        (editor(names.part_name("size"), "size", names.size_name), 3),
        (editor(names.stat_name("speed"), form.bind("speeds", "land")), 3),
    ]
    more = _told(
        form,
        translate("Sheets", "Role, alignment, type, senses and other speeds"),
        _more_identity,
        _ways_and_senses,
    )
    owner = form.when(lambda n: n.sheet.role == "companion", _owner)
    return VBox(grid([(fact(field), span) for field, span in common], 19), owner, more, spacing=4)


def _leading_to_scores(form: SheetForm, classes: QWidget) -> QWidget:
    """Known classes fill in the rest of the row, so Enter must not lead the scores to be typed over it."""

    def go_on() -> None:
        numbers = form.subject.numbers
        if numbers and numbers.sheet.build and numbers.sheet.build.levels:
            focus_row_after(classes)

    assert isinstance(classes, LineEditor)
    classes.entered.connect(go_on)
    return classes


def _owner(form: SheetForm) -> QWidget:
    def owners(numbers: Numbers) -> list[tuple[Any, str]]:
        others = form.subject.desk.campaign.creatures.values()
        found = [
            (each.id, names.who_name(each.who))
            for each in others
            if each.sheet.role in ("pc", "npc") or each.id == numbers.creature.owner
        ]
        return [("", NOTHING), *by_name(found)]

    owner = on_creature("owner", lambda n: n.creature.owner or "")
    return grid([form.field(translate("Sheets", "Companion of"), owner, options=owners)], 3)


def _more_identity(form: SheetForm) -> QWidget:
    field = form.field
    return grid(
        [
            (field(translate("Sheets", "Role"), "role", names.role_name), 2),
            (field(names.part_name("player"), "player"), 2),
            (field(translate("Sheets", "Creature type"), "type", names.type_name), 2),
            (field(translate("Sheets", "Subtypes"), "subtypes"), 2),
            (field(translate("Sheets", "Alignment"), "alignment", names.bypass_name), 2),
            (field(names.part_name("senses"), "senses"), 2),
            *(field(names.movement_name(way), form.bind("speeds", way)) for way in get_args(Movement)[1:]),
            field(translate("Sheets", "Reach"), "reach"),
            field(translate("Sheets", "Weight"), "weight"),
            field(translate("Sheets", "CR"), "challenge"),
            field(translate("Sheets", "XP award"), "xp_award"),
            field(translate("Sheets", "Quadruped"), "quadruped"),
        ]
    )


def abilities(form: SheetForm) -> QWidget:
    return section(
        translate("Sheets", "Ability scores"),
        fields_first(grid([_ability(form, ability) for ability in ABILITIES])),
        hint=translate(
            "Sheets", "Type the score, or leave it empty for none. Click the modifier to roll it."
        ),
    )


def _ability(form: SheetForm, ability: Ability) -> QWidget:
    name = names.ability_name(ability)
    score = form.editor(name, form.bind("abilities", ability, 10))
    modifier = total(name, lambda n: n.modifier(ability), signed)
    shown = tile(
        form, names.ability_abbreviation(ability), modifier, roll=rolling.check(ability), look="plain"
    )
    return VBox(shown, HBox(None, _base(score), None), spacing=0)


def _base(editor: QWidget) -> QWidget:
    return narrow(as_text(editor), 44)


def defenses() -> list[tuple[str, Callable[[Numbers], Reading], Stat]]:
    """Each derived number's name, how it is read, and what an adjustment to it changes."""
    numbers: list[tuple[str, Source, Stat]] = [
        (names.stat_name("ac"), lambda n: n.ac, "ac"),
        (names.part_name("touch"), lambda n: n.touch_ac, "touch_ac"),
        (names.effect_name("surprised"), lambda n: n.surprised_ac, "ac"),
        (names.part_name("dr"), lambda n: n.armor_dr, "armor_dr"),
        (names.stat_name("discipline"), Numbers.discipline, "discipline"),
        (names.stat_name("maneuver"), Numbers.maneuver, "maneuver"),
        (translate("Sheets", "Threshold"), lambda n: n.threshold, "threshold"),
        (translate("Sheets", "Surges"), lambda n: n.surges, "surges"),
        (names.stat_name("surge_value"), lambda n: n.surge_value, "surge_value"),
        (names.effect_name("power_attack"), lambda n: n.option_terms, "option_step"),
        (names.stat_name("initiative"), lambda n: n.initiative, "initiative"),
        (names.stat_name("speed"), Numbers.speed, "speed"),
    ]
    wordings = {"maneuver": signed, "initiative": signed, "speed": distance_text}
    return [(name, total(name, source, wordings.get(stat, str)), stat) for name, source, stat in numbers]


def defense(form: SheetForm) -> QWidget:
    tiles = [
        tile(form, name, read, on_adjustment(stat), feet=stat == "speed", look=_look(place))
        for place, (name, read, stat) in enumerate(defenses())
    ]
    guard = VBox(grid(tiles[:_GUARDS], _GUARDS), margins=(4, 4, 4, 4))
    set_role(guard, "card")
    natural = names.bonus_type_name("natural")
    armor = HBox((caption(natural), 1), _base(form.editor(natural, "natural_armor")), margins=(8, 0, 0, 0))
    saves = VBox(*(_save(form, save) for save in SAVES), armor, spacing=2, margins=(0, 6, 0, 0))
    return section(
        translate("Sheets", "Defense and combat"),
        HBox(
            (VBox(guard, grid(tiles[_GUARDS:], 3), spacing=4), 9),
            divider(vertical=True),
            (fields_first(saves), 4),
            spacing=8,
        ),
        _told(form, translate("Sheets", "Resistances and immunities"), _protections, _defenses_text),
        hint=translate("Sheets", "Click a number to see its terms or adjust it."),
    )


def _told(form: SheetForm, title: str, build: Builder, wording: Callable[[Sheet], str]) -> QWidget:
    """A fold, and beside its switch what it holds, to be read without opening it."""
    opener, fields = form.fold(title, build)
    told = label(role="muted", wrap=True)
    form.watch(lambda numbers: told.setText(wording(numbers.sheet)))
    line = HBox(opener, (told, 1), spacing=12)
    line.box.setAlignment(opener, Qt.AlignmentFlag.AlignTop)
    return VBox(line, fields)


def _ways_and_senses(sheet: Sheet) -> str:
    others = ((way, feet) for way, feet in sheet.speeds.items() if way != "land" and feet)
    return dotted(
        (*(f"{names.movement_name(way)} {distance_text(feet)}" for way, feet in others), say(sheet.senses))
    )


def _defenses_text(sheet: Sheet) -> str:
    return traits(sheet.but(senses=""))


def _look(place: int) -> Look:
    return "lead" if place == 0 else "plain" if place < _GUARDS else "line"


def _save(form: SheetForm, save: Save) -> QWidget:
    name = names.save_name(save)
    base = form.editor(translate("Sheets", "{name}, base").format(name=name), form.bind("saves", save))
    set_tooltip(
        base,
        translate("Sheets", "Type the base save: its ability is added for you. Click the total to roll it."),
    )
    read = total(name, lambda n: n.save(save), signed)
    shown = tile(form, name, read, on_adjustment(save), roll=rolling.check(save), look="line")
    return HBox((shown, 1), label(translate("Sheets", "base"), "caption"), _base(base), spacing=2)


def _immune_by_type(numbers: Numbers) -> str:
    given = ", ".join(map(names.immunity_name, listed_immunities(numbers.sheet.but(immunities=())))).lower()
    return given and translate("Sheets", "Immune by its type: {immunities}").format(immunities=given)


def _protections(form: SheetForm) -> QWidget:
    field, kinds = form.field, get_args(DamageType)

    lacked = {
        "threshold": translate("Sheets", "Threshold"),
        "maneuver": names.stat_name("maneuver"),
        "discipline": names.stat_name("discipline"),
    }
    cells: list[Cell] = [
        (field(names.part_name("immunities"), "immunities", names.immunity_name), 4),
        (field(names.part_name("vulnerabilities"), "vulnerabilities", names.damage_name), 2),
        (form.text(_immune_by_type), 4),
        (field(translate("Sheets", "Not immune, despite its type"), "not_immune", names.immunity_name), 2),
        field(names.part_name("spell_resistance"), "spell_resistance"),
        field(names.part_name("fast_healing"), "fast_healing"),
        field(names.part_name("regeneration"), "regeneration"),
        (
            field(
                translate("Sheets", "Regeneration is stopped by"),
                "regeneration_stopped_by",
                names.stopper_name,
            ),
            2,
        ),
        field(translate("Sheets", "Has no"), "lacks", lacked.__getitem__),
        field(translate("Sheets", "Hardness"), "hardness"),
    ]
    return VBox(
        grid(cells),
        caption(translate("Sheets", "Resistance to each kind of damage")),
        grid([field(names.damage_name(kind), form.bind("resistances", kind)) for kind in kinds[:-1]]),
        form.listing(
            "reductions", entry, translate("Sheets", "Add DR other than armor's"), Reduction(amount=5)
        ),
    )
