"""Feats and abilities, their modifiers, and the list of adjustments."""

from typing import Any

from PySide6.QtWidgets import QCheckBox, QWidget

from limiar.model.breakdown import Modifier
from limiar.model.sheet import Feature
from limiar.model.vocabulary import MANEUVERS, SKILLS
from limiar.rules.numbers import Numbers
from limiar.ui.sheets.boxes import column, grid, narrow, row, section
from limiar.ui.sheets.form import Form
from limiar.ui.text import names
from limiar.ui.text.figures import signed
from limiar.ui.text.language import say, translate


def features(form: Form) -> QWidget:
    blank = Feature(name="")
    empty = translate("Sheets", "Add a feat, a rage or a ring. Its modifiers count while it is ticked.")
    return section(
        translate("Sheets", "Feats and abilities"),
        form.field(translate("Sheets", "Those that the rules play by name"), "talents", names.talent_name),
        form.listing("features", _feature, translate("Sheets", "Add a feat or ability"), blank, empty),
        form.folded(translate("Sheets", "Sneak attack and casting"), _class_numbers),
    )


def adjustments(form: Form) -> QWidget:
    blank = Modifier(stat="ac", value=1, type="adjustment")
    return form.folded(
        translate("Sheets", "All adjustments"),
        lambda inner: inner.listing(
            "adjustments", _modifier, translate("Sheets", "Add an adjustment"), blank
        ),
    )


def _class_numbers(form: Form) -> QWidget:
    cells = [
        form.field(translate("Sheets", "Sneak attack dice"), "sneak_dice"),
        form.field(translate("Sheets", "Caster level"), "caster_level"),
        form.field(translate("Sheets", "Casting ability"), "casting_ability", names.ability_name),
    ]
    return grid(cells, 3)


def _feature(form: Form) -> QWidget:
    def summary(numbers: Numbers) -> str:
        feature = form.value(numbers)
        changes = (f"{names.stat_name(each.stat)} {signed(each.value)}" for each in feature.modifiers)
        return ", ".join(changes) or " ".join(say(feature.text).split())

    switch = form.editor(translate("Sheets", "Switched on"), "active")
    if isinstance(switch, QCheckBox):
        switch.setText("")
    opener, details = form.fold(translate("Sheets", "Details"), _feature_details, titled=False)
    name = form.editor(translate("Sheets", "Name of the feat or ability"), "name")
    remove = form.remover(translate("Sheets", "Remove this feat or ability"))
    return column(
        row(switch, (name, 1), (form.text(summary), 1), opener, remove, spacing=4), details, spacing=4
    )


def _feature_details(form: Form) -> QWidget:
    uses = [
        form.field(translate("Sheets", "Uses a day"), "daily_uses"),
        form.field(translate("Sheets", "Used today"), "used"),
    ]
    blank = Modifier(stat="attack", value=1)
    return column(
        form.prose(translate("Sheets", "Description"), "text", 3),
        grid(uses, 3),
        form.listing("modifiers", _modifier, translate("Sheets", "Add a modifier"), blank),
    )


def _modifier(form: Form) -> QWidget:
    return row(
        (form.editor(translate("Sheets", "Number changed"), "stat", names.stat_name), 1),
        narrow(form.editor(translate("Sheets", "Bonus or penalty"), "value"), 44),
        (form.editor(translate("Sheets", "Bonus type"), "type", names.bonus_type_name), 1),
        (form.editor(translate("Sheets", "Only for"), "only", _scope_name), 1),
        form.remover(translate("Sheets", "Remove this modifier")),
        spacing=4,
    )


def _scope_name(scope: Any) -> str:
    if scope in SKILLS:
        return names.skill_name(scope)
    if scope in MANEUVERS:
        return names.maneuver_name(scope)
    return translate("Sheets", "Melee") if scope == "melee" else translate("Sheets", "Ranged")
