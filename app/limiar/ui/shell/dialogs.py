"""What the menus ask: the campaign's name, and how much time passes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect

from limiar.model.commands import RenameCampaign
from limiar.text.language import say, translate
from limiar.ui.kit.popover import Popover
from limiar.ui.shell.campaign_files import CampaignFiles
from limiar.ui.shell.frame import Frame


def ask_for_new(window: Frame, files: CampaignFiles) -> None:
    """The name comes first, since the file takes it. The campaign opens in Sheets, to make the party."""
    create = partial(files.new, then=partial(window.show_workspace, "sheets"))
    title = translate("Shell", "Name of the new campaign")
    _ask_name(window, title, translate("Shell", "New campaign"), create)


def ask_to_rename(window: Frame) -> None:
    def rename(name: str) -> None:
        if name != old:
            window.desk.submit(RenameCampaign(name=name))

    old = say(window.desk.campaign.name)
    _ask_name(window, translate("Shell", "Campaign name"), old, rename)


def _ask_name(window: Frame, title: str, name: str, then: Callable[[str], object]) -> None:
    from limiar.ui.kit.forms.rename import WIDTH, RenamePopover

    anchor, missing = window.top_bar.name, translate("Shell", "Type a name for the campaign.")
    RenamePopover(anchor, title, name, missing, then).popup(
        QRect(anchor.width() - WIDTH, 0, WIDTH, anchor.height())
    )


def ask_to_pass_time(window: Frame) -> None:
    from limiar.ui.parts.time_form import TimeForm

    popover, form = Popover(window.top_bar.undo), TimeForm(window.desk)
    form.submitted.connect(popover.close)
    popover.body.addWidget(form)
    popover.popup()
