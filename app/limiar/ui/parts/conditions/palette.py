"""The searchable palette from which conditions are dragged, or applied by keyboard."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from limiar.model.payloads import EffectSpec
from limiar.model.powers import Power
from limiar.text.figures import parse_whole, whole_problem
from limiar.text.language import translate
from limiar.text.names import part_name
from limiar.text.rule_links import for_effect
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import tool_button
from limiar.ui.kit.choices import Choice, open_menu
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.inputs import NumberField, field_row
from limiar.ui.kit.keys import ENTER, key_text
from limiar.ui.kit.labels import set_tooltip
from limiar.ui.kit.layouts import vbox
from limiar.ui.kit.rule_links import show_rule
from limiar.ui.parts.conditions.carrying import Carrying
from limiar.ui.parts.conditions.chips import ChipView
from limiar.ui.parts.conditions.drop import ConditionDrop, give, giving
from limiar.ui.parts.conditions.menus import recipients
from limiar.ui.parts.conditions.named import NamedEffectPopover, without
from limiar.ui.parts.conditions.preview import Preview
from limiar.ui.parts.conditions.side_bar import SideBar

_Key = Qt.Key
_HIGHEST_LEVEL = 99


class ConditionPalette(QWidget):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self._drop = ConditionDrop(desk, self)
        self.search = Field(
            translate("Palette", "Search or drag a condition…"), translate("Palette", "Search conditions")
        )
        self.new = tool_button("plus", translate("Palette", "Create an effect of your own"), "")
        self.new.clicked.connect(self._create)
        self.chips = ChipView()
        self.chips.catalogue.set_saved(desk.campaign.saved_effects)
        self.level = NumberField(part_name("caster_level"), 1, _HIGHEST_LEVEL, translate("Palette", "CL"))
        set_tooltip(
            self.level,
            translate("Palette", "Caster level of the spells. Left blank, it is the least for each."),
        )
        self.level.textChanged.connect(self._set_level)
        self.level.returnPressed.connect(self._apply)
        vbox(field_row(self.search, self.level, self.new), (self.chips, 1), on=self, spacing=5)
        self.sides = SideBar(desk, self, self.search)
        self.search.setAcceptDrops(False)
        self.chips.lifted.connect(self._lift)
        self.level.hide()
        self.setFocusProxy(self.search)
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._filter)
        self.chips.pressed.connect(self._stop_choosing)
        self.chips.doubleClicked.connect(self._apply)
        desk.changed.connect(self._follow)
        desk.selection_changed.connect(self._retarget)

    def focus_search(self) -> None:
        self.search.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.search.selectAll()

    def _targets(self) -> tuple[str, ...]:
        """The selection, or else the active creature, which is then the one inspected."""
        active = self._desk.campaign.fight.active
        return self._desk.selection or ((active,) if active else ())

    def _follow(self) -> None:
        catalogue, before = self.chips.catalogue, self.chips.catalogue.entries
        catalogue.set_saved(self._desk.campaign.saved_effects)
        if catalogue.entries is not before:
            self.chips.fit_columns()
        self._show_choice()

    def _lift(self) -> None:
        if entry := self.chips.current():
            mime = self.chips.catalogue.mimeData([self.chips.currentIndex()])
            self._desk.service(Carrying).carry(self.chips, mime, entry.icon, entry.name)

    def _set_level(self, text: str) -> None:
        level = parse_whole(text)
        valid = level is not None and 1 <= level <= _HIGHEST_LEVEL
        self.chips.catalogue.caster_level = level if valid else None
        if text.strip() and not valid:
            self.level.show_error(whole_problem(1, _HIGHEST_LEVEL))

    def _create(self) -> None:
        """What was searched for in vain is the likeliest name."""
        name = "" if self.chips.catalogue.rows else self.search.text().strip()
        self.search.setText("")
        NamedEffectPopover(
            self.search, self._desk, EffectSpec(what="custom", name=name or None), new=True
        ).popup()

    def _own(self) -> EffectSpec | None:
        entry = self.chips.current()
        return (
            entry.spec
            if entry and isinstance(entry.spec, EffectSpec) and entry.spec.what == "custom"
            else None
        )

    def _edit(self) -> None:
        if spec := self._own():
            self._stop_choosing()
            NamedEffectPopover(self.search, self._desk, spec, new=False).popup()

    def _delete(self) -> None:
        if spec := self._own():
            self._desk.submit(without(self._desk, spec))

    def _show_rule(self) -> None:
        if entry := self.chips.current():
            show_rule(self, for_effect(entry.spec.what) if isinstance(entry.spec, EffectSpec) else "spells")

    def _recipients(self) -> list[Choice]:
        entry = self.chips.current()
        return recipients(self._desk, partial(self._give, self.chips.catalogue.given(entry))) if entry else []

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        index = self.chips.indexAt(self.chips.viewport().mapFromGlobal(event.globalPos()))
        if not index.isValid():
            return
        self.chips.setCurrentIndex(index)
        choices = [Choice(translate("Palette", "Read the rule") + "\tF1", self._show_rule)]
        if whom := self._recipients():
            choices.insert(
                0, Choice(translate("Drag", "Give it to") + "\t" + key_text("Shift+Enter"), menu=whom)
            )
        if self._own():
            choices.append(Choice(translate("Palette", "Edit the effect") + "\tF2", self._edit))
            choices.append(Choice(translate("Palette", "Delete"), self._delete))
        open_menu(self, choices, event.globalPos())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.FocusOut, QEvent.Type.Hide):
            self._stop_choosing()
        elif kind == QEvent.Type.FocusIn:
            QTimer.singleShot(0, self, self.chips.catalogue.read_spells)  # before the first key needs them
        elif isinstance(event, QKeyEvent) and kind != QEvent.Type.KeyRelease and self._takes(event.key()):
            event.accept()
            if kind == QEvent.Type.KeyPress:
                self._press(event.key(), shifted=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
            return True
        return False

    def _moves(self) -> dict[int, int]:
        """How far each arrow goes. Left and Right belong to the text until a chip is lit."""
        across = self.chips.columns if self.chips.catalogue.rowCount() > self.chips.columns else 1
        sideways: dict[int, int] = {_Key.Key_Left: -1, _Key.Key_Right: 1} if self.chips.choosing else {}
        return {_Key.Key_Up: -across, _Key.Key_Down: across, **sideways}

    def _takes(self, key: int) -> bool:
        if key in (_Key.Key_F1, _Key.Key_F2):
            return self.chips.choosing
        return key in self._moves() or key in (*ENTER, _Key.Key_Escape)

    def _press(self, key: int, *, shifted: bool) -> None:
        if key == _Key.Key_Escape:
            if not self.search.text():
                self.search.clearFocus()
            self.search.setText("")
        elif key == _Key.Key_F1:
            self._show_rule()
        elif key == _Key.Key_F2:
            self._edit()
        elif key in self._moves():
            self._choose(self.chips.currentIndex().row() + self._moves()[key] if self.chips.choosing else 0)
        elif self.chips.choosing and shifted and (whom := self._recipients()):
            open_menu(self.search, whom)
        elif self.chips.choosing:
            self._apply()
        elif self.search.text():
            self._choose(0)

    def _filter(self, text: str) -> None:
        self.chips.catalogue.search(text)
        self.chips.fit_columns()
        self.level.setVisible(self.chips.catalogue.has_spells)
        if not text:
            self._stop_choosing()
            self.chips.scrollToTop()
            return
        self._choose(0)
        if not self.chips.catalogue.rows:
            self.search.show_error(
                translate("Palette", "No condition has that name. The + button creates one.")
            )

    def _choose(self, row: int) -> None:
        catalogue = self.chips.catalogue
        self.chips.choosing = bool(catalogue.rows)
        self.chips.setCurrentIndex(catalogue.index(max(0, min(row, catalogue.rowCount() - 1))))
        self.chips.viewport().update()
        self._show_choice()

    def _stop_choosing(self) -> None:
        self.chips.choosing = False
        self.chips.viewport().update()
        self._drop.leave()

    def _retarget(self) -> None:
        if self.chips.catalogue.rows:
            self.search.clear_error()
        self._show_choice()

    def _show_choice(self) -> None:
        entry = self.chips.current() if self.chips.choosing else None
        if entry is None or not self._targets():
            self._drop.leave()
            return
        self.search.setAccessibleDescription(entry.name)
        plan = Preview(giving(self.chips.catalogue.given(entry), self._targets()))
        # Down to the screen's foot, so that the card goes over the palette rather than out of the window.
        downward = QSize(self.width(), self.screen().size().height())
        self._drop.preview(plan, QRect(self.mapToGlobal(QPoint()), downward))

    def _apply(self) -> None:
        entry = self.chips.current()
        if entry is None:
            return
        if not self._targets():
            self.search.show_error(
                translate("Palette", "Select a creature first, or drag the condition to it.")
            )
            return
        self._give(self.chips.catalogue.given(entry), self._targets())

    def _give(self, spec: EffectSpec | Power, targets: tuple[str, ...]) -> None:
        self.search.setFocus()
        self.search.setText("")
        self._stop_choosing()
        give(self._desk, spec, targets)
