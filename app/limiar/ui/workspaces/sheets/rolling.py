"""What a click on a number rolls, and the strip of the log that shows the result."""

from collections.abc import Callable
from typing import TypeAlias

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QWidget

from limiar.model.commands import Attack, RollCheck, RollDice
from limiar.model.dice import D20, Dice, parse_dice
from limiar.model.items import Weapon
from limiar.model.vocabulary import Check, Stance
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.offense import AttackLine
from limiar.text.language import say, translate
from limiar.text.names import effect_name
from limiar.ui.kit.buttons import tool_button
from limiar.ui.kit.labels import divider
from limiar.ui.kit.layouts import HBox, vbox
from limiar.ui.workspaces.sheets.forms.binding import Subject
from limiar.ui.workspaces.sheets.targets import TargetPicker

Roll: TypeAlias = Callable[[Subject, Numbers, QWidget], object]  # the widget is the one clicked

_RESULTS_HEIGHT = 104


def check(which: Check) -> Roll:
    return lambda subject, numbers, _: subject.play(RollCheck(targets=(numbers.creature.id,), check=which))


def attack(
    subject: Subject, numbers: Numbers, anchor: QWidget, rect: QRect, weapon: Weapon, *, full: bool
) -> None:
    who, second = numbers.creature.id, numbers.off_hand(weapon)
    off_hand = second.id if second and full else None
    stances: dict[str, Stance] = {"power_attack": "power_attack", "defensively": "fighting_defensively"}
    if weapon.ranged:
        del stances["power_attack"]

    def strike(targets: tuple[str, ...], flags: dict[str, bool]) -> None:
        if targets:
            blow = Attack(who=who, target=targets[0], weapon=weapon.id, full=full, off_hand=off_hand)
            subject.play(blow.but(**flags))
            return
        ready = numbers.taking(*(stances[flag] for flag in flags if flags[flag]))
        for line in ready.full_attack(weapon.id, off_hand) if full else [ready.attack(weapon.id)]:
            if not line.weapon.automatic:
                subject.play(RollDice(dice=str(D20.plus(Dice(flat=line.bonus.total)))))
            damage(subject, line)

    title = translate("Sheets", "{name}: attack").format(name=say(weapon.name))
    flags = {flag: effect_name(stance) for flag, stance in stances.items()}
    TargetPicker(anchor, subject.desk, who, title, flags, strike, rect=rect)


def damage(subject: Subject, line: AttackLine) -> None:
    """Each kind apart, since resistances tell them apart."""
    for dice in (line.damage(), *(parse_dice(part.dice) for part in line.weapon.extra)):
        subject.play(RollDice(dice=str(dice)))


class Results(QWidget):
    """The end of the log. It opens when something is played from the sheet."""

    def __init__(self, subject: Subject) -> None:
        super().__init__()
        self.box = vbox(on=self, spacing=0)
        self._desk = subject.desk
        self.setFixedHeight(_RESULTS_HEIGHT)
        self.hide()
        self._awaited = False
        subject.played.connect(self._await)
        subject.desk.changed.connect(self._open)

    def _await(self) -> None:
        self._awaited = True
        self._open()

    def _open(self) -> None:
        if not self._awaited or not self._desk.table.log_length:
            return
        self._awaited = False
        if not self.box.count():
            from limiar.ui.parts.log.view import LogView

            close = tool_button("close", translate("Sheets", "Hide the results"))
            close.clicked.connect(self.hide)
            line = HBox((LogView(self._desk), 1), close)
            line.box.setContentsMargins(18, 6, 8, 6)
            line.box.setAlignment(close, Qt.AlignmentFlag.AlignTop)
            self.box.addWidget(divider())
            self.box.addWidget(line, 1)
        self.show()
