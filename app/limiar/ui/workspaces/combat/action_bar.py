"""What the acting creature can do."""

from functools import partial

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from limiar.model.commands import Circumstances
from limiar.model.creature import Who
from limiar.model.vocabulary import Stance
from limiar.rules.stats.numbers import Numbers
from limiar.text.figures import signed
from limiar.text.language import translate
from limiar.text.names import effect_name, life_name, who_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button
from limiar.ui.kit.choices import Choice, open_menu
from limiar.ui.kit.fitted_row import FittedRow
from limiar.ui.kit.labels import label, set_tooltip
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.theme.theme import SEMIBOLD, set_role, ui_font
from limiar.ui.parts.short_names import fitted_name
from limiar.ui.workspaces.combat import acts, attacks
from limiar.ui.workspaces.combat.actor import Actor, Aim, AttackSetup
from limiar.ui.workspaces.combat.budget import Budget
from limiar.ui.workspaces.combat.circumstances import CircumstancesPopover
from limiar.ui.workspaces.combat.unplayed import UnplayedRow

_MARGINS = QMargins(3, 5, 10, 10)
_INDENT, _GAP = 8, 10
_NARROWEST_NAME, _NAME_PADDING = 50, 38
_BOX_PADDING = 22  # its indicator and the space after it


class ActionBar(QWidget):
    """A heading and two rows of buttons, whoever acts, so that the grid never changes its size."""

    def __init__(self, desk: Desk, aim: Aim, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk, self._aim = desk, aim
        self.actor: str | None = None
        self._stand_in: str | None = None  # acting out of turn
        self._turn: object = None
        self._drawn: object = None
        self._setup = AttackSetup()
        self.name = button("", "flat")
        self.name.setFont(ui_font(13, SEMIBOLD))
        self.name.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.name.clicked.connect(self._pick_actor)
        self.budget = Budget()
        self.fallen = label(role="error")
        self.stances: dict[Stance, QCheckBox] = {
            "power_attack": QCheckBox(),
            "fighting_defensively": QCheckBox(),
        }
        self._trades: dict[Stance, str] = {}  # such as "−2/+4"
        self.hint = label(role="muted")
        self.rows = FittedRow(), FittedRow()
        self.unplayed = UnplayedRow()
        set_role(self, "panel")
        self._lay_out()

    def _lay_out(self) -> None:
        self._heading = QWidget()
        heading = hbox(self.name, self.budget, self.fallen, on=self._heading, spacing=0)
        heading.addStretch()
        for box in self.stances.values():
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.setFont(ui_font(12))
            box.clicked.connect(self.refresh)
            heading.addSpacing(_GAP)
            heading.addWidget(box)
        self._heading.setMinimumWidth(1)  # Its words follow the bar's width, and must not hold it.
        self._lines = {row: hbox((row, 1), spacing=0) for row in self.rows}
        self._lines[self.rows[0]].addWidget(self.unplayed)
        rows = vbox(*self._lines.values(), spacing=5, margins=(_INDENT, 0, 0, 0))
        self.hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column = vbox(self._heading, rows, self.hint, on=self, spacing=4)
        column.setContentsMargins(_MARGINS)
        column.addStretch()
        self.hint.setMinimumSize(1, 60)

    def refresh(self) -> None:
        campaign = self._desk.campaign
        self._find_actor()
        self.hint.setVisible(self.actor is None)
        for part in (self._heading, *self.rows, self.unplayed):
            part.setVisible(self.actor is not None)
        if self.actor is None:
            self.hint.setText(
                translate("Combat", "Select a creature to act with it, or start the fight.")
                if campaign.creatures
                else translate("Combat", "The acts of whoever has the turn appear here.")
            )
            return
        setup = self._setup
        actor = Actor(self._desk, self.actor, self._aim, self.name, setup)
        self.budget.show_actor(actor)
        setup.stances = self._ticked()
        creature, waiting = campaign.creatures[self.actor], actor.combatant and actor.combatant.waiting
        room = self.width() - _MARGINS.left() - _MARGINS.right()
        state = (
            creature,
            campaign.options,
            setup.stances,
            setup.circumstances,
            actor.off_turn,
            waiting,
            actor.combatant and actor.combatant.must_hold,
            len(campaign.fight.combatants),
            room,
        )
        if state != self._drawn:
            self._drawn = state
            self._show_fallen(self._desk.numbers(self.actor))
            self._show_stances(self._desk.numbers(self.actor))
            self._show_acts(actor, room - _INDENT)
        if not self._fit_heading(creature.who, room):
            self.budget.show_actor(actor, brief=True)
            self._fit_heading(creature.who, room)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.refresh()

    def _fit_heading(self, who: Who, room: int) -> bool:
        """Whether the name is whole. The stances give up words for it, and then figures."""
        told = self.fallen if self.budget.isHidden() else self.budget
        room -= (0 if told.isHidden() else told.sizeHint().width()) + _NAME_PADDING
        metrics, small = self.name.fontMetrics(), self.stances["power_attack"].fontMetrics()
        brief = {
            "power_attack": translate("Combat", "Power", "short for Power attack"),
            "fighting_defensively": translate("Combat", "Defensive"),
        }
        for texts in (
            [f"{effect_name(stance)} {trade}" for stance, trade in self._trades.items()],
            [f"{brief[stance]} {trade}" for stance, trade in self._trades.items()],
            [brief[stance] for stance in self._trades],
        ):
            left = room - sum(small.horizontalAdvance(text) + _BOX_PADDING + _GAP for text in texts)
            if metrics.horizontalAdvance(who_name(who)) < left:
                break
        for box, text in zip(self.stances.values(), texts, strict=True):
            box.setText(text)
        self.name.set_text(fitted_name(who, metrics, max(left, _NARROWEST_NAME)) + " ▾")
        set_tooltip(self.name, who_name(who) + "\n" + translate("Combat", "Act with another creature"))
        return metrics.horizontalAdvance(who_name(who)) < left

    def _show_acts(self, actor: Actor, room: int) -> None:
        set_by_hand = len(self._setup.circumstances.model_dump(exclude_defaults=True))
        name = translate("Combat", "Circumstances") + (f" ({set_by_hand})" if set_by_hand else "")
        around = [Choice(name, self._edit_circumstances, key=acts.AROUND)] if actor.numbers.awake else []
        own, common = self.rows
        self.unplayed.show_numbers(self._desk.numbers(actor.who))
        versions = ([*choices, *around] for choices in acts.own_rows(actor))
        common.show_fitting([acts.common_row(actor)], room)
        notes = self.unplayed.least_width()
        own.show_fitting(versions, room if common.needed_width() + notes <= room else room - notes)
        shorter = min(self.rows, key=FittedRow.needed_width)
        self.unplayed.spread(room - shorter.needed_width())
        if self._lines[shorter].indexOf(self.unplayed) < 0:
            self._lines[common if shorter is own else own].removeWidget(self.unplayed)
            self._lines[shorter].addWidget(self.unplayed)

    def _show_fallen(self, numbers: Numbers) -> None:
        """With no buttons the bar keeps its height, or the grid would jump."""
        self.setMinimumHeight(0 if numbers.awake else max(self.height(), self.minimumHeight()))
        self.fallen.setVisible(not numbers.can_act)
        if not numbers.can_act:
            stopper = numbers.profile.stopped_by
            state = effect_name(stopper) if stopper and numbers.awake else life_name(numbers.life)
            self.fallen.setText(translate("Combat", "{state}: cannot act").format(state=state))

    def press(self, key: str) -> None:
        """The button that shows this key, if there is one."""
        holder = next((row for row in self.rows if row.button_of(key)), None)
        if self.actor and holder:
            holder.press(key)

    def acts_of(self, who: str) -> list[Choice]:
        """For the menu of a creature's row."""
        return acts.row_menu(self._bystander(who))

    def seize_opportunity(self) -> None:
        """By the creature acting out of turn, or else by the one last selected."""
        who = self._stand_in or next(reversed(self._desk.selection), None)
        for choice in attacks.opportunity(self._bystander(who)) if who else ():
            if choice.run:
                choice.run()

    def actor_now(self) -> Actor | None:
        return self._bystander(self.actor) if self.actor else None

    def _bystander(self, who: str) -> Actor:
        return Actor(
            self._desk, who, self._aim, self.name, self._setup if who == self.actor else AttackSetup()
        )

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
            self._setup, self._drawn = AttackSetup(), None
            for box in self.stances.values():
                box.setChecked(False)

    def _ticked(self) -> tuple[Stance, ...]:
        return tuple(stance for stance, box in self.stances.items() if box.isChecked())

    def _show_stances(self, numbers: Numbers) -> None:
        step = numbers.option_step
        melee = next((weapon for weapon in numbers.weapons if not weapon.ranged), None)
        gains = numbers.power_attack_damage(melee.id) if melee else 0, step
        for (stance, box), gain in zip(self.stances.items(), gains, strict=True):
            self._trades[stance] = f"{signed(-step)}/{signed(gain)}"
            whole = f"{effect_name(stance)} {self._trades[stance]}"
            box.setAccessibleName(whole)
            set_tooltip(box, f"{whole} ({acts.POWER_ATTACK})" if stance == "power_attack" else whole)
            # Once taken, it lasts until the creature's next turn.
            taken = stance in numbers.profile.has
            box.setChecked(taken or box.isChecked())
            box.setEnabled(numbers.awake and not taken)

    def _pick_actor(self) -> None:
        campaign = self._desk.campaign
        lineup = [campaign.creatures[slot.creature].who for slot in campaign.fight.order if slot.creature]
        choices = [
            Choice(who_name(who), partial(self._act_with, who.id), checked=who.id == self.actor)
            for who in lineup
        ]
        if choices:
            open_menu(self.name, choices)

    def _act_with(self, who: str) -> None:
        self._stand_in = who
        self.refresh()

    def _edit_circumstances(self) -> None:
        anchor = self.rows[0].button_of(acts.AROUND) or self.name
        if actor := self.actor_now():
            CircumstancesPopover(anchor, actor, self._set_circumstances).popup()

    def _set_circumstances(self, circumstances: Circumstances) -> None:
        self._setup.circumstances = circumstances
        self.refresh()
