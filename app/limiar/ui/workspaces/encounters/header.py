"""Above the board: the encounter's name, map, fog and light, and the buttons that take it to the table."""

from typing import get_args

from PySide6.QtWidgets import QFrame

from limiar.model.commands import EditMap, SaveEncounter
from limiar.model.encounters import Encounter
from limiar.model.maps import Ambient, Map
from limiar.rules.campaign.preparation import fenced, on_map
from limiar.text.language import say, translate
from limiar.text.names import ambient_name
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.forms.field import NAME_LENGTH, Field
from limiar.ui.kit.forms.inputs import ComboBox, pick
from limiar.ui.kit.forms.unsaved import edits_campaign
from limiar.ui.kit.labels import label, set_tooltip
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.theme.theme import set_role, title_font
from limiar.ui.workspaces.encounters.draft import Draft


class Header(QFrame):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._maps_shown: list[tuple[str | None, str]] = []
        self._name_shown = "", ""  # whose it is, and its text
        self.name = Field(translate("Encounters", "Name of the encounter"))
        self.name.setMaxLength(NAME_LENGTH)
        self.name.setFont(title_font(19))
        self.name.setStyleSheet("min-height: 26px; padding: 1px 6px;")  # The usual height cuts this font.
        self.set_up = button(translate("Encounters", "Set up only"))
        hint = translate("Encounters", "Put everyone on the table without starting the fight.")
        set_tooltip(self.set_up, hint)
        self.forecast = button(translate("Encounters", "Forecast"), icon="dice")
        self.start = button(translate("Encounters", "Start"), "primary", "swords")
        self.maps = ComboBox(translate("Encounters", "Map"))
        self.maps.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.load = button(translate("Encounters", "Load a map…"), icon="folder")
        fogs = (
            ("none", translate("Encounters", "No fog")),
            ("brush", translate("Encounters", "Fog by hand")),
            ("sight", translate("Encounters", "Line of sight")),
        )
        self.fog = ComboBox(translate("Encounters", "Fog"), fogs)
        hint = translate("Encounters", "How much of this map the players' screen will show.")
        set_tooltip(self.fog, hint)
        lights = tuple((level, ambient_name(level)) for level in get_args(Ambient))
        self.light = ComboBox(translate("Encounters", "Lighting"), lights)
        self.fit = tool_button("fit", translate("Encounters", "Show it all (0)"), "")
        self.print = button(translate("Encounters", "Print the foes"), icon="print")
        first = hbox((self.name, 1), self.print, self.forecast, self.set_up, self.start)
        heading = label(self.maps.accessibleName(), "heading")
        second = hbox(heading, (self.maps, 1), self.fog, self.light, self.load, self.fit)
        vbox(first, second, on=self, margins=(12, 10, 12, 10))
        set_role(self, "panel")
        edits_campaign(self.name)
        self.name.editingFinished.connect(self.save_name)
        self.maps.activated.connect(self._choose_map)
        self.fog.activated.connect(self._choose_fog)
        self.light.activated.connect(self._choose_light)

    def show_encounter(self, encounter: Encounter) -> None:
        if (name := (self._draft.id, say(encounter.name))) != self._name_shown:
            self._name_shown = name
            self.name.setText(name[1])
            self.name.setCursorPosition(0)
        maps: list[tuple[str | None, str]] = [(None, translate("Encounters", "Open field"))]
        maps += [(key, say(kept.name)) for key, kept in self._draft.desk.campaign.maps.items()]
        if maps != self._maps_shown:
            self._maps_shown = maps
            self.maps.clear()
            self.maps.addItems([title for _, title in maps])
        self.maps.setCurrentIndex(next((n for n, (key, _) in enumerate(maps) if key == encounter.map), 0))
        battle_map = self._draft.desk.campaign.maps.get(encounter.map or "")
        self.fog.setVisible(battle_map is not None)
        pick(self.fog, battle_map and battle_map.fog)
        pick(self.light, battle_map.light if battle_map else "bright")
        self.print.setEnabled(any(band.side == "foes" for band in encounter.bands))

    def save_name(self) -> None:
        encounter, name = self._draft.encounter, self.name.text().strip()
        if not (encounter and self.name.isModified()) or (self._draft.id, name) == self._name_shown:
            return
        if name:
            self._draft.save(encounter.but(name=name))
        else:
            self.name.show_error(translate("Encounters", "Type a name for the encounter."))

    def use_map(self, map_id: str | None) -> None:
        if (encounter := self._draft.encounter) and encounter.map != map_id:
            self._draft.save(on_map(encounter, map_id))

    def _choose_map(self, row: int) -> None:
        self.use_map(self._maps_shown[row][0])

    def _choose_fog(self) -> None:
        desk, encounter, fog = self._draft.desk, self._draft.encounter, self.fog.currentData()
        if encounter and encounter.map and desk.campaign.maps[encounter.map].fog != fog:
            desk.submit(EditMap(id=encounter.map, fog=fog))

    def _choose_light(self) -> None:
        """Here, before the party arrives: what they have once seen in the light stays on their map."""
        desk, encounter, light = self._draft.desk, self._draft.encounter, self.light.currentData()
        if encounter and encounter.map:
            if desk.campaign.maps[encounter.map].light != light:
                desk.submit(EditMap(id=encounter.map, light=light))
        elif encounter and light != "bright":
            placed, field = fenced(encounter, Map(name=encounter.name, light=light))
            desk.submit(SaveEncounter(id=self._draft.id, encounter=placed, map=field))
