"""Game sessions, story arcs and the hero points that they bring."""

from functools import partial
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from limiar.model.commands import AwardHeroPoint, Command, EndStoryArc, NewGameSession
from limiar.text.language import translate
from limiar.text.names import merit_name, part_name, who_name
from limiar.text.summaries import dotted
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import Button, button
from limiar.ui.kit.follower import Follower
from limiar.ui.kit.labels import ElidedLabel, label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.panels import GAP, panel, scrolling
from limiar.ui.kit.theme.art import side_color, token_icon
from limiar.ui.kit.theme.portraits import paint_face

_MEDALLION = 40


class HeroRow(QWidget):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__()
        self._desk, self._who = desk, who
        self._hero = desk.campaign.creatures[who]
        self.name, self.detail = ElidedLabel(role="strong"), ElidedLabel(role="caption")
        self.points = label(role="number")
        self.points.setMinimumWidth(30)
        self.points.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.heroic = button(merit_name("heroic_act"), icon="plus")
        self.brilliant = button(translate("Campaign", "Brilliant play"), icon="plus")
        self.heroic.clicked.connect(partial(self._award, "heroic_act"))
        self.brilliant.clicked.connect(partial(self._award, "brilliant"))
        self.setFixedHeight(_MEDALLION + 6)
        words = vbox(self.name, self.detail, spacing=0)
        hbox(
            (words, 1), self.points, self.heroic, self.brilliant, on=self, margins=(_MEDALLION + 10, 4, 0, 4)
        )

    def refresh(self) -> None:
        hero = self._hero = self._desk.campaign.creatures[self._who]
        name = who_name(hero.who)
        parts = [
            translate("Campaign", "session point in hand")
            if hero.session_point
            else translate("Campaign", "session point spent"),
            translate("Campaign", "%n earned", None, hero.earned_points) if hero.earned_points else "",
            translate("Campaign", "cheated death in this arc") if hero.cheated_death else "",
        ]
        self.name.setText(name)
        self.detail.setText(dotted(parts))
        self.points.setText(str(self._desk.numbers(self._who).hero_points))
        for award in (self.heroic, self.brilliant):
            spoken = translate("Campaign", "Award {name} a hero point: {merit}")
            award.setAccessibleName(spoken.format(name=name, merit=award.text()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        sheet = self._hero.sheet
        disc = self.rect().adjusted(0, 3, _MEDALLION - self.width(), -3)
        with QPainter(self) as painter:
            paint_face(painter, disc, sheet, token_icon(sheet), side_color(self._hero.side))

    def _award(self, merit: Literal["heroic_act", "brilliant"], _checked: bool = False) -> None:
        self._desk.submit(AwardHeroPoint(targets=(self._who,), merit=merit))


class Story(Follower):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(desk, parent)
        self.heroes: dict[str, HeroRow] = {}
        counters = hbox(spacing=GAP)
        outer = vbox(counters, on=self, spacing=GAP)
        self.session, self.new_session = self._counter(
            panel(counters, translate("Campaign", "Game session"), stretch=1),
            translate("Campaign", "New game session"),
            translate(
                "Campaign", "Each player character gets the session's hero point back, if it was spent."
            ),
            NewGameSession(),
        )
        self.arc, self.end_arc = self._counter(
            panel(counters, translate("Campaign", "Story arc"), stretch=1),
            translate("Campaign", "End story arc"),
            translate(
                "Campaign", "Each living player character earns a hero point and may cheat death again."
            ),
            EndStoryArc(),
        )
        body = panel(outer, part_name("hero_points"), "hero_points", 1)
        self.hint = label(role="muted", wrap=True)
        body.addWidget(self.hint)
        holder = QWidget()
        self._rows = vbox(on=holder, spacing=6)
        self._rows.addStretch()
        body.addWidget(scrolling(holder), 1)

    def _counter(self, body: QVBoxLayout, act: str, gives: str, command: Command) -> tuple[QLabel, Button]:
        number, advance = label(role="number"), button(act)
        number.setStyleSheet("font-size: 30px;")
        advance.setAccessibleDescription(gives)
        advance.clicked.connect(lambda: self.desk.submit(command))
        row = hbox((number, 1), advance)
        body.addLayout(row)
        body.addWidget(label(gives, "muted", wrap=True))
        body.addStretch()
        return number, advance

    def refresh(self) -> None:
        campaign = self.desk.campaign
        self.session.setText(str(campaign.game_session))
        self.arc.setText(str(campaign.story_arc))
        heroes = [who for who, creature in campaign.creatures.items() if creature.sheet.role == "pc"]
        for who in self.heroes.keys() - heroes:
            gone = self.heroes.pop(who)
            self._rows.removeWidget(gone)
            gone.hide()
            gone.deleteLater()
        for place, who in enumerate(heroes):
            if who not in self.heroes:
                self.heroes[who] = HeroRow(self.desk, who)
                self._rows.insertWidget(place, self.heroes[who])
            self.heroes[who].refresh()
        self.hint.setText(
            translate(
                "Campaign",
                "Award one for protecting the party at great risk, or for a brilliant idea or piece of "
                "roleplay. Earned points are kept until spent.",
            )
            if heroes
            else translate("Campaign", "Only player characters have hero points. Create one under Sheets.")
        )
