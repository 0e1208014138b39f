"""A creature's conditions, stances and track causes, to read, set and remove."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget
from shiboken6 import isValid

from limiar.model.commands import Climb, EndEffects, Repair
from limiar.model.effects import Effect
from limiar.rules.health.climbing import swifts_to_climb
from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button
from limiar.ui.kit.focus import is_text_field
from limiar.ui.kit.labels import label
from limiar.ui.kit.mime import Held
from limiar.ui.kit.rule_links import show_rule
from limiar.ui.parts.conditions.carrying import pick_up
from limiar.ui.parts.conditions.editor import EffectEditor
from limiar.ui.parts.conditions.following import CreatureFollower
from limiar.ui.parts.conditions.menus import ask_for_whom
from limiar.ui.parts.conditions.new_save import NewSavePopover
from limiar.ui.parts.conditions.row_view import RowView
from limiar.ui.parts.conditions.rows import matching_effects, rows_of


class EffectList(CreatureFollower):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(desk, parent)
        self.editor: EffectEditor | None = None
        self._focus_before: QWidget | None = None
        self.view = RowView()
        self._empty = label(role="caption", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.column.addWidget(self.view, 1)
        self.column.addWidget(self._empty, 1)
        self.new_save = button(translate("Effects", "A possible threat? New save"), icon="dice")
        self.new_save.clicked.connect(self._save_against_fascination)
        self.column.addWidget(self.new_save)
        self.view.opened.connect(self._open_one)
        self.view.acted.connect(self._act)
        self.view.lifted.connect(self._lift)
        desk.effects_added.connect(self._open)

    def refresh(self) -> None:
        creature = self.creature
        rows = rows_of(self.desk.campaign, creature.id) if creature else []
        self.view.show_rows(rows)
        self.view.setVisible(bool(rows))
        self._empty.setVisible(not rows)
        self._empty.setText(
            translate("Effects", "No conditions. Drag one from the palette.")
            if creature
            else translate("Effects", "Select a creature to see its numbers and conditions.")
        )
        self.new_save.setVisible(self._fascination() is not None)
        if self.editor is None:
            return
        if creature and (effect := creature.effect(self.editor.effect.id)):
            self.editor.show_effect(creature, effect)
        else:
            self._close(self.window().focusWidget() in self.editor.findChildren(QWidget))

    def _fascination(self) -> Effect | None:
        effects = self.creature.effects if self.creature else ()
        return next((effect for effect in effects if effect.what == "fascinated"), None)

    def _save_against_fascination(self) -> None:
        if effect := self._fascination():
            self._act("save", effect.id)

    def _act(self, action: str, key: str) -> None:
        creature, row = self.creature, next(row for row in self.view.effects.rows if row.key == key)
        if creature is None:
            return
        if action == "rule":
            show_rule(self, row.rule)
        elif action == "save" and row.effect:
            NewSavePopover(self.view, self.desk, creature.id, row.effect).popup()
        elif action == "repair" and row.item:
            self.desk.submit(Repair(who=creature.id, item=row.item))
        elif action in ("copy", "move") and row.effect:
            held, at = Held(who=creature.id, effects=(row.effect,)), self.view.mapToGlobal(QPoint())
            ask_for_whom(self.desk, self.view, at, held, move=action == "move")
        elif action == "climb":
            swifts = swifts_to_climb(self.desk.campaign, creature.id)
            self.desk.submit(Climb(who=creature.id, swifts=swifts, effect=key))
        elif row.effect:
            others = (self.desk.campaign.creatures[who] for who in self.desk.selection if who != creature.id)
            self.desk.submit(
                EndEffects(effects=(key, *matching_effects(row.effect, others)), erase=action == "erase")
            )

    def _lift(self, key: str) -> None:
        if (creature := self.creature) and (effect := creature.effect(key)):
            pick_up(self.desk, self.view, Held(who=creature.id, effects=(effect,)))

    def _open_one(self, effect_id: str) -> None:
        self._open([effect_id])

    def _open(self, ids: list[str]) -> None:
        creature = self.creature
        effect = next((e for e in creature.effects if e.id in ids), None) if creature else None
        if creature is None or effect is None or not self.isVisible():
            return
        self._close(restore_focus=True)
        focused = QApplication.focusWidget()
        self._focus_before = None if is_text_field(focused) else focused  # or the next key would be typed
        row = self.view.effects.index(self.view.effects.row_of(effect.id) or 0)
        self.view.setCurrentIndex(row)
        editor = EffectEditor(self.desk, creature, effect, tuple(ids))
        editor.finished.connect(self._close)
        self.column.insertWidget(self.column.indexOf(self.new_save), editor)
        editor.show()
        editor.duration.setFocus(Qt.FocusReason.OtherFocusReason)
        editor.duration.selectAll()
        self.editor, self.view.open_ids = editor, editor.ids
        self.view.viewport().update()
        QTimer.singleShot(0, editor, self._reveal)

    def _reveal(self) -> None:
        """Scroll to the row and its editor, once the layout has made room for them."""
        self.view.scrollTo(self.view.currentIndex())
        around = self.parentWidget()
        while around is not None and self.editor is not None:
            if isinstance(around, QScrollArea):
                around.ensureWidgetVisible(self.editor, 0, 8)
            around = around.parentWidget()

    def _close(self, restore_focus: bool) -> None:
        editor, self.editor = self.editor, None
        if editor is None:
            return
        editor.stop()
        if restore_focus:
            before = self._focus_before
            heir = before if before is not None and isValid(before) and before.isVisible() else self.view
            heir.setFocus()
        editor.hide()
        editor.deleteLater()
        self.view.open_ids = ()
        self.view.viewport().update()
