"""The gear list: what is carried, where it is and what state it is in."""

from typing import Any

from PySide6.QtWidgets import QWidget

from limiar.catalogue import equipped, fitted
from limiar.model.commands import Command
from limiar.model.items import Item, Weapon
from limiar.rules.gear import is_held_weapon, readied
from limiar.rules.numbers import Numbers
from limiar.rules.profile import item_hp, item_max_hp
from limiar.ui.sheets.binding import Binding, edit_sheet
from limiar.ui.sheets.boxes import column, narrow, row, section
from limiar.ui.sheets.form import Form
from limiar.ui.sheets.item_details import item_details
from limiar.ui.sheets.picker import Picker, item_summary
from limiar.ui.text import names
from limiar.ui.text.language import translate


def gear(form: Form) -> QWidget:
    rows, picker = form.rows("items", _item), Picker()

    def add(item: Item, stock: bool) -> None:
        form.subject.change(lambda sheet: equipped(sheet, fitted(item, sheet) if stock else item))

    picker.picked.connect(add)
    hint = translate("Sheets", "Catalogue items come in the creature's size.")
    return section(translate("Sheets", "Gear"), picker, rows, hint=hint)


def _item(form: Form) -> QWidget:
    opener, details = form.fold(translate("Sheets", "Details"), item_details, titled=False)
    left = form.editor(translate("Sheets", "Hit points left"), _hit_points(form))
    most = form.text(lambda n: translate("Sheets", "/{most} hp").format(most=item_max_hp(form.value(n))))
    hit_points = row(narrow(left, 44), narrow(most, 52), spacing=2)
    form.watch(lambda n: hit_points.setVisible(form.value(n).max_hp > 0))
    grip = column()
    if form.model is Weapon:
        grips = form.editor(translate("Sheets", "Grip"), _taking_hold(form, "grip"), names.grip_name)
        grip.box.addWidget(grips)
        form.watch(lambda n: grips.setVisible(is_held_weapon(w := form.value(n)) and w.heft != "two_handed"))
    line = row(
        (form.editor(translate("Sheets", "Name of the item"), "name"), 7),
        (form.text(lambda n: _state(n, form.value(n))), 4),
        narrow(grip, 128),
        narrow(
            form.editor(translate("Sheets", "Where it is"), _taking_hold(form, "place"), names.place_name),
            104,
        ),
        narrow(column(hit_points), 98),
        opener,
        form.remover(translate("Sheets", "Remove this item")),
        spacing=4,
    )
    return column(line, details, spacing=4)


def _state(numbers: Numbers, item: Item) -> str:
    summary = item_summary(item)
    if item.kind in ("armor", "shield"):
        ac, dr = numbers.protection(item)
        summary = translate("Sheets", "AC {ac}, DR {dr}").format(ac=ac, dr=dr)
    return f"{names.effect_name('broken')} · {summary}" if numbers.is_broken(item) else summary


def _taking_hold(form: Form, field: str) -> Binding:
    """An edit after which the item may need a hand that another weapon has."""

    def command(numbers: Numbers, value: object) -> Command:
        item = form.value(numbers).edited(**{field: value})
        sheet = numbers.sheet.with_item(item)
        return edit_sheet(numbers, readied(sheet, item) if item.place == "ready" else sheet)

    return form.bind(field)._replace(command=command)


def _hit_points(form: Form) -> Binding:
    damage = form.bind("damage")

    def most(numbers: Numbers) -> int:
        return item_max_hp(form.value(numbers))

    def command(numbers: Numbers, left: Any) -> Command:
        return damage.command(numbers, min(most(numbers) - left, damage.shape.most))

    return Binding(damage.shape, lambda numbers: item_hp(form.value(numbers)), command, most)
