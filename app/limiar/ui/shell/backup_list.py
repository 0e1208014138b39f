"""Browsing a campaign's backups."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QListWidget, QWidget

from limiar.storage import backups, campaigns
from limiar.storage.errors import StorageError
from limiar.text.language import say, translate
from limiar.text.storage import moment_text, storage_problem
from limiar.ui.kit.buttons import button
from limiar.ui.kit.labels import label
from limiar.ui.kit.popover import Popover

_WIDTH = 380
_SUMMARY_LENGTH = 200


class BackupList(Popover):
    def __init__(
        self, anchor: QWidget, campaign: Path | None, restore: Callable[[Path, backups.Backup], object]
    ) -> None:
        super().__init__(anchor)
        self._backups = backups.of(campaign) if campaign else []
        self._campaign, self._restore = campaign, restore
        self.setFixedWidth(_WIDTH)
        title = translate("Shell", "Backups")
        self.dates = QListWidget()
        self.dates.setAccessibleName(title)
        self.dates.addItems([moment_text(backup.made) for backup in self._backups])
        self.summary = label(translate("Shell", "No backup yet. Limiar makes them as you play."), wrap=True)
        self.choose = button(translate("Shell", "Restore as a copy"), "primary")
        note = translate("Shell", "The campaign as it is now stays in File › Open recent.")
        for widget in (
            label(title, "heading"),
            self.dates,
            self.summary,
            label(note, "muted", True),
            self.choose,
        ):
            self.body.addWidget(widget)
        self.choose.setEnabled(False)
        self.dates.currentRowChanged.connect(self._describe)
        self.dates.itemActivated.connect(self.choose.click)
        self.choose.clicked.connect(self._accept)
        self.dates.setCurrentRow(0)
        self.popup()

    def _describe(self, row: int) -> None:
        path = self._backups[row].path
        try:  # Without the log, which takes the longest to read.
            campaign = campaigns.parse(path, campaigns.read(path) | {"log": []}).campaign
        except StorageError as error:
            self.summary.setText(storage_problem(error))
            self.choose.setEnabled(False)
            return
        party = [say(each.sheet.name) for each in campaign.creatures.values() if each.sheet.role == "pc"]
        text = translate(
            "Shell", "Game session {session} · Creatures: {creatures} · Maps: {maps}\nParty: {party}"
        )
        if campaign.fight.started:
            text += "\n" + translate("Shell", "Round {round} of a fight against: {foes}")
        fighting = (campaign.creatures[who] for who in campaign.fight.combatants)
        foes = dict.fromkeys(say(each.sheet.name) for each in fighting if each.side == "foes")
        self.summary.setText(
            text.format(
                round=campaign.fight.round,
                foes=", ".join(foes)[:_SUMMARY_LENGTH] or "—",
                session=campaign.game_session,
                creatures=len(campaign.creatures),
                maps=len(campaign.maps),
                party=", ".join(party)[:_SUMMARY_LENGTH] or "—",
            )
        )
        self.choose.setEnabled(True)

    def _accept(self) -> None:
        chosen = self._backups[self.dates.currentRow()]
        self.close()
        if self._campaign:
            self._restore(self._campaign, chosen)
