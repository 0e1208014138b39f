"""What the acting creature can do."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeAlias

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from limiar.model.commands import Attack, Circumstances, Climb
from limiar.model.creature import Who
from limiar.model.vocabulary import Stance
from limiar.rules.numbers import Numbers
from limiar.ui.combat.attacks import FULL_ATTACK_KEY, full_attacks, single_attacks
from limiar.ui.combat.circumstances import CircumstancesPopover
from limiar.ui.desk import Desk
from limiar.ui.kit.buttons import button
from limiar.ui.kit.labels import label, plain_tooltip
from limiar.ui.kit.layouts import FlowLayout
from limiar.ui.kit.theme import SEMIBOLD, set_role, ui_font
from limiar.ui.prompt.choices import Choice, ChoiceRow, open_menu
from limiar.ui.text.figures import signed
from limiar.ui.text.language import translate
from limiar.ui.text.names import effect_name, who_name

# Asks the GM for a target: a sentence, the candidates, and what to do with the one picked.
Aim: TypeAlias = Callable[[str, Sequence[Who], Callable[[str], object]], None]
_NAME_WIDTH = 150


class ActionBar(QWidget):
    def __init__(self, desk: Desk, aim: Aim, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk, self._aim = desk, aim
        self.actor: str | None = None
        self._stand_in: str | None = None  # acting out of turn
        self._turn: object = None
        self._drawn: object = None
        self._circumstances = Circumstances()
        self.name = button("", "flat")
        self.name.setFont(ui_font(13, SEMIBOLD))
        self.name.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.name.setToolTip(plain_tooltip(translate("Combat", "Act with another creature")))
        self.name.clicked.connect(self._pick_actor)
        self.budget = {action: label() for action in ("standard", "move", "swift")}
        self.stances: dict[Stance, QCheckBox] = {
            "power_attack": QCheckBox(),
            "fighting_defensively": QCheckBox(),
        }
        self.hint = label(
            translate("Combat", "Select a creature to act with it, or start the fight."), "muted"
        )
        self.buttons = ChoiceRow()
        set_role(self, "panel")
        self._lay_out()

    def _lay_out(self) -> None:
        self._heading = QWidget()
        heading = QHBoxLayout(self._heading)
        heading.setContentsMargins(0, 0, 0, 0)
        heading.setSpacing(10)
        for widget in (self.name, *self.budget.values()):
            heading.addWidget(widget)
        heading.addStretch()
        boxes = FlowLayout(spacing=10)
        heading.addLayout(boxes)
        boxes.setContentsMargins(0, 6, 0, 0)
        for box in self.stances.values():
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.clicked.connect(self.refresh)
            boxes.addWidget(box)
        self.buttons.setContentsMargins(10, 0, 0, 0)
        self.hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column = QVBoxLayout(self)
        column.setContentsMargins(3, 5, 13, 12)
        column.setSpacing(4)
        for part in (self._heading, self.buttons, self.hint):
            column.addWidget(part)
        self.hint.setMinimumSize(1, 60)

    def _choices(self, numbers: Numbers) -> list[Choice]:
        """The buttons, left to right."""
        choices = single_attacks(numbers, self._strike) + full_attacks(numbers, self._strike)
        set_by_hand = len(self._circumstances.model_dump(exclude_defaults=True))
        name = translate("Combat", "Circumstances") + (f" ({set_by_hand})" if set_by_hand else "")
        choices.append(Choice(name, partial(self._edit_circumstances, len(choices))))
        if numbers.track.step:
            why = plain_tooltip(translate("Combat", "Spend a swift action. Three of them climb one step."))
            climb = partial(self._desk.submit, Climb(who=numbers.creature.id))
            choices.append(
                Choice(translate("Combat", "Climb the track"), climb, icon="chevron-up", tooltip=why)
            )
        return choices

    def refresh(self) -> None:
        campaign = self._desk.campaign
        self._find_actor()
        self.hint.setVisible(self.actor is None)
        self._heading.setVisible(self.actor is not None)
        self.buttons.setVisible(self.actor is not None)
        if self.actor is None:
            return
        self._show_budget(self.actor)
        ticked = self._ticked()
        state = campaign.creatures[self.actor], campaign.options, ticked, self._circumstances
        if state != self._drawn:
            self._drawn = state
            numbers = self._desk.numbers(self.actor)
            name = who_name(numbers.creature.who)
            self.name.set_text(
                self.name.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _NAME_WIDTH) + " ▾"
            )
            self._show_stances(numbers)
            self.buttons.show_choices(self._choices(numbers.taking(*ticked)))

    def full_attack(self) -> None:
        keys = [choice.key for choice in self.buttons.choices]
        if self.actor is not None and FULL_ATTACK_KEY in keys:
            self.buttons.pick(keys.index(FULL_ATTACK_KEY))

    def _find_actor(self) -> None:
        campaign = self._desk.campaign
        fight = campaign.fight
        usual = fight.active or next(iter(self._desk.selection), None)
        new_turn = (usual, fight.round) != self._turn
        self._turn = usual, fight.round
        if new_turn or self._stand_in not in campaign.creatures:
            self._stand_in = None
        before, self.actor = self.actor, self._stand_in or usual
        if new_turn or self.actor != before:
            self._circumstances, self._drawn = Circumstances(), None
            for box in self.stances.values():
                box.setChecked(False)

    def _ticked(self) -> list[Stance]:
        return [stance for stance, box in self.stances.items() if box.isChecked()]

    def _show_budget(self, who: str) -> None:
        fight = self._desk.campaign.fight
        combatant = fight.combatants.get(who) if fight.started else None
        names = translate("Combat", "Standard"), translate("Combat", "Move"), translate("Combat", "Swift")
        for (action, mark), name in zip(self.budget.items(), names, strict=True):
            unspent = getattr(combatant, action, False)
            mark.setText(f"{'●' if unspent else '○'} {name}")
            mark.setEnabled(unspent)
            mark.setVisible(combatant is not None)

    def _show_stances(self, numbers: Numbers) -> None:
        step = numbers.option_step
        melee = next((weapon for weapon in numbers.weapons if not weapon.ranged), None)
        gains = numbers.power_attack_damage(melee.id) if melee else 0, step
        for (stance, box), gain in zip(self.stances.items(), gains, strict=True):
            box.setText(f"{effect_name(stance)} {signed(-step)}/{signed(gain)}")
            # Once taken, it lasts until the creature's next turn.
            taken = stance in numbers.profile.has
            box.setChecked(taken or box.isChecked())
            box.setEnabled(not taken)

    def _lineup(self) -> list[Who]:
        campaign = self._desk.campaign
        return [campaign.creatures[slot.creature].who for slot in campaign.fight.order if slot.creature]

    def _pick_actor(self) -> None:
        choices = [
            Choice(who_name(who), partial(self._act_with, who.id), checked=who.id == self.actor)
            for who in self._lineup()
        ]
        if choices:
            open_menu(self.name, choices)

    def _act_with(self, who: str) -> None:
        self._stand_in = who
        self.refresh()

    def _edit_circumstances(self, number: int) -> None:
        CircumstancesPopover(
            self.buttons.buttons[number], self._circumstances, self._set_circumstances
        ).popup()

    def _set_circumstances(self, circumstances: Circumstances) -> None:
        self._circumstances = circumstances
        self.refresh()

    def _strike(self, **weapons: Any) -> None:
        who = self.actor or ""

        def attack(target: str) -> None:
            ticked = self._ticked()
            self._desk.submit(
                Attack(
                    who=who,
                    target=target,
                    power_attack="power_attack" in ticked,
                    defensively="fighting_defensively" in ticked,
                    circumstances=self._circumstances,
                    **weapons,
                )
            )

        self._with_target(who, attack)

    def _with_target(self, who: str, then: Callable[[str], object]) -> None:
        """The one opponent selected, or else whichever the GM picks next."""
        others = [other for other in self._desk.selection if other != who]
        creatures = self._desk.campaign.creatures
        # An ally is often still selected from being moved or healed, so striking one takes a pick.
        if len(others) == 1 and creatures[others[0]].side != creatures[who].side:
            then(others[0])
            return
        targets = [other for other in self._lineup() if other.id != who and not creatures[other.id].dead]
        targets.sort(key=lambda other: creatures[other.id].side == creatures[who].side)
        sentence = translate("Combat", "Pick a target for {who}, on the grid or in the order.")
        self._aim(sentence.format(who=who_name(creatures[who].who)), targets, then)
