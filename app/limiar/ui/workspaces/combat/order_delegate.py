"""How a row of the order looks, and the editor of its initiative."""

from PySide6.QtCore import QEvent, QObject, QRect, QRegularExpression, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPen, QPixmap, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from limiar.model.amounts import ROUNDS_A_DAY, ROUNDS_A_MINUTE, ROUNDS_AN_HOUR
from limiar.rules.stats.numbers import Numbers
from limiar.text.figures import figure, signed
from limiar.text.language import translate
from limiar.text.names import stat_name
from limiar.ui.kit.forms.unsaved import edits_campaign
from limiar.ui.kit.keys import is_enter
from limiar.ui.kit.synced import Index
from limiar.ui.kit.theme.art import side_color, token_icon
from limiar.ui.kit.theme.icons import pixmap
from limiar.ui.kit.theme.painters import blank_pixmap, paint_health_bar, paint_text, paint_track_pips
from limiar.ui.kit.theme.portraits import paint_face
from limiar.ui.kit.theme.theme import BOLD, SEMIBOLD, colors, ui_font
from limiar.ui.parts.conditions.marks import Mark, marks
from limiar.ui.parts.short_names import fitted_name
from limiar.ui.workspaces.combat.order_model import OrderModel, Row, hidden_mark

ROW_HEIGHT = 58
INITIATIVE_WIDTH = 40
_BODY_LEFT, _MARGIN, _MARK, _ACT_NOW_WIDTH = 84, 12, 15, 70
_PIPS = 66
_UNITS = ((1, ""), (ROUNDS_A_MINUTE, "min"), (ROUNDS_AN_HOUR, "h"), (ROUNDS_A_DAY, "d"))
_Align = Qt.AlignmentFlag


class OrderDelegate(QStyledItemDelegate):
    entered = Signal(str)  # the creature whose initiative was just left with Enter

    def __init__(self, model: OrderModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model
        # Most repaints only move the selection or the turn, so each row's picture is kept without them.
        self._pictures: dict[str, tuple[object, QPixmap]] = {}
        self._edited = ""
        model.rowsRemoved.connect(self._forget)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, ROW_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, rect, theme = self._model.rows[index.row()], option.rect, colors()
        if QStyle.StateFlag.State_Selected in option.state:
            painter.fillRect(rect, theme.muted)
            painter.fillRect(rect.adjusted(0, 0, -2, 0), theme.active if row.active else theme.selected)
        elif row.active:
            painter.fillRect(rect, theme.active)
        if row.active:
            painter.fillRect(rect.left(), rect.top(), 3, ROW_HEIGHT, theme.accent)
        painter.drawPixmap(
            rect.topLeft(), self._picture(row, rect.size(), painter.device().devicePixelRatio())
        )

    def _picture(self, row: Row, size: QSize, ratio: float) -> QPixmap:
        look = row._replace(active=False), row.offers_to_act, size.width(), ratio
        kept = self._pictures.get(row.creature.id)
        if kept is None or kept[0] != look:
            picture = blank_pixmap(size, ratio)
            with QPainter(picture) as painter:
                _paint_row(painter, row, size.width())
            kept = self._pictures[row.creature.id] = look, picture
        return kept[1]

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        self._edited = self._model.rows[index.row()].creature.id
        editor = QLineEdit(parent)
        editor.setAccessibleName(stat_name("initiative"))
        editor.setAlignment(_Align.AlignCenter)
        editor.setValidator(QRegularExpressionValidator(QRegularExpression("(-?[0-9]{1,3})?"), editor))
        edits_campaign(editor)
        return editor

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(option.rect.left() + 4, option.rect.center().y() - 12, INITIATIVE_WIDTH - 4, 26)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        """Enter ends the typing, and so does a letter, which goes on to be the shortcut that it is."""
        if isinstance(event, QKeyEvent):
            entered = event.type() == QEvent.Type.KeyPress and is_enter(event)
            if entered or (event.type() == QEvent.Type.ShortcutOverride and event.text().isalpha()):
                self.commitData.emit(editor)
                self.closeEditor.emit(editor)
                if entered:
                    self.entered.emit(self._edited)
                return True
        return super().eventFilter(editor, event)

    def _forget(self) -> None:
        self._pictures.clear()


def _paint_row(painter: QPainter, row: Row, width: int) -> None:
    theme, creature, numbers = colors(), row.creature, row.numbers
    if not numbers.awake:
        painter.setOpacity(0.35 if numbers.life == "dead" else 0.6)
    count = "–" if row.initiative is None else figure(row.initiative)
    cell = QRect(3, 0, INITIATIVE_WIDTH - 3, ROW_HEIGHT)
    paint_text(painter, cell, count, ui_font(13, SEMIBOLD), theme.muted, _Align.AlignHCenter)
    face = QRect(41, 6 if row.hidden else 12, 34, 34)
    paint_face(painter, face, creature.sheet, token_icon(creature.sheet), side_color(creature.side))
    if row.hidden:
        under = QRect(face.left() - 8, face.bottom() + 2, face.width() + 16, 14)
        paint_text(painter, under, hidden_mark(), ui_font(11, SEMIBOLD), theme.accent, _Align.AlignHCenter)
    if not numbers.awake:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(theme.danger, 2))
        slash = face.adjusted(5, 5, -4, -4)
        painter.drawLine(slash.bottomLeft(), slash.topRight())
    line = _first_line(width)
    most = numbers.max_hp.total
    hp = f"{figure(numbers.hp)}/{most}"
    if creature.temporary_hp:
        hp += f" {signed(creature.temporary_hp)}"
    taken = paint_text(painter, line, hp, ui_font(), theme.muted, _Align.AlignRight)
    bold = ui_font(13, SEMIBOLD)
    name = fitted_name(creature.who, QFontMetrics(bold), line.width() - taken - 6)
    paint_text(painter, line, name, bold, theme.text)
    paint_health_bar(painter, QRect(line.left(), 27, line.width(), 4), numbers.hp / max(most, 1))
    if row.offers_to_act:
        _paint_waiting(painter, line.translated(0, 30), row.waiting, act_now_rect(width))
    else:
        _paint_state(painter, width, numbers)


def _first_line(width: int) -> QRect:
    return QRect(_BODY_LEFT, 6, width - _BODY_LEFT - _MARGIN, 18)


def act_now_rect(width: int) -> QRect:
    """The button on the row of a creature that waits, in the row's coordinates."""
    return QRect(width - _MARGIN - _ACT_NOW_WIDTH, 35, _ACT_NOW_WIDTH, 20)


def _paint_waiting(painter: QPainter, line: QRect, text: str, button: QRect) -> None:
    theme = colors()
    line.setRight(button.left() - 6)
    paint_text(painter, line, text, ui_font(12), theme.accent)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.accent)
    painter.drawRoundedRect(button, 5, 5)
    act_now = translate("Combat", "Act now")
    paint_text(painter, button, act_now, ui_font(11, SEMIBOLD), theme.on_accent, _Align.AlignHCenter)


def _rounds(mark: Mark) -> str:
    """Past two digits, in the unit's symbol, which is the same in both languages."""
    if mark.rounds is None:
        return ""
    counts = ((round(mark.rounds / rounds), symbol) for rounds, symbol in _UNITS)
    return next((f"{count}{symbol}" for count, symbol in counts if count < 100), "99+d")


def placed_marks(numbers: Numbers, width: int) -> list[tuple[Mark, QRect]]:
    """As many as fit from the right, in the row's coordinates."""
    line, shown, placed = _first_line(width).translated(0, 29), marks(numbers), []
    left, right = line.left() + _PIPS, line.right() + 1
    if penalty := numbers.track.penalty:
        left += QFontMetrics(ui_font(12, BOLD)).horizontalAdvance(signed(penalty)) + 4
    metrics = QFontMetrics(ui_font(12))
    for mark in shown:
        needed = _MARK + (metrics.horizontalAdvance(_rounds(mark)) + 2 if _rounds(mark) else 0)
        if right - left < needed + (20 if mark is not shown[-1] else 0):
            break
        placed.append((mark, QRect(right - needed, line.top(), needed, line.height())))
        right -= needed + 4
    return placed


def _paint_state(painter: QPainter, width: int, numbers: Numbers) -> None:
    """The track from the left, and the conditions from the right."""
    theme, track, line, font = colors(), numbers.track, _first_line(width).translated(0, 29), ui_font(12)
    paint_track_pips(painter, QRect(line.left(), line.top() + 3, _PIPS - 4, 12), track.kinds)
    line.setLeft(line.left() + _PIPS)
    if track.penalty:
        paint_text(painter, line, signed(track.penalty), ui_font(12, BOLD), theme.accent)
    placed = placed_marks(numbers, width)
    for mark, box in placed:
        paint_text(painter, box, _rounds(mark), font, theme.muted, _Align.AlignRight)
        art = pixmap(mark.icon, _MARK, ratio=painter.device().devicePixelRatio())
        painter.drawPixmap(box.left(), box.top() + 1, art)
        line.setRight(box.left() - 5)
    if left_over := len(marks(numbers)) - len(placed):
        paint_text(painter, line, signed(left_over), font, theme.muted, _Align.AlignRight)
