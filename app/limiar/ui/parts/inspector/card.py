"""The top of the inspector: who it is, its hit points and its main numbers."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from limiar.model.creature import Creature
from limiar.rules.combat.routes import is_flying
from limiar.rules.stats.numbers import Numbers
from limiar.text.figures import figure, signed, total_text
from limiar.text.language import translate
from limiar.text.names import ability_abbreviation, movement_name, part_name, size_name, stat_name, who_name
from limiar.text.names.callings import classes_text
from limiar.text.units import distance_text
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.labels import ElidedLabel, label, set_tooltip
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.theme.art import medallion
from limiar.ui.kit.theme.theme import BOLD, colors, ui_font
from limiar.ui.kit.tile import Tile
from limiar.ui.parts.explain.tile import NumberTile
from limiar.ui.parts.inspector.damage_field import DamageField
from limiar.ui.parts.inspector.vitals import VitalsPopover

_MEDALLION = 44


class HitPoints(QAbstractButton):
    """The current ones large, and the rest small beside them."""

    def __init__(self) -> None:
        super().__init__()
        self._now = self._rest = ""
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        set_tooltip(self, translate("Tools", "Set hit points, surges and hero points"))

    def show_numbers(self, numbers: Numbers) -> None:
        self._now = figure(numbers.hp)
        self._rest = translate("Tools", "{hp}/{most} hp").format(hp="", most=numbers.max_hp.total)
        self.setText(self._now + self._rest)
        self.setAccessibleName(self.text())

    def _lead(self) -> int:
        return QFontMetrics(ui_font(20, BOLD)).horizontalAdvance(self._now)

    def sizeHint(self) -> QSize:
        return QSize(self._lead() + self.fontMetrics().horizontalAdvance(self._rest) + 2, 28)

    def paintEvent(self, event: QPaintEvent) -> None:
        baseline = self.height() // 2 + 7
        with QPainter(self) as painter:
            painter.setPen(colors().muted)
            painter.drawText(self._lead(), baseline, self._rest)
            painter.setPen(colors().accent if self.hasFocus() else colors().text)
            painter.setFont(ui_font(20, BOLD))
            painter.drawText(0, baseline, self._now)


def _ailments(creature: Creature) -> str:
    """What has happened to it that neither its hit points nor its effects show."""
    points = (
        (translate("Tools", "{points} temporary hp"), creature.temporary_hp),
        (translate("Tools", "{points} nonlethal"), creature.nonlethal),
    )
    abilities = (
        (translate("Tools", "{ability} damage {points}"), creature.ability_damage),
        (translate("Tools", "{ability} drain {points}"), creature.ability_drain),
    )
    notes = [text.format(points=amount) for text, amount in points if amount]
    for text, lost in abilities:
        notes += (text.format(ability=ability_abbreviation(a), points=n) for a, n in lost.items())
    if creature.regeneration_stopped:
        notes.append(translate("Tools", "regeneration stopped"))
    return " · ".join(note.replace(" ", "\N{NO-BREAK SPACE}") for note in notes)


def _speed(numbers: Numbers, flying: bool) -> str:
    """The one that it moves by now, named unless it is on foot."""
    feet = {way: numbers.speed(way).total for way in numbers.body.speeds}
    if not any(feet.values()):
        return translate("Tools", "immobile")
    way = (
        "fly"
        if flying and feet.get("fly")
        else "land"
        if feet.get("land")
        else max(feet, key=feet.__getitem__)
    )
    return distance_text(feet[way]) if way == "land" else f"{movement_name(way)} {distance_text(feet[way])}"


class CreatureCard(QWidget):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self._who = ""
        self._drawn: object = None
        self._face: object = None
        self._medallion = label()
        self.name = ElidedLabel(role="title")
        self.about = ElidedLabel(role="muted")
        self.hp = HitPoints()
        self.damage = DamageField(desk)
        self.ac = NumberTile(stat_name("ac"))
        self.dr = NumberTile(part_name("dr"))
        self.discipline = NumberTile(stat_name("discipline"))
        self.threshold = NumberTile(translate("Tools", "Threshold"))
        self.surges = Tile(translate("Tools", "Surges"))
        self.hero_points = Tile(translate("Tools", "Hero pts"))
        self.ailments = label(role="accent", wrap=True)
        for field in ("hp", "surges", "hero_points"):
            getattr(self, field).clicked.connect(partial(self._edit, field))
        self._lay_out()

    def _lay_out(self) -> None:
        under_name = hbox((self.about, 1), self.hp, self.damage, spacing=8)
        beside_face = vbox(self.name, under_name, spacing=0)
        heading = hbox(self._medallion, (beside_face, 1), spacing=8)
        tiles = hbox(
            self.ac, self.dr, self.discipline, self.threshold, self.surges, self.hero_points, spacing=5
        )
        vbox(heading, tiles, self.ailments, on=self, spacing=6)

    def show_creature(self, who: str) -> None:
        desk = self._desk
        self._who, self.damage.targets = who, desk.selection or (who,)
        flying = is_flying(desk.campaign, who)
        state = desk.campaign.creatures[who], desk.campaign.options, flying, len(self.damage.targets)
        if state == self._drawn:
            return
        self._drawn = state
        numbers = desk.numbers(who)
        if (face := (numbers.sheet, numbers.creature.side)) != self._face:
            self._face = face
            self._medallion.setPixmap(medallion(numbers.creature, _MEDALLION, self.devicePixelRatio()))
        self.name.setText(who_name(numbers.creature.who))
        self.about.setText(self._about(numbers, flying))
        self.hp.show_numbers(numbers)
        self.ailments.setText(_ailments(numbers.creature))
        self.ailments.setVisible(bool(self.ailments.text()))
        for tile, number in (
            (self.ac, numbers.ac),
            (self.discipline, numbers.discipline()),
            (self.threshold, numbers.threshold),
        ):
            tile.show_number(total_text(number), number)
        # The other DR stands apart, since some blows get past it. The traits below say which.
        other = max((reduction.amount for reduction in numbers.profile.reductions), default=0)
        self.dr.show_number(total_text(numbers.armor_dr) + (signed(other) if other else ""), numbers.armor_dr)
        self.surges.set_value(f"{numbers.surges_left}/{numbers.surges.total}")
        self.hero_points.set_value(str(numbers.hero_points or 0))
        self.hero_points.setVisible(numbers.hero_points is not None)

    def _about(self, numbers: Numbers, flying: bool) -> str:
        if (count := len(self.damage.targets)) > 1:
            return translate("Tools", "{count} selected").format(count=count)
        sheet = numbers.sheet
        return f"{classes_text(sheet) or size_name(sheet.size)} · {_speed(numbers, flying)}"

    def _edit(self, field: str, _checked: bool = False) -> None:
        VitalsPopover(getattr(self, field), self._desk, self._who, field).popup()
