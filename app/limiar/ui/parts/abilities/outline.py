"""Which of a model's fields a form shows, and the buttons that bring in the others."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Generic

from PySide6.QtWidgets import QMenu, QPushButton, QToolButton, QWidget

from limiar.model.amounts import Duration
from limiar.model.base import Frozen
from limiar.text.language import translate
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.boxes import Flow
from limiar.ui.kit.forms.durations import is_plain
from limiar.ui.kit.forms.form import Form
from limiar.ui.kit.forms.paths import shape_of
from limiar.ui.kit.forms.source import Shown
from limiar.ui.kit.forms.tab_order import focus_first_field
from limiar.ui.parts.abilities.cells import at, binding, is_set
from limiar.ui.parts.abilities.models import blank, captions, member_name

PARTS = ("model", "models")


class Outline(Generic[Shown]):
    """Whoever draws the form fills `cells`, and `openers`, which lead into a part just added."""

    def __init__(self, form: Form[Shown], without: Collection[str]) -> None:
        self._form = form
        self.captions = {
            field: about for field, about in captions(form.model).items() if field not in without
        }
        self.shapes = {field: shape_of(form.model, field) for field in self.captions}
        self.cells: dict[str, QWidget] = {}
        self.openers: dict[str, Callable[[], None]] = {}
        # Once shown for an entry, a field does not vanish under the GM's hand.
        self._asked: dict[str, int] = {}

    def has_cell(self, field: str, shown: Shown) -> bool:
        here, about = at(self._form, shown), self.captions[field]
        if self.has_part(field, shown):
            return False
        if is_set(here.value, field):
            self._asked[field] = self._form.subject.switches
            return True
        asked = self._asked.get(field) == self._form.subject.switches
        return bool(about.fits(here) and (asked or about.usual(here)))

    def has_part(self, field: str, shown: Shown) -> bool:
        value = getattr(self._form.value(shown), field)
        if isinstance(value, Duration):
            return not is_plain(value)
        return (
            bool(value)
            if self.shapes[field].holds == "models"
            else isinstance(value, self.shapes[field].models)
        )

    def buttons(self) -> QWidget:
        adders = (self._adder(field) for field, about in self.captions.items() if about.adds)
        return Flow(*adders, self.more(button(translate("Abilities", "More"), "chip", "more")))

    def _can_add(self, field: str, shown: Shown) -> bool:
        here, shape = at(self._form, shown), self.shapes[field]
        if shape.holds == "models":
            return bool(self.captions[field].fits(here)) and not 0 < shape.most <= len(
                getattr(here.value, field)
            )
        return bool(self.captions[field].fits(here)) and not self.has_part(field, shown)

    def _has_adder(self, field: str, shown: Shown) -> bool:
        about = self.captions[field]
        return bool(about.adds and about.usual(at(self._form, shown)) and self._can_add(field, shown))

    def _adder(self, field: str) -> QWidget:
        adder, models = button(self.captions[field].adds, "chip", "plus"), self.shapes[field].models
        if len(models) > 1:
            adder.setMenu(self._members(QMenu(adder), field))
        else:
            adder.clicked.connect(lambda: self._add(field, models[0]))
        self._form.watch(lambda shown: adder.setVisible(self._has_adder(field, shown)))
        return adder

    def _members(self, menu: QMenu, field: str) -> QMenu:
        for model in self.shapes[field].models:
            menu.addAction(member_name(model), partial(self._add, field, model))
        return menu

    def more(self, more: QPushButton | QToolButton) -> QWidget:
        """Give that button the menu of all that is not shown."""
        if isinstance(more, QToolButton):
            more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
            more.setStyleSheet("QToolButton::menu-indicator { image: none; }")
        menu = QMenu(more)
        menu.aboutToShow.connect(lambda: self._offer(menu))
        more.setMenu(menu)
        self._form.watch(lambda shown: more.setVisible(any(self._offers(shown))))
        return more

    def _offers(self, shown: Shown) -> tuple[list[str], list[str]]:
        """The parts that can be added, and the fields that can be shown."""
        open_to = [field for field in self.captions if self._can_add(field, shown)]
        return (
            [field for field in open_to if self.shapes[field].models and not self._has_adder(field, shown)],
            [field for field in open_to if field in self.cells and self.cells[field].isHidden()],
        )

    def _offer(self, menu: QMenu) -> None:
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        menu.clear()
        self._form.subject.finishing.emit()
        parts, hidden = self._offers(shown) if (shown := self._form.subject.shown) else ([], [])
        for field in parts:
            shape, text = self.shapes[field], self.captions[field].text
            if len(shape.models) > 1:
                menu.addMenu(self._members(QMenu(text, menu), field))
                continue
            if shape.holds not in PARTS:
                text = translate("Abilities", "{number}, by level or ability").format(number=text)
            menu.addAction(text, partial(self._add, field, shape.models[0]))
        menu.addSeparator()
        for field in hidden:
            menu.addAction(self.captions[field].text, partial(self._reveal, field))

    def _add(self, field: str, model: type[Frozen]) -> None:
        form = self._form
        if self.shapes[field].holds == "models":
            form.append(field, blank(model))
        else:
            form.subject.finishing.emit()
            form.subject.set(form.bind(field), blank(model))
        self._redraw()
        if opener := self.openers.get(field):
            opener()

    def _reveal(self, field: str) -> None:
        form = self._form
        self._asked[field] = form.subject.switches
        if (bound := binding(form, field)).shape.holds == "flag":
            form.subject.set(bound, True)
        self._redraw()
        focus_first_field(self.cells[field])

    def _redraw(self) -> None:
        if shown := self._form.subject.shown:
            with self._form.subject.drawing():
                self._form.refresh(shown)
