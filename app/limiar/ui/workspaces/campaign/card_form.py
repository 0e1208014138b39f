"""Every field of one card, edited in place."""

from contextlib import suppress
from functools import partial
from typing import Any, get_args

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QFrame, QWidget

from limiar.model.cards import MAX_MULTIPLIER, Card, Deck, Suit
from limiar.model.payloads import Accident, EffectSpec
from limiar.model.vocabulary import ABILITIES, SAVES
from limiar.text.figures import NOTHING
from limiar.text.language import say, translate
from limiar.text.names import ability_name, mishap_name, part_name, save_name, suit_name
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.inputs import BadInputError, choice, dice_in, field_row, pick
from limiar.ui.kit.forms.unsaved import edits_campaign
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.theme.theme import set_role
from limiar.ui.parts.conditions.spec_editor import SpecEditor

SUITS: dict[Deck, tuple[Suit, ...]] = {
    "critical": ("bludgeoning", "piercing", "slashing", "magic"),
    "fumble": ("melee", "ranged", "natural", "magic"),
}
_MOST_EFFECTS = 6


def deck_names() -> dict[Deck, str]:
    return {"critical": translate("Decks", "Criticals"), "fumble": translate("Decks", "Fumbles")}


class EffectBox(QFrame):
    def __init__(self) -> None:
        super().__init__()
        set_role(self, "card")
        self.editor = SpecEditor()
        self.remove = tool_button("close", translate("Decks", "Remove this effect"))
        row = hbox((self.editor, 1), on=self, margins=(9, 9, 9, 9))
        row.addWidget(self.remove, 0, Qt.AlignmentFlag.AlignTop)


class CardForm(QWidget):
    edited = Signal(object)  # the changed Card

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._card = Card(deck="critical", suits=(), name="")
        self.boxes: list[EffectBox] = []
        self.name, self.text = (
            Field(name=part_name("name")),
            Field(name=translate("Decks", "Flavor")),
        )
        self.dice = Field("1d4", translate("Decks", "Damage to the ability or item"))
        self.suits = {suit: QCheckBox(suit_name(suit)) for suit in SUITS["critical"][:-1] + SUITS["fumble"]}
        self.add_effect = button(translate("Decks", "Add an effect"), icon="plus")
        nothing = (None, NOTHING)
        self.choices = {
            "deck": choice(translate("Decks", "Deck"), deck_names().items()),
            "multiplier": choice(
                translate("Decks", "Multiplier"), ((n, f"×{n}") for n in range(1, MAX_MULTIPLIER + 1))
            ),
            "save": choice(
                translate("Decks", "Save that negates"), (nothing, *((s, save_name(s)) for s in SAVES))
            ),
            "ability": choice(
                translate("Decks", "Ability damage"), (nothing, *((a, ability_name(a)) for a in ABILITIES))
            ),
            "mishap": choice(
                translate("Decks", "Mishap"), (nothing, *((m, mishap_name(m)) for m in get_args(Accident)))
            ),
        }
        edits_campaign(self)
        self._lay_out()
        for field, box in self.choices.items():
            box.activated.connect(partial(self._choose, field))
        for tick in self.suits.values():
            tick.clicked.connect(self._choose_suits)
        for typed in (self.name, self.text, self.dice):
            typed.editingFinished.connect(self.finish_typing)
        self.add_effect.clicked.connect(self._add_effect)

    def _lay_out(self) -> None:
        self._form = form = QFormLayout()
        form.setHorizontalSpacing(12)
        form.setVerticalSpacing(5)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        suits = field_row(*self.suits.values())
        suits.setStyleSheet("QCheckBox { padding: 4px 10px 4px 0; }")
        suits.setAccessibleName(translate("Decks", "Drawn for"))
        deck, *others = self.choices.values()
        for widget in (self.name, self.text, deck, suits, *others, self.dice):
            form.addRow(label(widget.accessibleName(), "muted"), widget)
        for widget in (deck, *others, self.dice):
            widget.setMaximumWidth(260)
        body = vbox(on=self, spacing=10)
        body.setContentsMargins(0, 0, 6, 0)
        body.addLayout(form)
        holder = QWidget()
        self._effects = vbox(on=holder, spacing=8)
        body.addWidget(holder)
        body.addWidget(self.add_effect, 0, Qt.AlignmentFlag.AlignLeft)
        body.addStretch()

    def show_card(self, card: Card, *, another: bool) -> None:
        """Unless it is `another` card, whatever is being typed stays where the card has not changed."""
        old, self._card = self._card, card
        for field, was, now in (
            (self.name, old.name, card.name),
            (self.text, old.text, card.text),
            (self.dice, old.dice, card.dice),
        ):
            if another or was != now:
                field.setText(say(now))
                field.setCursorPosition(0)
        for name, box in self.choices.items():
            pick(box, getattr(card, name))
        for suit, tick in self.suits.items():
            tick.setVisible(suit in SUITS[card.deck])
            tick.setChecked(suit in card.suits)
        self._form.setRowVisible(self.choices["multiplier"], card.deck == "critical")
        self._form.setRowVisible(self.dice, bool(card.ability) or (card.mishap or "").startswith("damage"))
        self._show_effects(card.effects, afresh=another or len(old.effects) > len(card.effects))

    def _show_effects(self, effects: tuple[EffectSpec, ...], *, afresh: bool) -> None:
        while len(self.boxes) < len(effects):
            box = EffectBox()
            box.editor.edited.connect(partial(self._edit_effect, len(self.boxes)))
            box.remove.clicked.connect(partial(self._remove_effect, len(self.boxes)))
            self._effects.addWidget(box)
            self.boxes.append(box)
        for place, box in enumerate(self.boxes):
            box.setVisible(place < len(effects))
        for box, spec in zip(self.boxes, effects, strict=False):
            box.editor.set_spec(spec, afresh=afresh)
            box.editor.name.setPlaceholderText(translate("Decks", "the card's name"))
        self.add_effect.setEnabled(len(effects) < _MOST_EFFECTS)

    def finish_typing(self) -> None:
        # Text left as it was keeps both its languages.
        changes: dict[str, str] = {
            name: field.text().strip()
            for name, field in (("name", self.name), ("text", self.text))
            if field.text().strip() != say(getattr(self._card, name))
        }
        with suppress(BadInputError):
            changes["dice"] = dice_in(self.dice)
        self._change(**changes)

    def _change(self, **changes: Any) -> None:
        if (card := self._card.edited(**changes)) != self._card:
            self.edited.emit(card)

    def _choose(self, field: str, _row: int) -> None:
        value = self.choices[field].currentData()
        if field == "deck" and value != self._card.deck:
            kept = tuple(suit for suit in self._card.suits if suit in SUITS[value])
            self._change(deck=value, suits=kept or SUITS[value][:1])
        else:
            self._change(**{field: value})

    def _choose_suits(self) -> None:
        if suits := tuple(suit for suit in SUITS[self._card.deck] if self.suits[suit].isChecked()):
            self._change(suits=suits)
        else:  # A card of no suit would never be drawn.
            self.show_card(self._card, another=False)

    def _add_effect(self) -> None:
        self._change(effects=(*self._card.effects, EffectSpec(what="shaken")))

    def _edit_effect(self, place: int) -> None:
        effects = self._card.effects
        if place < len(effects):
            self._change(effects=(*effects[:place], self.boxes[place].editor.spec, *effects[place + 1 :]))

    def _remove_effect(self, place: int, _checked: bool = False) -> None:
        self._change(effects=self._card.effects[:place] + self._card.effects[place + 1 :])
