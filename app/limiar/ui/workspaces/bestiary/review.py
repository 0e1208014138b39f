"""Looking an import over before it joins the library, or the party."""

from functools import partial
from pathlib import PurePath

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QProgressBar, QWidget

from limiar.importing.ancestry_and_classes import as_party_member
from limiar.importing.outcome import MAX_BYTES, Problem
from limiar.model.commands import AddCreatures
from limiar.storage.library import Listing
from limiar.text.importing import preview_hint, problem_text, warnings_text
from limiar.text.language import say, translate
from limiar.text.names import part_name
from limiar.text.summaries import dotted
from limiar.ui.desk.desk import Desk
from limiar.ui.desk.library_search import name_of
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.forms.field import NAME_LENGTH, Field
from limiar.ui.kit.keys import bind, key_text
from limiar.ui.kit.labels import ElidedLabel, label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.parts.library.listing import ListingView, describe
from limiar.ui.parts.library.statblock import StatBlockPane
from limiar.ui.parts.library.text_box import TextBox
from limiar.ui.workspaces.bestiary.intake import Intake, Job
from limiar.ui.workspaces.bestiary.layout import side_by_side
from limiar.ui.workspaces.bestiary.news import News


class Review(QWidget):
    def __init__(self, desk: Desk, intake: Intake, news: News) -> None:
        super().__init__()
        self._desk, self._intake, self._news = desk, intake, news
        self._shown: Job | None = None
        self._store_when_read = False
        self.text_box = TextBox()
        self.flagged = QCheckBox(translate("Bestiary", "Only those with warnings"))
        self.view = ListingView(translate("Bestiary", "Creatures read"), self._remark)
        self.problems_title = label(role="error")
        self.problems = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.problems.setAccessibleName(translate("Bestiary", "What was not imported"))
        self.status, self.progress = ElidedLabel(role="muted"), QProgressBar()
        self.progress.setAccessibleName(translate("Bestiary", "Progress of the import"))
        self.name = Field(part_name("name"))
        self.name.setMaxLength(NAME_LENGTH)
        self.party = button(translate("Bestiary", "Add to the party"))
        self.omit = tool_button("trash", translate("Bestiary", "Leave out of this import (Del)"))
        self.pane = StatBlockPane()
        self.cancel = button(translate("Bestiary", "Cancel"), key_hint=key_text("Esc"))
        self.add = button(
            translate("Bestiary", "Add to the library"), "primary", "plus", key_text("Ctrl+Enter")
        )
        self._lay_out()
        self._connect()
        self._refresh()

    def _lay_out(self) -> None:
        left = vbox(
            label(translate("Bestiary", "Import"), "title"), (self.text_box, 1), self.flagged, (self.view, 1)
        )
        top = hbox((self.status, 1), self.cancel, self.add)
        chosen = hbox((self.name, 1), self.party, self.omit)
        right = vbox(top, self.progress, self.problems_title, self.problems, chosen, (self.pane, 1))
        side_by_side(self, left, right)

    def _connect(self) -> None:
        self.text_box.overflowed.connect(self._refuse_size)
        self.text_box.pause.timeout.connect(self._read)
        self.flagged.toggled.connect(self._list)
        self.view.chosen.connect(self._show_creature)
        self.name.editingFinished.connect(self._rename)
        self.cancel.clicked.connect(self._cancel)
        self.add.clicked.connect(self._store)
        self.party.clicked.connect(self._add_to_party)
        self.omit.clicked.connect(self._leave_out)
        self._intake.changed.connect(self._refresh)
        self._intake.progressed.connect(self._show_progress)
        bind(
            self,
            self._store,
            "Ctrl+Return",
            "Ctrl+Enter",
            does=translate("Keys", "After an import, add to the library"),
        )
        bind(self, self._cancel, "Esc", does=translate("Keys", "Give up the import"))
        bind(
            self.view, self._leave_out, "Del", "Backspace", does=translate("Keys", "Leave out of the import")
        )

    def _read(self) -> None:
        self.text_box.pause.stop()
        self._intake.read_text(self.text_box.toPlainText())

    def _cancel(self) -> None:
        self.text_box.pause.stop()
        self._store_when_read = False
        self._intake.cancel()

    def _store(self) -> None:
        self._rename()
        if self.text_box.pause.isActive():
            self._read()
        self._store_when_read = self._intake.job is not None and not self._intake.job.storing
        self._intake.store()

    def _add_to_party(self) -> None:
        self._rename()
        if (listing := self.view.current) is None:
            return
        sheet = as_party_member(self._intake.batch.settled(listing.key).sheet)
        if self._desk.submit(AddCreatures(sheets=(sheet,))):
            show = partial(self._desk.navigation.sheet_wanted.emit, list(self._desk.campaign.creatures)[-1])
            self._leave_out()
            text = translate("Bestiary", "{name} joined the party. Spells and carried gear are in the notes.")
            self._news.tell(
                text.format(name=say(sheet.name)), (translate("Bestiary", "Open the sheet"), show)
            )

    def _leave_out(self) -> None:
        if (listing := self.view.current) and self._intake.job is None:
            self._intake.leave_out(listing.key)
            self._list()

    def _refresh(self) -> None:
        intake, batch, job = self._intake, self._intake.batch, self._intake.job
        self.text_box.setVisible(intake.text is not None)
        self.setFocusProxy(self.view if intake.text is None else self.text_box)
        typing = self.text_box.pause.isActive() and intake.text is not None
        text = intake.text if intake.text and len(intake.text) <= MAX_BYTES else ""
        if not typing and self.text_box.toPlainText() != text:
            self.text_box.setPlainText(text)
            self.text_box.pause.stop()
        self.progress.setVisible(job is not None)
        self.progress.setValue(0)
        self.add.setEnabled(job is None and bool(batch.found))
        adding, updating = (
            translate("Bestiary", "Add to the library"),
            translate("Bestiary", "Update the library"),
        )
        self.add.set_text(updating if batch.found and batch.known >= batch.found.keys() else adding)
        self.party.setEnabled(job is None)
        self.omit.setEnabled(job is None)
        if job:
            saving, reading = translate("Bestiary", "Saving…"), translate("Bestiary", "Reading…")
            self.status.setText(saving if job.storing else reading)
        else:
            self.status.setText(self._summary(batch))
        if batch is not self._shown:
            self._shown = batch
            self.flagged.setChecked(False)
            self.flagged.setVisible(len(batch.found) > 1)
            self._show_problems(batch.problems)
            self._list()
            self._show_creature()
        if self._store_when_read and job is None:
            self._store_when_read = False
            if not batch.problems:  # Otherwise they would go unseen.
                intake.store()

    def _summary(self, batch: Job) -> str:
        if not batch.found:
            return ""
        flagged = sum(bool(kept.warnings) for kept in batch.found.values())
        known = len(batch.known.intersection(batch.found))
        return dotted(
            (
                translate("Bestiary", "%n creature(s) read", None, len(batch.found) + batch.repeats),
                translate("Bestiary", "%n with warnings", None, flagged) if flagged else "",
                translate("Bestiary", "%n duplicate(s)", None, batch.repeats) if batch.repeats else "",
                translate("Bestiary", "%n already in the library", None, known) if known else "",
            )
        )

    def _show_progress(self, done: float) -> None:
        self.progress.setValue(round(100 * done))

    def _refuse_size(self) -> None:
        self._show_problems([Problem("", "too_big")])

    def _show_problems(self, problems: list[Problem]) -> None:
        lines = (": ".join(filter(None, (PurePath(p.source).name, problem_text(p)))) for p in problems)
        self.problems.setPlainText("\n".join(lines))
        self.problems.setFixedHeight(min(130, 38 + 18 * len(problems)))
        self.problems_title.setText(translate("Bestiary", "%n problem(s)", None, len(problems)))
        self.problems.setVisible(bool(problems))
        self.problems_title.setVisible(bool(problems))

    def _list(self) -> None:
        found, current = self._intake.batch.found, self.view.current
        shown = (pair for pair in found.items() if pair[1].warnings or not self.flagged.isChecked())
        rows = [Listing.of(key, kept.sheet, kept.source) for key, kept in shown]
        self.view.show_rows(rows, current.key if current and current.key in found else None)

    def _remark(self, listing: Listing) -> str:
        kept = self._intake.batch.found.get(listing.key)
        count = len(kept.warnings) if kept else 0
        warnings = warnings_text(count) if count else ""
        known = (
            translate("Bestiary", "already in the library") if listing.key in self._intake.batch.known else ""
        )
        return dotted((warnings, known, describe(listing)))

    def _show_creature(self) -> None:
        listing = self.view.current
        for widget in (self.name, self.party, self.omit):
            widget.setVisible(listing is not None)
        if listing and (kept := self._intake.batch.found.get(listing.key)):
            self.name.setText(name_of(listing))
            self.pane.show_creature(
                kept, self._desk.campaign.options, self._intake.batch.declined[listing.key]
            )
        else:
            self.pane.show_hint(preview_hint())

    def _rename(self) -> None:
        listing, name = self.view.current, self.name.text().strip()
        if listing and name and name != name_of(listing) and listing.key in self._intake.batch.found:
            self._intake.rename(listing.key, name)
            self.status.setText(self._summary(self._intake.batch))
            self._list()
