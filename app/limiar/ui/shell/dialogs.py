"""What the menus ask: a file to open or to save, the campaign's name, and how much time passes."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect

from limiar.model.commands import RenameCampaign
from limiar.storage.campaigns import SUFFIX, TRAVEL_SUFFIX, file_name
from limiar.ui.kit.file_dialogs import ask_for_file, ask_where_to_save
from limiar.ui.kit.popover import Popover
from limiar.ui.shell.top_bar import campaign_name
from limiar.ui.text.language import say, translate

if TYPE_CHECKING:
    from limiar.ui.shell.window import MainWindow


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


def ask_for_new(window: "MainWindow") -> None:
    """The name comes first, since the file takes it. The campaign opens in Sheets, to make the party."""
    create = partial(window.files.new, then=partial(window.show_workspace, "sheets"))
    title = translate("Shell", "Name of the new campaign")
    _ask_name(window, title, translate("Shell", "New campaign"), create)


def ask_to_rename(window: "MainWindow") -> None:
    def rename(name: str) -> None:
        if name != old:
            window.desk.submit(RenameCampaign(name=name))

    old = say(window.desk.campaign.name)
    _ask_name(window, translate("Shell", "Campaign name"), old, rename)


def _ask_name(window: "MainWindow", title: str, name: str, then: Callable[[str], object]) -> None:
    from limiar.ui.kit.rename import WIDTH, RenamePopover

    anchor, missing = window.top_bar.name, translate("Shell", "Type a name for the campaign.")
    RenamePopover(anchor, title, name, missing, then).popup(
        QRect(anchor.width() - WIDTH, 0, WIDTH, anchor.height())
    )


def ask_to_pass_time(window: "MainWindow") -> None:
    from limiar.ui.campaign.passing import TimeForm

    popover, form = Popover(window.top_bar.undo), TimeForm(window.desk)
    form.submitted.connect(popover.close)
    popover.body.addWidget(form)
    popover.popup()
