"""Every field of an item, opened under its line."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from limiar.content.catalogue import catalogue
from limiar.model.items import Armor, Gear, Weapon
from limiar.rules.stats.gear import is_held_weapon
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.figures import NOTHING
from limiar.text.language import say, translate
from limiar.ui.kit.forms.boxes import Cell, grid
from limiar.ui.kit.forms.paths import Shape
from limiar.ui.kit.forms.source import Binding
from limiar.ui.kit.layouts import VBox
from limiar.ui.parts.abilities.keys import weapons_named
from limiar.ui.workspaces.sheets.forms.binding import SheetForm
from limiar.ui.workspaces.sheets.sections.item_magic import magic, more_dice


def item_details(form: SheetForm) -> QWidget:
    field = form.field
    own = _weapon(form) if form.model is Weapon else _tool(form) if form.model is Gear else _protection(form)
    shared = [
        field(names.bonus_type_name("enhancement"), "enhancement"),
        field(translate("Sheets", "Hardness"), "hardness"),
        field(translate("Sheets", "Base hp"), "max_hp"),
        field(translate("Sheets", "Quantity"), "quantity"),
        field(translate("Sheets", "Weight of one"), "weight"),
    ]
    details = VBox(grid(own), grid(shared))
    if form.model is Weapon:
        details.box.addWidget(
            form.folded(translate("Sheets", "Range, qualities and extra dice"), _more_weapon)
        )
    details.box.addWidget(magic(form))
    return details


def _weapon(form: SheetForm) -> list[Cell]:
    field = form.field
    return [
        field(translate("Sheets", "Base dice"), "dice"),
        (field(translate("Sheets", "Damage types"), "damage_types", names.damage_name), 2),
        field(translate("Sheets", "Threatens from"), "threat"),
        field(translate("Sheets", "Multiplier"), "multiplier"),
        field(translate("Sheets", "Heft"), "heft", names.heft_name),
    ]


def _more_weapon(form: SheetForm) -> QWidget:
    field = form.field
    roles = {"primary": translate("Sheets", "Primary"), "secondary": translate("Sheets", "Secondary")}
    strengths = {
        "penalty": translate("Sheets", "Penalty only"),
        "full": translate("Sheets", "Bonus or penalty"),
        "none": translate("Sheets", "Does not count"),
    }
    cells: list[Cell] = [
        field(names.suit_name("natural"), "natural", roles.__getitem__),
        field(translate("Sheets", "Limb"), "limb", names.limb_name),
        field(translate("Sheets", "How many"), "count"),
        field(translate("Sheets", "Reach"), "reach"),
        field(translate("Sheets", "Range increment"), "range"),
        field(translate("Sheets", "Ammunition"), "ammunition", options=_ammunition),
        field(translate("Sheets", "Attacks with"), "attack_ability", names.ability_name),
        (field(translate("Sheets", "Strength on a shot"), "strength", strengths.__getitem__), 2),
        (field(translate("Sheets", "Made for a Strength bonus of"), "pull"), 2),
        field(translate("Sheets", "Thrown away"), "thrown_away"),
        field(translate("Sheets", "Attack adjustment"), "attack_adjustment"),
        field(translate("Sheets", "Damage adjustment"), "damage_adjustment"),
        (field(translate("Sheets", "Material and alignment"), "counts_as", names.bypass_name), 2),
        (_kinds(form), 2),
        field(translate("Sheets", "Dice on a charge"), "charge_dice"),
        (field(translate("Sheets", "Blows of a full attack, such as 0/0/-5"), _routine(form)), 3),
        (field(translate("Sheets", "Strikes along with"), "joins", options=_held), 2),
    ]
    flags = [
        field(translate("Sheets", "Parry quality"), "parry"),
        field(names.suit_name("ranged"), "ranged"),
        field(translate("Sheets", "Thrown"), "thrown"),
        field(translate("Sheets", "Threatens squares"), "threatens"),
        field(translate("Sheets", "Takes Weapon Finesse"), "finesse"),
        field(translate("Sheets", "Touch attack"), "touch"),
        field(translate("Sheets", "Nonlethal"), "nonlethal"),
        field(translate("Sheets", "Hits with no roll"), "automatic"),
        field(translate("Sheets", "Only as a rake"), "rake"),
        field(translate("Sheets", "Unarmed"), "unarmed"),
        field(translate("Sheets", "Masterwork"), "masterwork"),
        field(translate("Sheets", "Keen weapon"), "keen"),
        field(translate("Sheets", "Ghost touch"), "ghost_touch"),
    ]
    return VBox(grid(cells), grid(flags, 3), more_dice(form))


def _kinds(form: SheetForm) -> QWidget:
    def options(numbers: Numbers) -> list[tuple[Any, str]]:
        return [(None, translate("Sheets", "What its name says")), *weapons_named(form.value(numbers).kinds)]

    kinds = form.bind("kinds")._replace(shape=Shape("choices"))
    return form.field(translate("Sheets", "For feats, counts as"), kinds, options=options)


def _routine(form: SheetForm) -> Binding[Numbers]:
    """Typed as a stat block prints it."""
    return form.bind("routine")._replace(shape=Shape("wholes", least=-99, most=99))


def _held(numbers: Numbers) -> list[tuple[Any, str]]:
    weapons = (w for w in numbers.sheet.weapons if is_held_weapon(w) and not w.ranged)
    return [(None, NOTHING), *((weapon.id, say(weapon.name)) for weapon in weapons)]


def _ammunition(numbers: Numbers) -> list[tuple[Any, str]]:
    """A thrown spear uses up the one that stabs."""
    none, *weapons = _held(numbers)
    return [
        none,
        *((item.id, say(item.name)) for item in numbers.sheet.items if item.kind == "gear"),
        *weapons,
    ]


def _protection(form: SheetForm) -> list[Cell]:
    cells: list[Cell] = [
        form.field(translate("Sheets", "Armor value"), "value"),
        form.field(translate("Sheets", "Max Dex"), "max_dex"),
        form.field(translate("Sheets", "Check penalty"), "check_penalty"),
        form.field(translate("Sheets", "Spell failure (%)"), "spell_failure"),
    ]
    if form.model is Armor:
        cells.append(form.field(translate("Sheets", "Its own AC"), "listed_ac"))
        cells.append(form.field(translate("Sheets", "Its own DR"), "listed_dr"))
        cells.append(form.field(translate("Sheets", "Slows as"), "slows", names.burden_name))
    return cells


def _powers(form: SheetForm, numbers: Numbers) -> list[tuple[Any, str]]:
    known = {one.power: say(one.name) for one in catalogue()["gear"] if one.kind == "gear" and one.power}
    held = form.value(numbers).power
    return list({held: held, "": NOTHING, **known}.items())


def _tool(form: SheetForm) -> list[Cell]:
    return [
        (form.field(translate("Sheets", "Tool for"), "skill", names.skill_name), 2),
        (form.field(translate("Sheets", "Works as"), "power", options=partial(_powers, form)), 2),
        form.field(translate("Sheets", "Charges"), "charges"),
        form.field(translate("Sheets", "Charges a day"), "daily_charges"),
        form.field(translate("Sheets", "Metamagic rod"), "metamagic", names.metamagic_name),
        form.field(translate("Sheets", "Up to spell level"), "highest_spell"),
        form.field(translate("Sheets", "Weight that it holds"), "holds"),
        VBox(form.field(translate("Sheets", "Vehicle"), "vehicle"), margins=(6, 0, 0, 6)),
        form.field(translate("Sheets", "Rounds that it burns"), "burns"),
        form.field(translate("Sheets", "Rounds burnt"), "burnt"),
        (VBox(form.field(translate("Sheets", "Can be refilled"), "refilled"), margins=(6, 0, 0, 6)), 2),
    ]
