"""The GM's grid, with its keyboard."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from limiar.ui.grid.keys import action_for
from limiar.ui.grid.pointer import PointerView


class GridView(PointerView):
    _tool_took: bool | None = None  # the key on its way; a tool is offered each only once

    def event(self, event: QEvent) -> bool:
        # With the focus here, the tool's keys and the grid's come before the window's shortcuts.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self.hasFocus():
            self._tool_took = self._offer_tool(event)
            if self._tool_took or action_for(self, event):
                event.accept()
                return True
        return super().event(event)

    def _offer_tool(self, event: QKeyEvent) -> bool:
        if (tool := self.tools.active) is None:
            return False
        self.drops.area.note(tool)
        return tool.key(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        took, self._tool_took = self._tool_took, None
        if took is None:
            took = self._offer_tool(event)
        action = None if took else action_for(self, event)
        if action is not None:
            action()
        event.setAccepted(took or action is not None)
        if event.isAccepted():
            self._redraw()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self.hold_space(False)
