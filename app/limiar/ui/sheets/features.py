"""Feats and abilities, their modifiers, and the list of adjustments."""

from PySide6.QtWidgets import QCheckBox, QWidget

from limiar.model.sheet import Feature
from limiar.rules.numbers import Numbers
from limiar.ui.kit.boxes import column, row
from limiar.ui.sheets import effect_fields
from limiar.ui.sheets.boxes import card, grid, section
from limiar.ui.sheets.counter import daily_uses
from limiar.ui.sheets.form import Form
from limiar.ui.text import names
from limiar.ui.text.language import say, translate
from limiar.ui.text.summaries import modifier_text

_UNDER_THE_NAME = 32


def features(form: Form) -> QWidget:
    blank = Feature(name="")
    empty = translate("Sheets", "Add a feat, a rage or a ring. Its modifiers count while it is ticked.")
    talents = form.field(
        translate("Sheets", "Those that the rules play by name"), "talents", names.talent_name
    )
    return section(
        names.part_name("features"),
        grid([(talents, 3), (form.field(translate("Sheets", "Sneak attack dice"), "sneak_dice"), 2)], 5),
        form.listing("features", _feature, translate("Sheets", "Add a feat or ability"), blank, empty),
    )


def adjustments(form: Form) -> QWidget:
    title = translate("Sheets", "All adjustments")
    return form.folded(title, lambda inner: effect_fields.modifiers(inner, "adjustments"))


def _feature(form: Form) -> QWidget:
    def summary(numbers: Numbers) -> str:
        feature = form.value(numbers)
        return ", ".join(map(modifier_text, feature.modifiers)) or " ".join(say(feature.text).split())

    switch = form.editor(translate("Sheets", "Switched on"), "active")
    if isinstance(switch, QCheckBox):
        switch.setText("")
    opener, details = form.fold(translate("Sheets", "Details"), _feature_details, titled=False)
    name = form.editor(translate("Sheets", "Name of the feat or ability"), "name")
    remove = form.remover(translate("Sheets", "Remove this feat or ability"))
    gist = form.text(summary)
    gist.setContentsMargins(_UNDER_THE_NAME, 0, 0, 2)
    form.watch(lambda numbers: gist.setVisible(bool(summary(numbers))))
    return column(
        row(switch, (name, 1), daily_uses(form), opener, remove, spacing=4),
        gist,
        details,
        spacing=2,
    )


def _feature_details(form: Form) -> QWidget:
    return card(
        form.prose(translate("Sheets", "Description"), "text", 3),
        grid([form.field(translate("Sheets", "Uses a day"), "daily_uses")], 3),
        effect_fields.modifiers(form, "modifiers"),
    )
