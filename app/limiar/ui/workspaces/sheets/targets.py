"""Picking the targets of an attack or a power, beside what was clicked."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtWidgets import QCheckBox, QListView, QWidget

from limiar.text.language import fold, sort_key, translate
from limiar.text.names import who_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.keys import is_enter, is_key_press, key_text
from limiar.ui.kit.labels import ElidedLabel, label
from limiar.ui.kit.popover import Popover
from limiar.ui.kit.synced import Index, SyncedListModel


class Target(NamedTuple):
    id: str  # empty for no target
    name: str
    ticked: bool | None = None  # None where only one is picked


class TargetModel(SyncedListModel[Target]):
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        _, name, ticked = self.rows[index.row()]
        if role == Qt.ItemDataRole.CheckStateRole and ticked is not None:
            return Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked
        return name if role == Qt.ItemDataRole.DisplayRole else None


class TargetPicker(Popover):
    """`then` gets the targets and which of `flags` are ticked. With `many`, the user may be a target too."""

    def __init__(
        self,
        anchor: QWidget,
        desk: Desk,
        who: str,
        title: str,
        flags: Mapping[str, str],
        then: Callable[[tuple[str, ...], dict[str, bool]], object],
        *,
        many: bool = False,
        rect: QRect | None = None,
    ) -> None:
        super().__init__(anchor)
        self._then, self._many = then, many
        self._ticked: list[str] = []
        self._everyone = _candidates(desk, who, many)
        self.model = TargetModel(lambda target: target.id, self)
        self.search = Field(translate("Targets", "Search for a target"))
        self.view = QListView()
        self.view.setModel(self.model)
        self.view.setAccessibleName(translate("Targets", "Targets"))
        self.view.setUniformItemSizes(True)
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setFixedHeight(200)
        self._flags = {key: QCheckBox(name) for key, name in flags.items()}
        self.setAccessibleName(title)
        self.setFixedWidth(320)
        for part in (ElidedLabel(title, "strong"), self.search, self.view, *self._flags.values()):
            self.body.addWidget(part)
        if many:
            hint = translate("Targets", "A click or Enter ticks a target.")
            go = button(translate("Targets", "Use"), "primary", key_hint=key_text("Ctrl+Enter"))
            go.clicked.connect(self._finish)
            self.body.addWidget(label(hint, "caption", wrap=True))
            self.body.addWidget(go)
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._search)
        self.view.clicked.connect(self._pick)
        self._search()
        self.popup(rect)
        self.search.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not is_key_press(event):
            return False
        if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self.view.keyPressEvent(event)
        elif not is_enter(event):
            return False
        elif self._many and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._finish()
        else:
            self._pick(self.view.currentIndex())
            self.search.selectAll()
        return True

    def _search(self) -> None:
        self._list()
        self.view.setCurrentIndex(self.model.index(0))

    def _list(self) -> None:
        words = fold(self.search.text()).split()
        self.model.sync(
            target._replace(ticked=target.id in self._ticked if self._many else None)
            for target in self._everyone
            if all(word in fold(target.name) for word in words)
        )

    def _pick(self, index: Index) -> None:
        if not index.isValid():
            return
        who = self.model.rows[index.row()].id
        (self._ticked.remove if who in self._ticked else self._ticked.append)(who)
        if self._many:
            self._list()
        else:
            self._finish()

    def _finish(self) -> None:
        flags = {key: box.isChecked() for key, box in self._flags.items()}
        self.close()
        self._then(tuple(filter(None, self._ticked)), flags)


def _candidates(desk: Desk, who: str, many: bool) -> list[Target]:
    """Those in the fight come first; for an attack, the attacker's own side comes after the others."""
    campaign = desk.campaign
    found = [
        Target(key, who_name(each.who)) for key, each in campaign.creatures.items() if many or key != who
    ]

    def rank(target: Target) -> tuple[bool, bool, tuple[str, str]]:
        ally = campaign.creatures[target.id].side == campaign.creatures[who].side
        return target.id not in campaign.fight.combatants, ally and not many, sort_key(target.name)

    found.sort(key=rank)
    return found if many else [Target("", translate("Targets", "No target: just roll the dice")), *found]
