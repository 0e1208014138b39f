"""What the menus ask: a file to open or to save, the campaign's name, and how much time passes."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from limiar.model.commands import RenameCampaign
from limiar.storage.campaigns import SUFFIX, TRAVEL_SUFFIX, file_name
from limiar.ui.desk import Desk
from limiar.ui.kit.field import Field
from limiar.ui.kit.file_dialogs import ask_for_file, ask_where_to_save
from limiar.ui.kit.labels import label
from limiar.ui.kit.popover import Popover
from limiar.ui.shell.top_bar import campaign_name
from limiar.ui.text.language import say, translate

if TYPE_CHECKING:
    from limiar.ui.shell.window import MainWindow

_NAME_LENGTH = 200
_NAME_WIDTH = 280


def ask_to_open(window: "MainWindow") -> None:
    folder = window.document.path.parent if window.document.path else window.preferences.data_dir
    title = translate("Shell", "Open a campaign")
    ask_for_file(window, title, _kinds(SUFFIX, TRAVEL_SUFFIX), window.files.open, folder)


def ask_to_save_as(window: "MainWindow") -> None:
    title, name = translate("Shell", "Save the campaign as"), file_name(campaign_name(window.desk.campaign))
    ask_where_to_save(window, title, _kinds(SUFFIX), name, window.files.save_as)


def ask_to_export(window: "MainWindow") -> None:
    title = translate("Shell", "Export for another computer")
    name = file_name(campaign_name(window.desk.campaign), TRAVEL_SUFFIX)
    ask_where_to_save(window, title, _kinds(TRAVEL_SUFFIX), name, window.files.export)


def _kinds(*suffixes: str) -> str:
    pattern = " ".join(f"*{each}" for each in suffixes)
    return translate("Shell", "Limiar campaigns ({pattern})").format(pattern=pattern)


def ask_to_rename(window: "MainWindow") -> None:
    RenamePopover(window.desk, window.top_bar.name)


def ask_to_pass_time(window: "MainWindow") -> None:
    from limiar.ui.campaign.passing import TimeForm

    popover, form = Popover(window.top_bar.undo), TimeForm(window.desk)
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
