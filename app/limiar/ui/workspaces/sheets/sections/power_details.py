"""Every field of a spell or ability, opened under its line."""

from typing import Any

from PySide6.QtWidgets import QWidget

from limiar.model.base import Frozen
from limiar.model.items import DamageDice
from limiar.model.payloads import EffectSpec, SavingThrow
from limiar.model.powers import Area
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.language import translate
from limiar.ui.kit.forms.paths import Shape, shape_of
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.workspaces.sheets.forms import effect_fields
from limiar.ui.workspaces.sheets.forms.binding import Binding
from limiar.ui.workspaces.sheets.forms.boxes import Cell, card, grid
from limiar.ui.workspaces.sheets.forms.form import Builder, Form
from limiar.ui.workspaces.sheets.sections.item_details import damage_dice


def power_details(form: Form) -> QWidget:
    field = form.field
    touches = {"melee": names.suit_name("melee"), "ranged": names.suit_name("ranged")}
    use: list[Cell] = [
        field(translate("Powers", "Spell level"), "spell_level"),
        (field(translate("Powers", "Action"), "cost", names.cost_name), 2),
        (field(translate("Powers", "Components"), "components", names.component_name), 2),
        field(translate("Sheets", "Uses a day"), "daily_uses"),
        (field(translate("Sheets", "Touch attack"), "touch", touches.__getitem__), 2),
        (field(translate("Powers", "Area"), _kind(form, "area", Area(), "shape"), names.shape_name), 2),
        (
            _part(
                form, "area", Area, lambda area: area.field(translate("Powers", "Size of the area"), "feet")
            ),
            2,
        ),
    ]
    save = _kind(form, "save", SavingThrow(save="ref"), "save")
    saving: list[Cell] = [
        (field(translate("Powers", "Saving throw"), save, names.save_name), 2),
        (_part(form, "save", SavingThrow, _save), 4),
    ]
    gifts: list[Cell] = [
        (field(translate("Powers", "Healing"), "healing"), 2),
        (field(translate("Powers", "It heals with"), "energy", names.damage_name), 2),
        (field(translate("Powers", "Temporary hit points"), "temporary_hp"), 2),
        (field(translate("Powers", "Descriptors"), "descriptors", names.descriptor_name), 4),
        (field(translate("Powers", "Its damage counts as"), "counts_as", names.bypass_name), 2),
    ]
    effect = form.bind("effect")
    has_effect = Binding(
        Shape("flag"),
        lambda n: effect.read(n) is not None,
        lambda n, wanted: effect.command(n, EffectSpec(what="shaken") if wanted else None),
    )
    flags = (
        field(translate("Powers", "The healer pays the surge"), "healer_pays"),
        field(translate("Powers", "Spell resistance applies"), "resistible"),
        field(translate("Sheets", "Nonlethal"), "nonlethal"),
        field(translate("Powers", "It also works on objects"), "works_on_objects"),
        field(translate("Powers", "It gives a condition or an effect"), has_effect),
    )
    return card(
        grid([*use, *saving]),
        form.listing(
            "damage", damage_dice, translate("Powers", "Add damage"), DamageDice(dice="1d6", type="fire")
        ),
        grid(gifts),
        grid(flags, 2),
        form.when(has_effect.read, effect_fields.effect),
        form.prose(translate("Sheets", "Description"), "text", 2),
    )


def _kind(form: Form, field: str, blank: Frozen, key: str) -> Binding:
    """The choice that leads an optional part. Choosing nothing takes the part away."""
    part = form.bind(field)

    def command(numbers: Numbers, choice: str | None) -> Any:
        return part.command(numbers, choice and (part.read(numbers) or blank).but(**{key: choice}))

    shape = shape_of(type(blank), key)._replace(optional=True)
    return Binding(shape, lambda numbers: getattr(part.read(numbers), key, None), command)


def _part(form: Form, field: str, model: type[Frozen], build: Builder) -> QWidget:
    return VBox(form.when(form.bind(field).read, build, Form(form.subject, model, (*form.path, field))))


def _save(form: Form) -> QWidget:
    dc = form.field(translate("Powers", "Fixed DC"), "dc")
    return HBox(
        (grid([(dc, 2), (form.field(translate("Powers", "Half damage on a save"), "half"), 3)], 5), 1)
    )
