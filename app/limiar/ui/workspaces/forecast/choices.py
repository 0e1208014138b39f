"""How the fights are to be played."""

from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from limiar.forecast.setup import Behavior
from limiar.text.language import translate
from limiar.ui.kit.forms.inputs import ComboBox
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox

FIGHTS = (50, 200, 1000, 5000, 20_000)
_USUAL_FIGHTS = 200
_Key = TypeVar("_Key")


class Choices(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        usual = Behavior()
        self._row = hbox(on=self)
        counts = {count: QLocale().toString(count) for count in FIGHTS}
        grounds = {
            False: translate("Forecast", "Its own map and positions"),
            True: translate("Forecast", "Open field"),
        }
        styles = {"careful": translate("Forecast", "Careful"), "reckless": translate("Forecast", "Reckless")}
        self.fights = self._box(translate("Forecast", "Fights"), counts, _USUAL_FIGHTS)
        self.open_field = self._box(translate("Forecast", "Ground"), grounds, False)
        self.party = self._box(translate("Forecast", "Party's tactics"), styles, usual.party)
        self.foes = self._box(translate("Forecast", "Foes' tactics"), styles, usual.foes)
        self.hero_points = QCheckBox(translate("Forecast", "The party spends hero points"))
        self.hero_points.setChecked(usual.hero_points)
        self.hero_points.toggled.connect(self.changed)
        self._row.addWidget(self.hero_points)
        self._row.addStretch()

    @property
    def behavior(self) -> Behavior:
        return Behavior(self.party.currentData(), self.foes.currentData(), self.hero_points.isChecked())

    def _box(self, name: str, options: Mapping[_Key, str], chosen: _Key) -> ComboBox:
        box = ComboBox(name, options.items())
        box.setCurrentIndex(list(options).index(chosen))
        box.currentIndexChanged.connect(self.changed)
        self._row.addWidget(label(name, "muted"))
        self._row.addWidget(box)
        self._row.addSpacing(10)
        return box
