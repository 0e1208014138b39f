"""The left panel: the round, the order, and the ways into the fight."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from limiar.model.commands import EndFight, NextTurn, RollInitiative, StartFight
from limiar.text.language import translate
from limiar.text.names import who_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.choices import Choice, open_menu
from limiar.ui.kit.keys import NEXT_KEY
from limiar.ui.kit.labels import ElidedLabel, divider, label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.theme.theme import set_role
from limiar.ui.parts.inspector.traits import Traits
from limiar.ui.parts.short_names import fitted_name
from limiar.ui.parts.zones import ZoneList
from limiar.ui.workspaces.combat.acts import SUGGEST
from limiar.ui.workspaces.combat.add_field import AddField
from limiar.ui.workspaces.combat.creature_list import reaction_choices
from limiar.ui.workspaces.combat.order import OrderView
from limiar.ui.workspaces.combat.order_delegate import ROW_HEIGHT
from limiar.ui.workspaces.combat.roster import Roster

_NAME_WIDTH = 64
_LEAST_NOTES, _MOST_NOTES, _DROP_ROOM = 70, 360, 20


class TurnPanel(QWidget):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self.round = label(role="title", wrap=True)
        self.next = button("", "primary", key_hint=NEXT_KEY)
        self.next.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.next.clicked.connect(self.advance)
        self.more = tool_button("more", translate("Combat", "Fight menu"))
        self.more.clicked.connect(self._open_menu)
        self.initiative = button(translate("Combat", "Roll initiative"), icon="dice")
        self.initiative.clicked.connect(self._roll_initiative)
        self.suggest = button(translate("Combat", "Suggest this turn"), key_hint=SUGGEST)
        self.suggest.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.make_party = button(translate("Combat", "Make the party"), "primary", "plus")
        self.make_party.clicked.connect(self._make_party)
        self.order = OrderView(desk)
        self.roster = Roster(desk)
        self.zones = ZoneList(desk)
        self.notes = Traits(acts=True)
        self._notes_title = ElidedLabel(role="heading")
        self._notes_pane = QWidget()
        self._noted = False
        self.add = AddField(desk)
        self.add_hidden = tool_button("hidden", translate("Combat", "Add them hidden from the players"))
        self.add_hidden.setCheckable(True)
        self.add_hidden.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.add_hidden.toggled.connect(partial(setattr, self.add, "adds_hidden"))
        set_role(self, "panel")
        self.setFocusProxy(self.order)
        self._lay_out()
        self._notes_pane.hide()
        self._refit = QTimer(self, singleShot=True, interval=0)  # once the layout has settled
        self._refit.timeout.connect(self._fit_notes)
        self.order.installEventFilter(self)

    def _lay_out(self) -> None:
        heading = hbox((self.round, 1), self.next, self.more, spacing=2)
        top = vbox(heading, vbox(self.make_party, margins=(0, 0, 9, 0)), spacing=12, margins=(13, 12, 4, 12))
        bottom = vbox(self.zones, self.suggest, self.initiative, spacing=6, margins=(13, 8, 13, 12))
        adding = hbox(self.add, self.add_hidden)
        bottom.addLayout(adding)
        notes = vbox(self._notes_title, (self.notes, 1), spacing=4, margins=(13, 6, 4, 4))
        vbox(divider(), (notes, 1), on=self._notes_pane, spacing=0)
        vbox(top, divider(), (self.order, 1), self._notes_pane, self.roster, bottom, on=self, spacing=0)

    def refresh(self) -> None:
        fight = self._desk.campaign.fight
        set_role(
            self.round, "strong" if fight.interrupted or (fight.started and not fight.round) else "title"
        )
        if fight.started:
            numbered = translate("Combat", "Round {number}").format(number=fight.round)
            self.round.setText(numbered if fight.round else translate("Combat", "Surprise round"))
            self.next.set_text(self._next_step())
        else:
            self.round.setText(translate("Combat", "Setup"))
            self.next.set_text(translate("Combat", "Start fight"))
        self.next.setVisible(bool(self._desk.campaign.creatures))
        self.make_party.setVisible(not self._desk.campaign.creatures)
        self.initiative.setVisible(any(slot.initiative is None for slot in fight.lineup))
        active = self._desk.campaign.creatures.get(fight.active or "")
        self.suggest.setVisible(active is not None and active.sheet.role != "pc")
        self.suggest.setEnabled(self._desk.table.question is None)
        self.order.refresh()
        self.roster.refresh()
        self.zones.refresh()

    def show_notes(self, who: str | None) -> None:
        """Those of whoever acts, which so stay in sight while a target is selected."""
        numbers = self._desk.numbers(who) if who else None
        self._noted = bool(numbers and (numbers.sheet.features_and_powers or numbers.sheet.notes))
        if numbers and self._noted:
            self._notes_title.setText(who_name(numbers.creature.who))
            self.notes.show_numbers(numbers)
        self._fit_notes()

    def _fit_notes(self) -> None:
        """They take only the room that the order does not need."""
        pane, needed = self._notes_pane, len(self.order.order.rows) * ROW_HEIGHT
        shared = self.order.height() + (0 if pane.isHidden() else pane.height())
        spare = shared - needed - _DROP_ROOM if self._noted else 0
        pane.setVisible(spare >= _LEAST_NOTES)
        if spare >= _LEAST_NOTES:
            pane.setFixedHeight(min(spare, _MOST_NOTES))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._refit.start()
        return False

    def _next_step(self) -> str:
        campaign = self._desk.campaign
        for paused in reversed(campaign.fight.interrupted):
            if paused.active and paused.active in campaign.fight.combatants:
                short = fitted_name(
                    campaign.creatures[paused.active].who, self.next.fontMetrics(), _NAME_WIDTH
                )
                return translate("Combat", "Resume {name}").format(name=short)
        return translate("Combat", "Next turn")

    def advance(self) -> None:
        desk = self._desk
        started = desk.campaign.fight.started
        if desk.submit(NextTurn(skip_fallen=True) if started else StartFight()):
            # Keys act on the selection, so only a likely target stays in it.
            creatures, active = desk.campaign.creatures, desk.campaign.fight.active
            kept = (who for who in desk.selection if started and desk.numbers(who).awake)
            desk.select(who for who in kept if active and creatures[who].side != creatures[active].side)

    def _make_party(self) -> None:
        self._desk.navigation.sheet_wanted.emit("")  # nobody's: Sheets opens on its ways to make one

    def _roll_initiative(self) -> None:
        self.order.setFocus()
        self._desk.submit(RollInitiative())

    def _forecast(self) -> None:
        self._desk.navigation.forecast_wanted.emit(self, None)

    def _open_menu(self) -> None:
        open_menu(self.more, self.menu())

    def menu(self) -> list[Choice]:
        desk, fight = self._desk, self._desk.campaign.fight
        everyone = tuple(fight.combatants)
        choices = [
            Choice(
                translate("Combat", "Roll everyone's initiative"),
                partial(desk.submit, RollInitiative(targets=everyone)),
            ),
            Choice(translate("Combat", "Everyone's reactions"), menu=reaction_choices(desk, everyone)),
            Choice(translate("Combat", "Forecast this fight"), self._forecast),
        ]
        ending = Choice(translate("Combat", "End the fight"), partial(desk.submit, EndFight()))
        return [*choices, ending] if fight.started else [*self._openings(), *choices]

    def _openings(self) -> list[Choice]:
        desk, campaign = self._desk, self._desk.campaign
        creatures = [campaign.creatures[who] for who in campaign.fight.combatants]
        party, foes = ([one.id for one in creatures if one.side == side] for side in ("party", "foes"))
        selected = [one.id for one in creatures if one.id in desk.selection]
        ambushes = {
            translate("Combat", "Surprise round: the party is unaware"): party,
            translate("Combat", "Surprise round: the foes are unaware"): foes,
            translate("Combat", "Surprise round: those selected are unaware"): selected,
        }
        starts = {text: StartFight(unaware=tuple(unaware)) for text, unaware in ambushes.items() if unaware}
        starts[translate("Combat", "Start with nobody surprised")] = StartFight(flat_footed=False)
        return [Choice(text, partial(desk.submit, start)) for text, start in starts.items()]
