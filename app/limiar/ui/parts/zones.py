"""The zones in play, as a list whose menus end them."""

from functools import partial

from PySide6.QtWidgets import QWidget

from limiar.model.commands import EndZone
from limiar.model.fight import Zone
from limiar.rules.field import board
from limiar.text.language import say, translate
from limiar.text.names import who_name
from limiar.text.summaries import dotted, ground_summary, time_left_text
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.choices import Choice, ChoiceRow
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.theme.art import spell_icon
from limiar.ui.parts.short_names import short_name


def ending(desk: Desk, zone: Zone) -> Choice:
    return Choice(
        translate("Prompt", "End {item}").format(item=say(zone.origin.name)),
        partial(desk.submit, EndZone(id=zone.id)),
        icon=spell_icon(zone.origin.name, zone.origin.icon),
        tooltip=plain_tooltip(ground_summary(zone)),
    )


class ZoneList(ChoiceRow):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self._shown: list[Zone] = []
        self.hide()

    def refresh(self) -> None:
        if (zones := board.zones(self._desk.campaign)) != self._shown:
            self._shown = zones
            self.show_choices([self._choice(zone) for zone in zones])
            self.setVisible(bool(zones))

    def _choice(self, zone: Zone) -> Choice:
        creatures, end = self._desk.campaign.creatures, ending(self._desk, zone)
        inside = [who for who in zone.inside if who in creatures]
        names = ", ".join(who_name(creatures[who].who) for who in inside)
        holds = translate("Grid", "Inside: {names}").format(names=names) if inside else ""
        select = Choice(translate("Grid", "Select those inside"), partial(self._desk.select, inside))
        time = time_left_text(zone.rounds)
        return Choice(
            dotted((short_name(zone.origin.name), time)),
            menu=[end, select] if inside else [end],
            icon=end.icon,
            tooltip=plain_tooltip(
                "\n".join(filter(None, (say(zone.origin.name), ground_summary(zone), holds)))
            ),
            spoken=dotted((say(zone.origin.name), time)),
        )
