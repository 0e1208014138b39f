"""What the menus ask: a file to open or to save, the campaign's name, and how much time passes."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDir, QRect, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from limiar.model.commands import RenameCampaign
from limiar.storage.campaigns import SUFFIX, TRAVEL_SUFFIX
from limiar.ui.desk import Desk
from limiar.ui.kit.field import Field
from limiar.ui.kit.labels import label
from limiar.ui.kit.popover import Popover
from limiar.ui.text.language import say, translate

_NAME_LENGTH = 200
_NAME_WIDTH = 280


def choose_campaign(parent: QWidget, folder: Path, then: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, translate("Shell", "Open a campaign"), folder, then, SUFFIX, TRAVEL_SUFFIX)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_destination(parent: QWidget, file_name: str, then: Callable[[Path], object]) -> None:
    suffix = Path(file_name).suffix
    dialog = _file_dialog(
        parent, translate("Shell", "Save the campaign as"), Path(QDir.homePath()), then, suffix
    )
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(file_name)
    dialog.open()


def _file_dialog(
    parent: QWidget, title: str, folder: Path, then: Callable[[Path], object], *suffixes: str
) -> QFileDialog:
    kinds = translate("Shell", "Limiar campaigns ({pattern})").format(
        pattern=" ".join(f"*{each}" for each in suffixes)
    )
    dialog = QFileDialog(parent, title, str(folder), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    return dialog


def ask_time(desk: Desk, anchor: QWidget) -> None:
    from limiar.ui.campaign.passing import TimeForm

    popover, form = Popover(anchor), TimeForm(desk)
    form.submitted.connect(popover.close)
    popover.body.addWidget(form)
    popover.popup()


class RenamePopover(Popover):
    def __init__(self, desk: Desk, anchor: QWidget) -> None:
        super().__init__(anchor)
        self._desk = desk
        self._field = Field(name=translate("Shell", "Campaign name"))
        self._field.setMaxLength(_NAME_LENGTH)
        self._field.setMinimumWidth(_NAME_WIDTH)
        self._field.setText(say(desk.campaign.name))
        self._field.selectAll()
        self._field.returnPressed.connect(self._rename)
        self.body.addWidget(label(translate("Shell", "Campaign name"), "heading"))
        self.body.addWidget(self._field)
        self.popup(QRect(anchor.width() - _NAME_WIDTH, 0, _NAME_WIDTH, anchor.height()))

    def _rename(self) -> None:
        name = self._field.text().strip()
        if not name:
            self._field.show_error(translate("Shell", "Type a name for the campaign."))
            return
        if name != say(self._desk.campaign.name):
            self._desk.submit(RenameCampaign(name=name))
        self.close()
