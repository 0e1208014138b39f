"""Under the classes: what their last change did, what is left to choose, and the terms of what they give."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from limiar.content.building.applying import build_of
from limiar.content.building.classes import classes_of
from limiar.content.building.editing import lacking, with_features
from limiar.content.building.leveling import Step, level_down, to_choose
from limiar.content.building.sharing import campaign_classes
from limiar.content.building.terms import Terms, terms_of
from limiar.model.breakdown import Breakdown, Term
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import SAVES, Save
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.language import say, translate
from limiar.text.summaries.spell_cells import level_title
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.forms.boxes import Flow, card, grid
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import HBox, VBox, vbox
from limiar.ui.workspaces.sheets.building.choices import choices
from limiar.ui.workspaces.sheets.building.earnings import earnings
from limiar.ui.workspaces.sheets.building.level_up import LevelUp
from limiar.ui.workspaces.sheets.building.own_class import adopt, definition, unadopted
from limiar.ui.workspaces.sheets.building.wording import changed_lines, pending_text
from limiar.ui.workspaces.sheets.forms.binding import SheetForm
from limiar.ui.workspaces.sheets.forms.derived import Reading, tile, total

_MOST_CLASSES = 6


class Progress(QWidget):
    def __init__(self, form: SheetForm) -> None:
        super().__init__()
        self._subject = form.subject
        self._seen: Sheet | None = None
        self._said, self._left = label(wrap=True), label(role="accent", wrap=True)
        dismiss = tool_button("close", translate("Building", "Hide what changed"))
        self._news = card(HBox((self._said, 1), dismiss))
        opener, terms = form.fold(
            translate("Building", "What its classes give, and your own classes"), _workings
        )
        rise = button(translate("Building", "Level up"), icon="chevron-up")
        rise.clicked.connect(lambda: self._offer_level(rise))
        left = self._left, *earnings(form), choices(form)
        vbox(self._news, *left, HBox(opener, None, rise), terms, on=self, spacing=4)
        dismiss.clicked.connect(self._news.hide)
        self._subject.switched.connect(self._forget)
        self._subject.desk.changed.connect(self._adopt)
        self._forget()
        form.watch(self._refresh)

    def _offer_level(self, anchor: QWidget) -> None:
        self._subject.finishing.emit()
        if numbers := self._subject.numbers:
            popover = LevelUp(anchor, numbers.sheet, campaign_classes(self._subject.desk.campaign))
            popover.taken.connect(self._take)
            self._subject.switched.connect(popover.close)
            self._subject.desk.changed.connect(popover.close)  # What it shows would be stale.
            popover.popup()

    def _take(self, step: Step) -> None:
        self._subject.change(lambda _: step.sheet)

    def _adopt(self) -> None:
        adopt(self._subject.desk)

    def _forget(self) -> None:
        self._seen = None
        self._news.hide()

    def _refresh(self, numbers: Numbers) -> None:
        if unadopted(self._subject.desk):  # The edit is about to be replaced.
            return
        old, sheet = self._seen, numbers.sheet
        self._seen = sheet
        if old and _makings(old) != _makings(sheet):
            lines = [*changed_lines(old, sheet), _unknown(sheet)]
            self._said.setText("\n".join(filter(None, lines)))
            self._news.setVisible(any(lines))
        self._left.setText(pending_text(to_choose(sheet)) if sheet.build else "")
        self._left.setVisible(bool(self._left.text()))


def _makings(sheet: Sheet) -> tuple[object, ...]:
    return sheet.ancestry, sheet.classes, sheet.build.own_classes if sheet.build else ()


def _unknown(sheet: Sheet) -> str:
    unknown = ", ".join(say(each.name) for each, _ in classes_of(build_of(sheet)) if not each.progression)
    text = translate(
        "Building", "Limiar has no table for {names}: type its numbers, or define the class below."
    )
    return unknown and text.format(names=unknown)


def _as_typed(given: Breakdown, typed: int) -> Breakdown:
    """What the GM typed over it is one more term."""
    own = [Term("adjustment", typed - given.total)] * (typed != given.total)
    return Breakdown(typed, (*given.terms, *own))


def _terms(numbers: Numbers) -> Terms:
    return terms_of(build_of(numbers.sheet))


def _save(save: Save, numbers: Numbers) -> Breakdown:
    return _as_typed(_terms(numbers).saves[save], numbers.sheet.saves.get(save, 0))


def _slots(numbers: Numbers) -> Reading:
    parts = [
        (f"{say(caster.name)} · {level_title(level)}", _as_typed(caster.slots[level], typed))
        for caster in _terms(numbers).casters
        for level, typed in enumerate(numbers.sheet.slots_of(caster.key))
        if level in caster.slots
    ]
    return Reading(str(sum(slots.total for _, slots in parts)), parts) if parts else Reading()


def _workings(form: SheetForm) -> QWidget:
    base = translate("Sheets", "{name}, base")
    sources: dict[str, Callable[[Numbers], Breakdown]] = {
        names.part_name("bab"): lambda n: _as_typed(_terms(n).bab, n.sheet.bab),
        **{base.format(name=names.save_name(save)): partial(_save, save) for save in SAVES},
        translate("Sheets", "Base hp"): lambda n: _as_typed(_terms(n).max_hp, n.sheet.max_hp),
        translate("Building", "Skill ranks"): lambda n: _terms(n).skill_points,
        translate("Building", "Feats due"): lambda n: _terms(n).feats,
    }
    tiles = [tile(form, name, total(name, source)) for name, source in sources.items()]
    tiles.append(tile(form, translate("Party", "Spell slots"), _slots))
    lower = button(translate("Building", "Take back the last level"), "flat", "minus")
    fill = button(translate("Building", "Add the features that it lacks"), "flat", "plus")
    lower.clicked.connect(
        lambda: form.subject.change(lambda s: level_down(s).sheet if build_of(s).levels else s)
    )
    fill.clicked.connect(lambda: form.subject.change(lambda sheet: with_features(sheet, *lacking(sheet))))
    form.watch(lambda n: lower.setEnabled(bool(build_of(n.sheet).levels)))
    form.watch(lambda n: fill.setEnabled(bool(lacking(n.sheet))))
    own = [form.when(partial(_has_class, n), partial(definition, place=n)) for n in range(_MOST_CLASSES)]
    return VBox(grid(tiles, 4), Flow(lower, fill), *own, spacing=4)


def _has_class(place: int, numbers: Numbers) -> bool:
    return place < len(build_of(numbers.sheet).classes)
