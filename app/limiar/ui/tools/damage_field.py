"""Damage and healing typed in one field: "17", "2d6+3 fire", "+8"."""

import re
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from limiar.model.base import Language
from limiar.model.commands import Damage, Heal
from limiar.model.dice import MAX_LENGTH, DiceError, parse_dice
from limiar.model.items import DamageDice
from limiar.model.vocabulary import DamageType
from limiar.ui.desk import Desk
from limiar.ui.kit.field import Field
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.prompt.focus import FocusLoan, is_enter
from limiar.ui.text.figures import dice_problem
from limiar.ui.text.language import fold, translate, using_language
from limiar.ui.text.names import damage_name

# A sign, the dice, and the words after them.
_ENTRY = re.compile(r"\s*([-+−]?)(.*?)\s*(?:de\s+)?([^\W\d]{3}\D*)?", re.IGNORECASE | re.DOTALL)


class EntryError(ValueError):
    """Its text is the sentence to show."""


def _damage_type(words: str) -> DamageType:
    """The only type whose name, in either language, has a word that starts so."""
    typed, found = " " + " ".join(fold(words).split()), set[DamageType]()
    for language in get_args(Language):
        with using_language(language):
            found |= {kind for kind in get_args(DamageType) if typed in " " + fold(damage_name(kind))}
    if len(found) != 1:
        problem = translate("Tools", "“{words}” is not a type of damage. Try 17, 2d6+3 fire, or +8 to heal.")
        raise EntryError(problem.format(words=words.strip()))
    return found.pop()


def read_entry(text: str, targets: tuple[str, ...]) -> Damage | Heal:
    found = _ENTRY.fullmatch(text)
    sign, expression, words = found.groups() if found else ("", text, None)
    try:
        dice = parse_dice(expression)
    except DiceError as error:
        raise EntryError(dice_problem(error)) from error
    if dice.highest < 1:
        raise EntryError(translate("Tools", "The amount must be at least 1."))
    if sign != "+":
        part = DamageDice(dice=str(dice), type=_damage_type(words) if words else "physical")
        return Damage(targets=targets, parts=(part,))
    if words:
        raise EntryError(translate("Tools", "Healing has no type. Leave out the + to deal damage."))
    return Heal(targets=targets, dice=str(dice))


class DamageField(Field):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(translate("Tools", "± damage"), translate("Combat", "Damage or healing"), parent)
        self._desk = desk
        self._focus = FocusLoan(self)
        self.targets: tuple[str, ...] = ()
        self.setMaxLength(2 * MAX_LENGTH)
        self.setToolTip(
            plain_tooltip(translate("Tools", "17 or 2d6+3 fire hurts everyone selected; +8 heals them."))
        )

    def begin(self, text: str) -> None:
        """Start an entry with a key that was pressed elsewhere."""
        self._focus.borrow()
        self.setFocus()
        self.setText(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.text().strip():
            try:
                command = read_entry(self.text(), self.targets)
            except EntryError as error:
                self.show_error(str(error))
                return
            self._finish()
            self._desk.submit(command)
        elif event.key() == Qt.Key.Key_Escape:
            self._finish()
        else:
            super().keyPressEvent(event)

    def _finish(self) -> None:
        self.setText("")
        self._focus.give_back(self)
