"""Feats and abilities, their modifiers, and the list of adjustments."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from limiar.content import feats
from limiar.model.breakdown import Modifier
from limiar.model.commands import Switch
from limiar.model.powers import Feature
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Talent
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.language import say, translate
from limiar.text.prerequisites import advice_text
from limiar.ui.kit.forms.boxes import card, narrow, section
from limiar.ui.kit.forms.paths import Shape, written
from limiar.ui.kit.forms.source import Binding
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import HBox
from limiar.ui.parts.abilities.fields import entry, fields
from limiar.ui.parts.abilities.models import blank
from limiar.ui.workspaces.sheets.adding.offer import Offer
from limiar.ui.workspaces.sheets.forms.binding import SheetForm
from limiar.ui.workspaces.sheets.forms.counter import daily_uses
from limiar.ui.workspaces.sheets.forms.gist import effect, gist
from limiar.ui.workspaces.sheets.forms.listing import EntryList, Row
from limiar.ui.workspaces.sheets.sections.entries import Entries


class Features(Entries):
    def __init__(self, form: SheetForm) -> None:
        buttons = {
            "check": translate("Sheets", "Switch it on or off"),
            "trash": translate("Sheets", "Remove this feat or ability"),
        }
        view = EntryList(names.part_name("features"), buttons, {"Enter": "check", "Del": "trash"})
        view.columns = (48, 76, 0)
        super().__init__(form, "features", view, _rows, _detail)
        self._form = form

    def section(self) -> QWidget:
        name = translate("Sheets", "Sneak attack dice")
        sneak = HBox(label(name, "muted"), narrow(self._form.editor(name, "sneak_dice"), 44), None)
        hint = translate("Sheets", "The search above adds one. Click one to change it.")
        return section(self.list.accessibleName(), self, sneak, hint=hint)

    def press(self, row: Row, button: str) -> None:
        if isinstance(talent := row.key, str) and button == "trash":
            self.subject.change(lambda s: s.but(talents=tuple(one for one in s.talents if one != talent)))
        elif button == "check" and self.picked and button in row.buttons:
            if numbers := self.entry.numbers:
                switch = _switching(self.picked)
                self.entry.set(switch, not switch.read(numbers))
        else:
            super().press(row, button)

    def follow(self, offer: Offer, _: Sheet) -> None:
        if isinstance(offer.ability, Feature) and (numbers := self.subject.numbers):
            places = {one.key: place for place, one in enumerate(numbers.sheet.features)}
            self.show_added(places.get(offer.ability.key), unfinished=offer.unfinished)


def _rows(numbers: Numbers) -> Iterator[Row]:
    """What was chosen comes before what its ancestry and classes give. A bare talent is keyed by its word."""
    sheet = numbers.sheet
    granted = sheet.build.granted if sheet.build else ()
    chosen: list[Row] = []
    given: list[Row] = []
    for place, feature in enumerate(sheet.features):
        switches = feature.use == "switch"
        off = switches and not numbers.is_on(feature)
        row = Row(place, None, flagged=off, buttons=("check",) * switches, words=partial(_cells, feature))
        (given if feature.key in granted else chosen).append(row)
    yield from chosen
    for talent in dict.fromkeys(sheet.talents):
        yield Row(talent, None, buttons=("trash",), words=partial(_talent_cells, talent))
    if given:
        yield Row(("given",), None, title=translate("Sheets", "From its ancestry and classes"))
        yield from given


def _cells(feature: Feature, numbers: Numbers) -> list[str]:
    key, daily = numbers.allowance(feature) if feature.daily_uses else ("", 0)
    uses = f"{max(0, daily - numbers.creature.spent.get(key, 0))}/{daily}" if daily else ""
    state = ""
    if feature.use == "switch":
        state = (
            translate("Sheets", "switched on")
            if numbers.is_on(feature)
            else translate("Sheets", "switched off")
        )
    played = "" if feature.play == "rules" else names.play_name(feature.play)
    return [say(feature.name), played, "", state, uses, effect(feature, numbers)]


def _talent_cells(talent: Talent, numbers: Numbers) -> list[str]:
    if talent in feats.listings():
        return _cells(feats.feat(talent), numbers)
    return [names.talent_name(talent), "", "", "", "", names.play_name("rules")]


def _naming(form: SheetForm) -> Binding[Numbers]:
    """One that was never changed becomes the feat that it is renamed to, as when it is given its weapon."""
    name = form.bind("name")

    def command(numbers: Numbers, typed: str) -> Any:
        old: Feature = form.value(numbers)
        if old in (Feature(name=old.name), feats.feat_named(old.name)) and (feat := feats.feat_named(typed)):
            return form.subject.command(numbers, written(form.subject.root(numbers), form.path, feat))
        return name.command(numbers, typed)

    return name._replace(command=command)


def adjustments(form: SheetForm) -> QWidget:
    def listed(inner: SheetForm) -> QWidget:
        return inner.listing("adjustments", entry, translate("Editor", "Add a modifier"), blank(Modifier))

    return form.folded(translate("Sheets", "All adjustments"), listed)


def _detail(form: SheetForm) -> QWidget:
    def advise(numbers: Numbers) -> None:
        feature, build = form.value(numbers), numbers.sheet.build
        given = build and feature.key in build.granted
        advice.setText("" if given else advice_text(feature, numbers.sheet))
        advice.setVisible(bool(advice.text()))

    advice = label(role="accent", wrap=True)
    advice.setContentsMargins(8, 0, 0, 0)
    form.watch(advise)
    switch = form.when(
        lambda numbers: form.value(numbers).use == "switch",
        lambda inner: inner.editor(translate("Sheets", "Switched on"), _switching(inner)),
    )
    name = form.editor(translate("Sheets", "Name of the feat or ability"), _naming(form))
    remove = form.remover(translate("Sheets", "Remove this feat or ability"))
    details = form.folded(translate("Sheets", "Details"), partial(fields, without=("name",)))
    return card(HBox((name, 1), switch, daily_uses(form), remove, spacing=4), gist(form), advice, details)


def _switching(form: SheetForm) -> Binding[Numbers]:
    return Binding(
        Shape("flag"),
        lambda n: n.is_on(form.value(n)),
        lambda n, wanted: Switch(who=n.creature.id, feature=form.value(n).key, on=wanted),
    )
