"""Preparing on one screen: today's spells in their slots, beside all that is on offer."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from limiar.content import spellbook
from limiar.content.building.classes import Conversion
from limiar.content.spell_slots import as_caster, slot_levels
from limiar.model.powers import Power
from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import translate
from limiar.text.names import who_name
from limiar.text.summaries.spell_cells import by_level
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button
from limiar.ui.kit.choices import open_menu
from limiar.ui.kit.forms.field import NAME_LENGTH, Field
from limiar.ui.kit.forms.inputs import ComboBox, pick
from limiar.ui.kit.keys import bind, is_enter, is_key_press, key_text
from limiar.ui.kit.labels import ElidedLabel, label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.rule_links import rule_link
from limiar.ui.workspaces.sheets.forms.binding import edit_sheet
from limiar.ui.workspaces.sheets.forms.listing import EntryList, Row
from limiar.ui.workspaces.sheets.spells import finding
from limiar.ui.workspaces.sheets.spells.rows import heading, metamagic_choices
from limiar.ui.workspaces.sheets.spells.shelf import Shelf


class Preparing(QWidget):
    closed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._who = desk, ""
        buttons = {
            "plus": translate("Spells", "Prepare one more (+)"),
            "minus": translate("Spells", "Take one back (−)"),
            "more": translate("Spells", "Prepare with metamagic (Enter)"),
            "token-cleric": translate("Spells", "Prepare in the domain or school slot (Shift+Enter)"),
        }
        keys = {"+": "plus", "-": "minus", "Del": "minus", "Shift+Enter": "token-cleric"}
        self.today = EntryList(translate("Spells", "Prepared today"), buttons, {**keys, "Enter": "more"})
        nothing = translate("Spells", "Search for a spell, and Enter prepares it.")
        self.offer = EntryList(translate("Spells", "On offer"), buttons, {**keys, "Enter": "plus"}, nothing)
        self.search = Field(translate("Spells", "Search, and Enter prepares one"))
        self.search.setMaxLength(NAME_LENGTH)
        kinds: list[tuple[Conversion | None, str]] = [
            (None, translate("Spells", "No spontaneous spells")),
            ("cure", translate("Spells", "Spontaneous cures")),
            ("inflict", translate("Spells", "Spontaneous inflictions")),
            ("summon", translate("Spells", "Spontaneous summons")),
        ]
        self._converts = ComboBox(translate("Spells", "In place of a prepared spell, it casts"), kinds)
        self._title, self._advice = ElidedLabel(role="title"), label(role="muted", wrap=True)
        self._next = button("", icon="chevron-right")
        self._lay_out()
        self._next.clicked.connect(lambda: desk.navigation.preparing_wanted.emit(self._next_caster()))
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._find)
        self.today.chosen.connect(self._act)
        self.offer.chosen.connect(lambda row, pressed: self._act(row, pressed or "plus"))
        self._converts.activated.connect(self._convert)
        bind(self, self.closed.emit, "Esc")

    def _lay_out(self) -> None:
        done = button(translate("Spells", "Done"), "primary", key_hint=key_text("Esc"))
        done.clicked.connect(self.closed)
        self._converts.setFixedHeight(self.search.sizeHint().height())
        halves = (
            vbox(label(view.accessibleName(), "heading"), above, (view, 1), spacing=6)
            for view, above in ((self.today, self._converts), (self.offer, self.search))
        )
        top = hbox(
            (self._title, 1), rule_link("preparing", translate("Spells", "Prepare spells")), self._next, done
        )
        lists = hbox(*((half, 1) for half in halves), spacing=16)
        vbox(top, self._advice, (lists, 1), on=self, spacing=8, margins=(18, 14, 18, 14))
        self.setFocusProxy(self.search)

    def show_creature(self, who: str) -> None:
        """Also how it is brought up to date."""
        arriving, self._who = who != self._who, who
        numbers = self._desk.numbers(who)
        name = who_name(numbers.creature.who)
        self._title.setText(translate("Spells", "{who} prepares spells").format(who=name))
        self._advice.setText(
            translate(
                "Spells", "Click a spell on offer to prepare it. The list stays as it is from day to day."
            )
            if any(numbers.sheet.spell_slots)
            else translate("Spells", "No slots are typed on this sheet, so none are counted.")
        )
        self._next.set_text(who_name(self._desk.campaign.creatures[self._next_caster()].who))
        self._next.setVisible(self._next_caster() != who)
        pick(self._converts, spellbook.conversion(numbers.sheet))
        self.today.show_rows(_today(numbers.sheet), numbers)
        if arriving:
            self.search.clear()
        self._list_offers(numbers)

    def _next_caster(self) -> str:
        """Of its side, so that a whole party prepares after one rest."""
        creatures = self._desk.campaign.creatures
        own = creatures[self._who]
        allies = (one for one in creatures.values() if one.side == own.side and not one.dead)
        casters = [one.id for one in allies if any(power.is_prepared for power in one.sheet.powers)]
        later = casters[casters.index(own.id) + 1 :] if own.id in casters else []
        return (*later, *casters, own.id)[0]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not is_key_press(event):
            return False
        if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up) or is_enter(event):
            self.offer.keyPressEvent(event)
            self.search.selectAll()
            return True
        return False

    def _find(self) -> None:
        if self._who in self._desk.campaign.creatures:
            self._list_offers(self._desk.numbers(self._who))
            self.offer.mark(next((row.key for row in self.offer.entries.rows if row.power), None))

    def _list_offers(self, numbers: Numbers) -> None:
        sheet, query = numbers.sheet, self.search.text().strip()
        rows: list[Row] = []
        if query:
            own = [one for one in sheet.powers if one.is_prepared and not one.metamagic]
            found = (
                each.value
                for each in finding.offers(query, sheet, self._desk.service(Shelf).spells().values())
            )
            spells = [
                *(one for one in own if finding.matches(query, one.name)),
                *(one for one in found if one.spell_level is not None),
            ]
            rows = list({(row := _offered(one, sheet)).key: row for one in spells}.values())
        for level, same in () if query else by_level(enumerate(spellbook.on_offer(sheet))).items():
            rows += [heading(level), *(_offered(power, sheet) for _, power in same)]
        self.offer.show_rows(rows, numbers)

    def _act(self, row: Row, pressed: str) -> None:
        power, numbers = row.power, self._desk.numbers(self._who)
        if power and pressed == "more":
            if choices := metamagic_choices(power, numbers, self._prepare):
                corner = self.today.visualRect(self.today.currentIndex()).bottomRight()
                open_menu(self.today, choices, self.today.viewport().mapToGlobal(corner))
        elif power and pressed:
            self._prepare(
                power.but(casting="domain") if pressed == "token-cleric" else power,
                -1 if pressed == "minus" else 1,
            )

    def _prepare(self, power: Power, more: int = 1) -> None:
        self._edit(spellbook.prepared(self._desk.numbers(self._who).sheet, power, more))
        self.today.mark(spellbook.place_of(self._desk.numbers(self._who).sheet, power))

    def _convert(self) -> None:
        self._edit(spellbook.converting(self._desk.numbers(self._who).sheet, self._converts.currentData()))

    def _edit(self, sheet: Sheet) -> None:
        if sheet != (numbers := self._desk.numbers(self._who)).sheet:
            self._desk.submit(edit_sheet(numbers, sheet))


def _today(sheet: Sheet) -> Iterator[Row]:
    levels = by_level((n, one) for n, one in enumerate(sheet.powers) if one.is_prepared and one.daily_uses)
    for level in sorted({*slot_levels(sheet), *(level for level in levels if level is not None)}):
        yield heading(level, sheet)
        for place, power in levels.get(level, ()):
            yield Row(place, power, f"×{power.daily_uses}", buttons=("more", "plus", "minus"))


def _offered(power: Power, sheet: Sheet) -> Row:
    """As the sheet has it, if it does."""
    power = power if power.is_prepared else power.but(casting="prepared")
    place = spellbook.place_of(sheet, power)
    power = power if place is None else sheet.powers[place]
    either = as_caster(sheet, power.caster).domain_slots and power.spell_level
    buttons = ("plus", "token-cleric") if either else ("plus",)
    return Row(power.uses_key, power, f"×{power.daily_uses}" if power.daily_uses else "", buttons=buttons)
