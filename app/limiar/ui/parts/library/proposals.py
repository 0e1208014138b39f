"""The abilities that an import read from prose, each beside its text, for the GM to accept or decline."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from limiar.rules.stats.numbers import Numbers
from limiar.text.language import say, translate
from limiar.text.summaries import ability_summary
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import vbox


class Proposals(QWidget):
    """Keeps the keys of the unticked ones in `declined`."""

    def __init__(self, numbers: Numbers, keys: list[str], declined: set[str]) -> None:
        super().__init__()
        self._declined = declined
        hint = translate("Bestiary", "Untick any that was misread, and it stays as text.")
        column = vbox(label(hint, "muted", wrap=True), on=self, spacing=4)
        for ability in {one.key: one for one in numbers.sheet.features_and_powers}.values():
            if ability.key in keys:
                box = QCheckBox(say(ability.name).replace("&", "&&"))
                box.setChecked(ability.key not in declined)
                box.toggled.connect(partial(self._decide, ability.key))
                gist = label(ability_summary(ability, numbers), wrap=True)
                text = label(say(ability.text), "muted", wrap=True)
                text.setMinimumWidth(1)  # A long word must not widen the block.
                column.addWidget(box)
                column.addLayout(vbox(gist, text, spacing=2, margins=(24, 0, 0, 4)))

    def _decide(self, key: str, accepted: bool) -> None:
        (self._declined.discard if accepted else self._declined.add)(key)
