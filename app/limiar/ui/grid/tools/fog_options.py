"""The fog tool's panel."""

from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QWidget

from limiar.geometry.fog import box
from limiar.model.commands import EditMap
from limiar.model.maps import FOG_CELLS, Map
from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.tools.tool import PANEL_WIDTH
from limiar.ui.kit.buttons import add_segments, button
from limiar.ui.kit.labels import label, set_tooltip
from limiar.ui.kit.layouts import hbox, vbox

_MODES: Final = ("none", "brush", "sight")
_WIDEST_BRUSH = 12  # squares


def cells_of(battle_map: Map) -> tuple[int, int]:
    return battle_map.columns * FOG_CELLS, battle_map.rows * FOG_CELLS


def everywhere(battle_map: Map) -> tuple[int, ...]:
    return box((0, 0), cells_of(battle_map), cells_of(battle_map))


def set_explored(desk: Desk, explored: tuple[int, ...]) -> None:
    """Painting fog on a map that has none turns it on."""
    map_id, battle_map = desk.campaign.fight.map, desk.campaign.map
    if map_id and battle_map:
        desk.submit(EditMap(id=map_id, explored=explored, fog="brush" if battle_map.fog == "none" else None))


def _hint(battle_map: Map | None) -> str:
    if battle_map is None:
        return translate("Fog", "Fog needs a map. Add or choose one with the Maps button.")
    return {
        "none": translate("Fog", "The players see the whole map."),
        "brush": translate("Fog", "The players see only what you reveal."),
        "sight": translate(
            "Fog", "The players see what their characters see, and remember where they have been."
        ),
    }[battle_map.fog]


class FogOptions(QWidget):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self.setFixedWidth(PANEL_WIDTH)
        self._controls = QWidget()
        self.hint = label("", "caption", wrap=True)
        choices = hbox(on=self._controls)
        modes = (translate("Fog", "No fog"), translate("Fog", "By hand"), translate("Fog", "Line of sight"))
        self.modes = add_segments(choices, modes)
        self.inks = add_segments(choices, (translate("Fog", "Reveal"), translate("Fog", "Cover")))
        self.shapes = add_segments(choices, (translate("Fog", "Brush"), translate("Fog", "Box")))
        self.width_slider = QSlider(Qt.Orientation.Horizontal)
        self.width_slider.setRange(1, _WIDEST_BRUSH)
        self.width_slider.setValue(3)
        self.width_slider.setAccessibleName(translate("Fog", "Brush size"))
        set_tooltip(self.width_slider, self.width_slider.accessibleName())
        self.reveal_all = button(translate("Fog", "Reveal all"))
        self.cover_all = button(translate("Fog", "Cover all"))
        for control in (self.width_slider, self.reveal_all, self.cover_all):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys with the grid.
        choices.addWidget(self.width_slider)
        foot = hbox((self.hint, 1), self.reveal_all, self.cover_all)
        keys = translate("Fog", "Shift does the opposite. Arrows aim; Enter starts and ends a stroke.")
        vbox(self._controls, foot, label(keys, "caption"), on=self, spacing=4)

        self.modes.idClicked.connect(self._set_mode)
        self.shapes.idToggled.connect(self._refresh)
        self.reveal_all.clicked.connect(self._reveal_all)
        self.cover_all.clicked.connect(self._cover_all)
        desk.changed.connect(self._refresh)
        self._refresh()

    @property
    def covers(self) -> bool:
        return self.inks.checkedId() == 1

    @property
    def boxes(self) -> bool:
        return self.shapes.checkedId() == 1

    def _refresh(self) -> None:
        battle_map = self._desk.campaign.map
        self._controls.setEnabled(battle_map is not None)
        self.modes.button(_MODES.index(battle_map.fog) if battle_map else 0).setChecked(True)
        self.width_slider.setEnabled(not self.boxes)
        self.reveal_all.setEnabled(battle_map is not None and battle_map.fog != "none")
        self.cover_all.setEnabled(battle_map is not None)
        self.hint.setText(_hint(battle_map))

    def _set_mode(self, number: int) -> None:
        if map_id := self._desk.campaign.fight.map:
            self._desk.submit(EditMap(id=map_id, fog=_MODES[number]))
        self._refresh()

    def _reveal_all(self) -> None:
        if battle_map := self._desk.campaign.map:
            set_explored(self._desk, everywhere(battle_map))

    def _cover_all(self) -> None:
        set_explored(self._desk, ())
