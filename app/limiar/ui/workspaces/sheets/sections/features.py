"""Feats and abilities, their modifiers, and the list of adjustments."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from limiar.content.catalogue import feats, templates
from limiar.content.feats import feat, feat_named, listings
from limiar.model.base import Bilingual
from limiar.model.breakdown import Modifier
from limiar.model.commands import Switch
from limiar.model.powers import Feature
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.language import fold, say, sort_key, translate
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

    add = partial(form.append, "features")
    adder = button(translate("Sheets", "Add a feat or ability"), "flat", "plus")
    adder.clicked.connect(add_blank)
    adders = Flow(
        adder,
        stock_button(translate("Sheets", "Feats, A to Z"), "book", _every_feat, add, by_letter=True),
        stock_button(translate("Sheets", "Ready-made: Rage, rings…"), "book", feats, add),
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


def _every_feat() -> list[Feature]:
    return sorted(map(feat, listings()), key=lambda one: sort_key(say(one.name)))


def _naming(form: SheetForm) -> Binding[Numbers]:
    """A blank feature, or an unchanged feat, becomes the one that it is named for, in either language."""
    name = form.bind("name")

    def command(numbers: Numbers, typed: str) -> Any:
        old = form.value(numbers)
        stock = (
            one
            for one in feats()
            if isinstance(one.name, Bilingual) and fold(typed) in map(fold, dict(one.name).values())
        )
        if old in (_BLANK, feat_named(old.name)) and (named := feat_named(typed) or next(stock, None)):
            return edit_sheet(numbers, written(numbers.sheet, form.path, named))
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
