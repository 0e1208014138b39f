"""Feats and abilities, their modifiers, and the list of adjustments."""

from PySide6.QtWidgets import QCheckBox, QWidget

from limiar.content.catalogue import feats
from limiar.model.base import Bilingual
from limiar.model.commands import Command, Switch
from limiar.model.powers import Feature
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.language import fold, say, translate
from limiar.text.summaries import modifier_text
from limiar.ui.kit.forms.paths import Shape, written
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.workspaces.sheets.forms import effect_fields
from limiar.ui.workspaces.sheets.forms.binding import Binding, edit_sheet
from limiar.ui.workspaces.sheets.forms.boxes import card, grid, section
from limiar.ui.workspaces.sheets.forms.counter import daily_uses
from limiar.ui.workspaces.sheets.forms.form import Form
from limiar.ui.workspaces.sheets.forms.stock import stock_button

_UNDER_THE_NAME = 32
_BLANK = Feature(name="")


def features(form: Form) -> QWidget:
    add = translate("Sheets", "Add a feat or ability")
    empty = translate("Sheets", "Add a feat, a rage or a ring. Its modifiers count while it is ticked.")
    talents = form.field(translate("Sheets", "Feats applied automatically"), "talents", names.talent_name)
    return section(
        names.part_name("features"),
        grid([(talents, 3), (form.field(translate("Sheets", "Sneak attack dice"), "sneak_dice"), 2)], 5),
        VBox(
            form.listing("features", _feature, add, _BLANK, empty), HBox(_ready_made(form), None), spacing=0
        ),
    )


def _ready_made(form: Form) -> QWidget:
    def add(feat: Feature) -> None:
        form.subject.change(lambda sheet: sheet.but(features=(*sheet.features, feat)))

    return stock_button(translate("Sheets", "Ready-made: Rage, Dodge…"), "book", feats, add)


def _naming(form: Form) -> Binding:
    """A blank feat that is given a ready-made one's name, in either language, becomes that one."""
    name = form.bind("name")

    def command(numbers: Numbers, typed: str) -> Command:
        for feat in feats() if form.value(numbers) == _BLANK else ():
            if isinstance(feat.name, Bilingual) and fold(typed) in (fold(each) for _, each in feat.name):
                return edit_sheet(numbers, written(numbers.sheet, form.path, feat))
        return name.command(numbers, typed)

    return name._replace(command=command)


def adjustments(form: Form) -> QWidget:
    title = translate("Sheets", "All adjustments")
    return form.folded(title, lambda inner: effect_fields.modifiers(inner, "adjustments"))


def _feature(form: Form) -> QWidget:
    def summary(numbers: Numbers) -> str:
        feature = form.value(numbers)
        return ", ".join(map(modifier_text, feature.modifiers)) or " ".join(say(feature.text).split())

    on = Binding(
        Shape("flag"),
        lambda n: n.is_on(form.value(n)),
        lambda n, wanted: Switch(who=n.creature.id, feature=form.value(n).key, on=wanted),
    )
    switch = form.editor(translate("Sheets", "Switched on"), on)
    if isinstance(switch, QCheckBox):
        switch.setText("")
    opener, details = form.fold(translate("Sheets", "Details"), _feature_details, titled=False)
    name = form.editor(translate("Sheets", "Name of the feat or ability"), _naming(form))
    remove = form.remover(translate("Sheets", "Remove this feat or ability"))
    gist = form.text(summary)
    gist.setContentsMargins(_UNDER_THE_NAME, 0, 0, 2)
    form.watch(lambda numbers: gist.setVisible(bool(summary(numbers))))
    return VBox(
        HBox(switch, (name, 1), daily_uses(form), opener, remove, spacing=4),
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
