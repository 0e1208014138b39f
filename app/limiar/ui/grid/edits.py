"""What the GM does to tokens and doors apart from moving: height, secrecy, and the menu of it all."""

from functools import partial

from PySide6.QtCore import QPointF, QRect
from PySide6.QtWidgets import QWidget

from limiar.geometry.squares import FEET_A_SQUARE
from limiar.model.commands import EditMap, Hide, Place, SetHeight
from limiar.model.fight import MAX_HEIGHT, Combatant
from limiar.model.maps import Wall
from limiar.text.language import translate
from limiar.text.units import distance_text, parse_distance
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.stage import Stage
from limiar.ui.grid.tools.drafting import touched, with_door_toggled
from limiar.ui.kit.choices import Choice
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.unsaved import edits_campaign
from limiar.ui.kit.keys import key_text
from limiar.ui.kit.labels import label
from limiar.ui.kit.popover import Popover

ATTACK_KEY = "J"
HIDE_KEY, RAISE_KEY, LOWER_KEY = "V", "Y", "Shift+Y"


def _chosen(desk: Desk) -> dict[str, Combatant]:
    """The selection, or else whoever has the turn, as in the inspector."""
    fight = desk.campaign.fight
    chosen = desk.selection or (fight.active or "",)
    return {who: fight.combatants[who] for who in chosen if who in fight.combatants}


def toggle_hidden(desk: Desk) -> None:
    """A mixed selection is hidden, since a slip must not give a secret away."""
    if chosen := _chosen(desk):
        desk.submit(Hide(targets=tuple(chosen), hidden=not all(c.hidden for c in chosen.values())))


def change_height(desk: Desk, squares: int) -> None:
    """Up or down from the height of the one last selected."""
    if chosen := _chosen(desk):
        feet = next(reversed(chosen.values())).height + squares * FEET_A_SQUARE
        desk.submit(SetHeight(targets=tuple(chosen), feet=max(0, min(MAX_HEIGHT, feet))))


def take_off(desk: Desk) -> None:
    placed = [who for who, combatant in _chosen(desk).items() if combatant.square]
    if placed and desk.selection:
        desk.submit(Place(squares=dict.fromkeys(placed)))


def door_near(desk: Desk, point: QPointF, within: float) -> Wall | None:
    battle_map = desk.campaign.map
    doors = [door.wall for door in battle_map.doors] if battle_map else []
    return next(iter(touched(doors, (point.x(), point.y()), within)), None)


def toggle_door(desk: Desk, door: Wall) -> None:
    battle_map, map_id = desk.campaign.map, desk.campaign.fight.map
    if battle_map and map_id:
        desk.submit(EditMap(id=map_id, doors=with_door_toggled(battle_map.doors, door)))


class HeightPopover(Popover):
    def __init__(self, desk: Desk, anchor: QWidget, feet: int) -> None:
        super().__init__(anchor)
        self._desk = desk
        name = translate("Grid", "Height above the ground")
        self.field = Field(name=name)
        self.field.setText(distance_text(feet))
        self.field.selectAll()
        edits_campaign(self.field)
        self.field.returnPressed.connect(self._apply)
        self.body.addWidget(label(name))
        self.body.addWidget(self.field)

    def _apply(self) -> None:
        try:
            feet = parse_distance(self.field.text())
        except ValueError as error:
            self.field.show_error(str(error))
            return
        if feet > MAX_HEIGHT:
            problem = translate("Grid", "The greatest height is {most}.")
            self.field.show_error(problem.format(most=distance_text(MAX_HEIGHT)))
            return
        self._desk.submit(SetHeight(targets=tuple(_chosen(self._desk)), feet=feet))
        self.close()


def _ask_height(stage: Stage, feet: int, beside: QRect) -> None:
    HeightPopover(stage.desk, stage.viewport(), feet).popup(beside)


def token_choices(stage: Stage, who: str) -> list[Choice]:
    """They act on the whole selection, which holds `who`."""
    desk, token = stage.desk, stage.board.tokens[who]
    hidden = all(combatant.hidden for combatant in _chosen(desk).values())
    secrecy = (
        translate("Grid", "Reveal to the players") if hidden else translate("Grid", "Hide from the players")
    )
    box = stage.mapFromScene(token.space).boundingRect()
    higher, lower = translate("Grid", "Raise a square"), translate("Grid", "Lower a square")
    heights = [
        Choice(f"{higher}\t{key_text(RAISE_KEY)}", partial(change_height, desk, 1)),
        Choice(f"{lower}\t{key_text(LOWER_KEY)}", partial(change_height, desk, -1)),
        Choice(translate("Grid", "Type a height…"), partial(_ask_height, stage, token.combatant.height, box)),
    ]
    choices = [
        Choice(f"{secrecy}\t{HIDE_KEY}", partial(toggle_hidden, desk), icon="hidden"),
        Choice(translate("Grid", "Height"), menu=heights),
        Choice(translate("Grid", "Open sheet"), partial(desk.navigation.sheet_wanted.emit, who)),
        Choice(translate("Grid", "Take off the grid") + "\t" + key_text("Del"), partial(take_off, desk)),
    ]
    if (door := door_near(desk, token.space.center(), token.space.width() / 2 + 1)) is not None:
        choices.insert(
            0,
            Choice(
                translate("Grid", "Open or close the door"), partial(toggle_door, desk, door), icon="door"
            ),
        )
    return choices
