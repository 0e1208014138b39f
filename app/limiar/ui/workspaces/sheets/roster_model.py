"""The roster's rows, under a heading for each role, and how they are drawn."""

from collections.abc import Sequence
from typing import Any, NamedTuple, get_args

from PySide6.QtCore import QMimeData, QModelIndex, QObject, QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from limiar.model.creature import Creature
from limiar.model.vocabulary import Role
from limiar.text.figures import figure
from limiar.text.language import fold, sort_key, translate
from limiar.text.names import describe_sheet, who_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.mime import CREATURES, creature_mime
from limiar.ui.kit.synced import Index, SyncedListModel
from limiar.ui.kit.theme.art import side_color, token_icon
from limiar.ui.kit.theme.icons import pixmap
from limiar.ui.kit.theme.painters import paint_health_bar, paint_selection, paint_text
from limiar.ui.kit.theme.portraits import paint_face
from limiar.ui.kit.theme.theme import SEMIBOLD, colors, ui_font
from limiar.ui.parts.conditions.marks import marks

_MOST_MARKS = 4
_ALIGN = Qt.AlignmentFlag


class Entry(NamedTuple):
    """A creature, or with none a heading."""

    key: str
    title: str
    creature: Creature | None = None
    detail: str = ""
    order: tuple[str, ...] = ()
    words: str = ""


class RosterModel(SyncedListModel[Entry]):
    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(lambda entry: entry.key, parent)
        self.desk = desk
        self._entries: dict[str, Entry] = {}

    def refresh(self, query: str) -> None:
        known, creatures = self._entries, self.desk.campaign.creatures
        self._entries = {
            who: known[who]
            if who in known and known[who].creature is creature and creature.owner is None
            else _entry(creature, creatures.get(creature.owner or ""))
            for who, creature in creatures.items()
        }
        words = fold(query).split()
        found = [entry for entry in self._entries.values() if all(word in entry.words for word in words)]
        found.sort(key=lambda entry: entry.order)
        rows: list[Entry] = []
        for role in get_args(Role):
            if group := [entry for entry in found if entry.creature and entry.creature.sheet.role == role]:
                rows += [Entry(f"role:{role}", _heading(role), detail=str(len(group))), *group]
        self.sync(rows)

    def creature_at(self, index: Index) -> str | None:
        return self.rows[index.row()].key if index.isValid() and self.rows[index.row()].creature else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        entry = self.rows[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole and entry.creature:
            return plain_tooltip(f"{entry.title}\n{entry.detail}")
        return entry.title if role == Qt.ItemDataRole.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if self.creature_at(index) is None:
            return Qt.ItemFlag.NoItemFlags
        return super().flags(index) | Qt.ItemFlag.ItemIsDragEnabled

    def mimeTypes(self) -> list[str]:
        return [CREATURES]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        return creature_mime(filter(None, map(self.creature_at, indexes)))


def _entry(creature: Creature, owner: Creature | None) -> Entry:
    name, detail = who_name(creature.who), describe_sheet(creature.sheet)
    if owner and creature.sheet.role == "companion":
        detail = translate("Roster", "With {owner} · {detail}").format(
            owner=who_name(owner.who), detail=detail
        )
    words = fold(f"{name} {detail} {creature.sheet.player}")
    return Entry(creature.id, name, creature, detail, sort_key(name), words)


def _heading(role: Role) -> str:
    return {
        "pc": translate("Roster", "Player characters"),
        "companion": translate("Roster", "Companions"),
        "npc": translate("Roster", "NPCs"),
        "monster": translate("Roster", "Monsters"),
    }[role]


class RosterDelegate(QStyledItemDelegate):
    def __init__(self, model: RosterModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 54 if self._model.creature_at(index) else 30)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, rect = self._model.rows[index.row()], option.rect
        painter.save()
        paint_selection(painter, option)
        if entry.creature is None:
            line, muted = rect.adjusted(12, 10, -12, 0), colors().muted
            paint_text(painter, line, entry.title.upper(), ui_font(11, SEMIBOLD), muted)
            paint_text(painter, line, entry.detail, ui_font(11), muted, _ALIGN.AlignRight)
        elif entry.key in self._model.desk.campaign.creatures:
            self._paint_creature(painter, rect, entry)
        painter.restore()

    def _paint_creature(self, painter: QPainter, rect: QRect, entry: Entry) -> None:
        numbers = self._model.desk.numbers(entry.key)
        face = QRect(rect.left() + 12, rect.top() + 9, 36, 36)
        paint_face(painter, face, numbers.sheet, token_icon(numbers.sheet), side_color(numbers.creature.side))
        top = QRect(rect.left() + 56, rect.top() + 6, rect.width() - 68, 18)
        below = top.translated(0, 17)
        hp = f"{figure(numbers.hp)}/{numbers.max_hp.total}"
        taken = paint_text(painter, top, hp, ui_font(12), colors().muted, _ALIGN.AlignRight)
        for mark in marks(numbers)[:_MOST_MARKS]:
            below.setRight(below.right() - 17)
            art = pixmap(mark.icon, 14, ratio=painter.device().devicePixelRatioF())
            painter.drawPixmap(below.right() + 4, below.top() + 2, art)
        paint_text(painter, below, entry.detail, ui_font(11), colors().muted)
        paint_text(
            painter, top.adjusted(0, 0, -taken - 6, 0), entry.title, ui_font(13, SEMIBOLD), colors().text
        )
        paint_health_bar(
            painter, QRect(top.left(), top.top() + 38, top.width(), 3), numbers.hp / numbers.max_hp.total
        )
