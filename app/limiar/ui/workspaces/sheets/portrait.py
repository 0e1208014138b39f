"""The portrait or the token's picture at the head of the sheet, and choosing another."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from limiar.content.building.classes import class_icons
from limiar.model.vocabulary import Side
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import translate
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.forms.boxes import grid
from limiar.ui.kit.labels import set_tooltip
from limiar.ui.kit.popover import Popover
from limiar.ui.kit.theme.art import side_color, token_icon
from limiar.ui.kit.theme.icons import token_icons
from limiar.ui.kit.theme.portraits import Face, face_of
from limiar.ui.kit.theme.theme import colors
from limiar.ui.workspaces.sheets.forms.binding import SheetForm


class Portrait(QAbstractButton):
    file_wanted = Signal()

    def __init__(self, form: SheetForm) -> None:
        super().__init__()
        self._form = form
        self._look: tuple[Face, Side] = (Face("", "", "token-humanoid"), "neutral")
        self.setAccessibleName(translate("Sheets", "Choose a portrait, or drop an image here"))
        set_tooltip(self, self.accessibleName())
        self.setFixedSize(56, 56)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._offer)
        form.watch(self._refresh)

    def paintEvent(self, event: QPaintEvent) -> None:
        face, side = self._look
        with QPainter(self) as painter:
            face.paint(painter, self.rect(), colors().text if self.hasFocus() else side_color(side))

    def _refresh(self, numbers: Numbers) -> None:
        if (look := (face_of(numbers.sheet, token_icon(numbers.sheet)), numbers.creature.side)) != self._look:
            self._look = look
            self.update()

    def _offer(self) -> None:
        popover = Popover(self)
        choices: dict[str, QAbstractButton] = {}
        people = {f"token-{name}" for name in class_icons()}
        for number, art in enumerate(sorted(token_icons(), key=lambda art: art not in people), 1):
            choice = tool_button(art, translate("Sheets", "Picture {number}").format(number=number))
            choice.setIconSize(QSize(30, 30))
            choices[art.removeprefix("token-")] = choice
        pictures = grid(list(choices.values()), 10)
        pictures.setMinimumWidth(460)
        choices[""] = button(translate("Sheets", "Use the name's initials"))
        from_file = button(translate("Sheets", "Portrait from an image file…"), "primary", "folder")
        from_file.clicked.connect(popover.close)
        from_file.clicked.connect(self.file_wanted)
        popover.body.addWidget(from_file)
        popover.body.addWidget(pictures)
        popover.body.addWidget(choices[""])
        for name, each in choices.items():
            each.clicked.connect(
                lambda _=False, name=name: self._form.subject.change(
                    lambda sheet: sheet.but(icon=name, portrait="")
                )
            )
            each.clicked.connect(popover.close)
        popover.popup()
