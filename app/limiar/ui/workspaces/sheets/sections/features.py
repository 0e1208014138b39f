"""Feats and abilities, their modifiers, and the list of adjustments."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from limiar.content.catalogue import feats, templates
from limiar.model.base import Bilingual
from limiar.model.breakdown import Modifier
from limiar.model.commands import Switch
from limiar.model.powers import Feature
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.language import fold, translate
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.boxes import Flow, card, grid, section
from limiar.ui.kit.forms.paths import Shape, written
from limiar.ui.kit.forms.source import Binding
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.parts.abilities.fields import entry, fields
from limiar.ui.parts.abilities.models import blank
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, edit_sheet
from limiar.ui.workspaces.sheets.forms.counter import daily_uses
from limiar.ui.workspaces.sheets.forms.gist import gist
from limiar.ui.workspaces.sheets.forms.stock import stock_button

_BLANK = Feature(name="")


def features(form: SheetForm) -> QWidget:
    empty = translate("Sheets", "Add a feat, a rage, a ring or a monster's poison.")
    rows = form.rows("features", _feature, empty)

    def add_blank() -> None:
        form.append("features", _BLANK)
        rows.focus_last()

    def add_template(template: Feature) -> None:
        form.append("features", template)
        rows.open_last()

    adder = button(translate("Sheets", "Add a feat or ability"), "flat", "plus")
    adder.clicked.connect(add_blank)
    adders = Flow(
        adder,
        stock_button(
            translate("Sheets", "Ready-made: Rage, Dodge…"), "book", feats, partial(form.append, "features")
        ),
        stock_button(
            translate("Sheets", "Templates: poison, grab…"),
            "claw",
            lambda: templates().features,
            add_template,
        ),
    )
    talents = form.field(translate("Sheets", "Feats applied automatically"), "talents", names.talent_name)
    return section(
        names.part_name("features"),
        grid([(talents, 3), (form.field(translate("Sheets", "Sneak attack dice"), "sneak_dice"), 2)], 5),
        rows,
        adders,
    )


def _naming(form: SheetForm) -> Binding[Numbers]:
    """A blank feat that is given a ready-made one's name, in either language, becomes that one."""
    name = form.bind("name")

    def command(numbers: Numbers, typed: str) -> Any:
        for feat in feats() if form.value(numbers) == _BLANK else ():
            if isinstance(feat.name, Bilingual) and fold(typed) in (fold(each) for _, each in feat.name):
                return edit_sheet(numbers, written(numbers.sheet, form.path, feat))
        return name.command(numbers, typed)

    return name._replace(command=command)


def adjustments(form: SheetForm) -> QWidget:
    def listed(inner: SheetForm) -> QWidget:
        return inner.listing("adjustments", entry, translate("Editor", "Add a modifier"), blank(Modifier))

    return form.folded(translate("Sheets", "All adjustments"), listed)


def _feature(form: SheetForm) -> QWidget:
    opener, details = form.fold(translate("Sheets", "Details"), _details, titled=False)
    switch = form.when(lambda numbers: form.value(numbers).use == "switch", _switch)
    name = form.editor(translate("Sheets", "Name of the feat or ability"), _naming(form))
    remove = form.remover(translate("Sheets", "Remove this feat or ability"))
    line = HBox((name, 1), switch, daily_uses(form), opener, remove, spacing=4)
    return VBox(line, gist(form), details, spacing=2)


def _switch(form: SheetForm) -> QWidget:
    on: Binding[Numbers] = Binding(
        Shape("flag"),
        lambda n: n.is_on(form.value(n)),
        lambda n, wanted: Switch(who=n.creature.id, feature=form.value(n).key, on=wanted),
    )
    return form.editor(translate("Sheets", "Switched on"), on)


def _details(form: SheetForm) -> QWidget:
    return card(fields(form, without=("name",)))
