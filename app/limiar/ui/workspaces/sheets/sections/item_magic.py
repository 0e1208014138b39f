"""What makes an item magical: what it grants, the foes that it is the bane of, and the spell in it."""

from functools import partial
from typing import Any, get_args

from PySide6.QtWidgets import QWidget

from limiar.content import spells
from limiar.content.items.vessels import NEW_WAND, filled, stored
from limiar.model.base import Frozen
from limiar.model.breakdown import Modifier
from limiar.model.commands import Command
from limiar.model.items import Bane, DamageDice, Gear, Gifts, Missile, StoredSpell
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import ALIGNMENTS, CreatureType, DamageType
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.language import by_name, say, translate
from limiar.text.summaries.keys import subtypes
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.boxes import Flow, caption, grid, narrow
from limiar.ui.kit.forms.paths import read, shape_of
from limiar.ui.kit.forms.source import Binding
from limiar.ui.kit.forms.tab_order import focus_first_field
from limiar.ui.kit.labels import ElidedLabel
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.parts.abilities.fields import entry
from limiar.ui.parts.abilities.keys import kind_choices
from limiar.ui.parts.abilities.models import blank
from limiar.ui.workspaces.sheets.forms.binding import Builder, SheetForm, edit_sheet

_FIRST_SPELL = "cure_light_wounds"


def magic(form: SheetForm) -> QWidget:
    """Each part that it has, and a button for each that it could."""
    grants = translate("Sheets", "What it grants while in use")
    parts = [_optional(form, "gifts", grants, Gifts(), _gifts)]
    if form.model is Gear:
        spell = stored("potion", _FIRST_SPELL)
        parts.append(_optional(form, "spell", translate("Sheets", "The spell that it holds"), spell, _spell))
        parts.append(_optional(form, "missile", translate("Sheets", "As ammunition"), Missile(), _missile))
    return VBox(*(part for part, _ in parts), Flow(*(adder for _, adder in parts)))


def _optional(
    form: SheetForm, field: str, title: str, first: Frozen, build: Builder
) -> tuple[QWidget, QWidget]:
    def titled(inner: SheetForm) -> QWidget:
        remove = inner.remover(translate("Abilities", "Remove: {part}").format(part=title))
        return VBox(HBox((ElidedLabel(title, "strong"), 1), remove), build(inner), spacing=2)

    def add() -> None:
        form.subject.finishing.emit()
        form.subject.set(bound, first)
        focus_first_field(part)

    bound, adder = form.bind(field), button(title, "flat", "plus")
    part = form.part(bound.read, titled, form.within(type(first), field))
    form.watch(lambda numbers: adder.setVisible(bound.read(numbers) is None))
    adder.clicked.connect(add)
    return part, adder


def _gifts(form: SheetForm) -> QWidget:
    cells = [
        form.field(names.part_name("dr"), "reduction"),
        form.field(translate("Sheets", "Fortification (%)"), "fortification"),
        form.field(translate("Sheets", "Bonus of fists and natural weapons"), "fists"),
    ]

    def resistances(inner: SheetForm) -> QWidget:
        kinds = get_args(DamageType)[:-1]
        return grid([inner.field(names.damage_name(kind), _resistance(inner, kind)) for kind in kinds])

    return VBox(
        form.listing("modifiers", entry, translate("Editor", "Add a modifier"), blank(Modifier)),
        grid(cells, 3),
        *form.fold(
            translate("Sheets", "Resistance to each kind of damage"),
            resistances,
            starts_open=lambda numbers: form.value(numbers).resistances,
        ),
        spacing=4,
    )


def _resistance(form: SheetForm, kind: DamageType) -> Binding[Numbers]:
    every = form.bind("resistances")

    def command(numbers: Numbers, amount: int) -> Any:
        others = [pair for pair in every.read(numbers) if pair[0] != kind]
        return every.command(numbers, (*others, *[(kind, amount)] * bool(amount)))

    return Binding(
        shape_of(Sheet, "resistances"),
        lambda numbers: max((amount for one, amount in every.read(numbers) if one == kind), default=0),
        command,
    )


def _spell(form: SheetForm) -> QWidget:
    known = by_name((key, say(one.name)) for key, one in spells.listings().items())

    def options(numbers: Numbers) -> list[tuple[Any, str]]:
        key = form.value(numbers).key
        return known if key in spells.listings() else [(key, key.replace("_", " ")), *known]

    def bind(field: str) -> Binding[Numbers]:
        def command(numbers: Numbers, value: object) -> Command:
            item: Gear = read(form.subject.root(numbers), form.path[:-1])
            spell = form.value(numbers).edited(**{field: value})
            return edit_sheet(numbers, numbers.sheet.with_item(_holding(item, spell)))

        return form.bind(field)._replace(command=command)

    return grid(
        [
            (form.field(translate("Sheets", "Kind of item"), bind("vessel"), names.vessel_name), 2),
            (form.field(translate("Sheets", "Spell held"), bind("key"), options=options), 4),
            (form.field(names.part_name("caster_level"), bind("caster_level")), 2),
        ],
        8,
    )


def _holding(item: Gear, spell: StoredSpell) -> Gear:
    """Its name follows, unless the GM gave it one. So do a wand's charges, and the least caster level."""
    old, listed = item.spell or spell, spells.listings()
    if old.vessel != spell.vessel and "wand" in (old.vessel, spell.vessel):
        item = item.but(charges=item.charges or NEW_WAND if spell.vessel == "wand" else None)
    if old.key not in listed or spell.key not in listed:
        return item.but(spell=spell)
    if old.key != spell.key:
        kept = 0 if old == stored(old.vessel, old.key) else old.caster_level
        spell = spell.but(caster_level=max(kept, listed[spell.key].least_caster_level))
    was, now = (filled(one.vessel, one.key, one.caster_level).name for one in (old, spell))
    return item.but(spell=spell, name=now if item.name == was else item.name)


def _missile(form: SheetForm) -> QWidget:
    cells = [
        form.field(translate("Sheets", "Material and alignment"), "counts_as", names.bypass_name),
        form.field(translate("Sheets", "Damage adjustment"), "damage_adjustment"),
        form.field(translate("Sheets", "Masterwork"), "masterwork"),
        form.field(translate("Sheets", "Ghost touch"), "ghost_touch"),
    ]
    return VBox(grid(cells, 4), more_dice(form))


def more_dice(form: SheetForm) -> QWidget:
    """Of a weapon or of ammunition: on every hit, on a critical one, and against some foes."""
    dice, bane = blank(DamageDice), Bane(scope="foe:undead", extra=DamageDice(dice="2d6"), bonus=2)
    return VBox(
        form.listing("extra", _dice, translate("Sheets", "Add extra dice"), dice),
        form.listing("bursts", _dice, translate("Sheets", "Add dice for a critical hit"), dice),
        form.listing("banes", _bane, translate("Sheets", "Add dice against a kind of foe"), bane),
        spacing=2,
    )


def _dice(form: SheetForm) -> QWidget:
    return HBox(
        narrow(form.editor(translate("Sheets", "Dice"), "dice"), 90),
        narrow(form.editor(translate("Sheets", "Damage type"), "type", names.damage_name), 160),
        form.remover(translate("Sheets", "Remove these dice")),
        None,
    )


def _bane(form: SheetForm) -> QWidget:
    def of_dice(field: str) -> Binding[Numbers]:
        return form.within(DamageDice, "extra").bind(field)

    cells = [
        (form.field(translate("Sheets", "Against"), "scope", options=partial(_foes, form)), 3),
        (form.field(translate("Sheets", "Dice"), of_dice("dice")), 2),
        (form.field(translate("Sheets", "Damage type"), of_dice("type"), names.damage_name), 3),
        (form.field(translate("Sheets", "Added enhancement"), "bonus"), 3),
    ]
    return HBox(
        (grid(cells, 11), 1),
        VBox(caption(""), form.remover(translate("Sheets", "Remove these dice")), spacing=2),
    )


def _foes(form: SheetForm, numbers: Numbers) -> list[tuple[Any, str]]:
    held = form.value(numbers).scope
    kinds = kind_choices(ALIGNMENTS, get_args(CreatureType), subtypes(), held=(held.removeprefix("foe:"),))
    return [
        (key if key in ALIGNMENTS and held != f"foe:{key}" else f"foe:{key}", name) for key, name in kinds
    ]
