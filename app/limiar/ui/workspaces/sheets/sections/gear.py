"""The gear list: what is carried, where it is and what state it is in."""

from collections.abc import Iterator
from functools import partial
from typing import Any, get_args

from PySide6.QtWidgets import QWidget

from limiar.content.items.vessels import power_of
from limiar.model.commands import Command, Repair, UsePower
from limiar.model.items import Bane, Gear, Gifts, Item, Weapon
from limiar.model.payloads import Reduction, Resistance
from limiar.model.sheet import Coin, Sheet
from limiar.rules.game.hands import held
from limiar.rules.stats.gear import grip, is_held_weapon, readied
from limiar.rules.stats.item_damage import item_hp, item_max_hp
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.attack_table import charges_text, extra_dice
from limiar.text.language import say, translate
from limiar.text.summaries.basics import dotted, reduction_text
from limiar.text.summaries.keys import kinds_text
from limiar.text.summaries.modifiers import modifier_text, resistance_text
from limiar.text.summaries.spell_cells import dc_text, effect_text
from limiar.text.units import weight_text
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.boxes import caption, card, grid, narrow, section
from limiar.ui.kit.forms.source import Binding
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.workspaces.sheets.adding.items import item_summary
from limiar.ui.workspaces.sheets.adding.offer import Offer
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, edit_sheet
from limiar.ui.workspaces.sheets.forms.listing import EntryList, Row
from limiar.ui.workspaces.sheets.forms.looks import fact
from limiar.ui.workspaces.sheets.sections.entries import Entries
from limiar.ui.workspaces.sheets.sections.item_details import item_details
from limiar.ui.workspaces.sheets.spells.detail import aim


class Inventory(Entries):
    def __init__(self, form: SheetForm) -> None:
        buttons, keys = {"spell": translate("Targets", "Use")}, {"Enter": "spell", "Del": "trash"}
        view = EntryList(names.part_name("gear"), buttons, keys)
        view.columns = (84, 76, 0)
        super().__init__(form, "items", view, _rows, _item)
        self._form = form

    def section(self) -> QWidget:
        form, hint = self._form, translate("Sheets", "The search above adds one. Click one to change it.")
        return section(self.list.accessibleName(), self, form.text(_hands), _purse(form), hint=hint)

    def press(self, row: Row, button: str) -> None:
        if button != "spell":
            super().press(row, button)
            return
        self.subject.finishing.emit()
        if not (self.picked and (numbers := self.entry.numbers)):
            return
        if _is_usable(item := self.picked.value(numbers)) and (power := power_of(item)):
            act = UsePower(who=numbers.creature.id, power=power, item=item.id)
            vessel = item.spell and item.spell.vessel
            if vessel == "potion" or (not vessel and power.range == 0):
                self.subject.play(act)
            else:
                aim(self.subject, act, self.list, provokes=vessel == "scroll")

    def follow(self, offer: Offer, before: Sheet) -> None:
        if (numbers := self.subject.numbers) and len(items := numbers.sheet.items) > len(before.items):
            self.show_added(len(items) - 1, unfinished=offer.unfinished)


def _is_usable(item: Item) -> bool:
    return item.kind == "gear" and item.is_usable


def _rows(numbers: Numbers) -> Iterator[Row]:
    for place, item in enumerate(numbers.sheet.items):
        buttons = ("spell",) * _is_usable(item)
        yield Row(place, None, flagged=item.place != "ready", buttons=buttons, words=partial(_cells, item))


def _cells(item: Item, numbers: Numbers) -> list[str]:
    left, most = item_hp(item), item_max_hp(item)
    worn = f"{left}" + translate("Sheets", "/{most} hp").format(most=most) if left < most else ""
    many = f"×{item.quantity}" * (item.quantity != 1)
    return [say(item.name), many, "", worn, names.place_name(item.place), _state(numbers, item)]


def load_text(numbers: Numbers) -> str:
    text = translate("Sheets", "{carried} of {most}")
    return text.format(carried=weight_text(numbers.carried), most=weight_text(numbers.maximum_load))


def _hands(numbers: Numbers) -> str:
    holding = {grip(item) if item.kind == "weapon" else "off": say(item.name) for item in held(numbers)}
    if "both" in holding:
        return translate("Sheets", "Both hands: {item}").format(item=holding["both"])
    free = translate("Sheets", "free")
    text = translate("Sheets", "Main hand: {main} · Off hand: {off}")
    return text.format(main=holding.get("main", free), off=holding.get("off", free))


def _purse(form: SheetForm) -> QWidget:
    coins = [(fact(form.editor(names.coin_name(c), form.bind("coins", c))), 2) for c in get_args(Coin)]
    title = translate("Sheets", "Load carried, of the maximum")
    load = form.text(load_text, "strong")
    load.setAccessibleName(title)
    load.setMinimumHeight(24)
    over = form.when(
        lambda n: n.overloaded,
        lambda _: label(translate("Sheets", "That is more than the maximum load."), "error"),
    )
    free = fact(form.editor(translate("Sheets", "Load that never slows it"), "free_load"))
    return VBox(grid([*coins, (VBox(caption(title), load, spacing=0), 4), (free, 4)], 16), over, spacing=2)


def _repair(form: SheetForm) -> QWidget:
    def mend() -> None:
        if numbers := form.subject.numbers:
            form.subject.finishing.emit()
            form.subject.desk.submit(Repair(who=numbers.creature.id, item=form.value(numbers).id))

    repair = button(translate("Sheets", "Repair"), "chip")
    repair.clicked.connect(mend)
    return repair


def _item(form: SheetForm) -> QWidget:
    opener, details = form.fold(translate("Sheets", "Details"), item_details)
    left = form.editor(translate("Sheets", "Hit points left"), _hit_points(form))
    most = form.text(lambda n: translate("Sheets", "/{most} hp").format(most=item_max_hp(form.value(n))))
    hit_points = HBox(narrow(left, 44), narrow(most, 52), spacing=2)
    form.watch(lambda n: hit_points.setVisible(form.value(n).max_hp > 0))
    extra: list[QWidget] = []
    if form.model is Gear:
        extra += caption("×"), narrow(form.editor(translate("Sheets", "Quantity"), "quantity"), 56)
    if form.model is Weapon:
        grips = form.editor(translate("Sheets", "Grip"), _taking_hold(form, "grip"), names.grip_name)
        extra.append(narrow(grips, 128))
        form.watch(lambda n: grips.setVisible(is_held_weapon(w := form.value(n)) and w.heft != "two_handed"))
    repair = form.when(lambda n: form.value(n).damage or n.is_broken(form.value(n)), _repair)
    line = HBox(
        (form.editor(translate("Sheets", "Name of the item"), "name"), 1),
        *extra,
        narrow(
            form.editor(translate("Sheets", "Where it is"), _taking_hold(form, "place"), names.place_name),
            104,
        ),
        hit_points,
        form.remover(translate("Sheets", "Remove this item")),
        spacing=4,
    )
    return card(line, HBox(opener, None, repair), details)


def _state(numbers: Numbers, item: Item) -> str:
    summary = _contents(numbers, item) if item.kind == "gear" else item_summary(item)
    if item.kind == "weapon":
        summary = dotted((summary, *extra_dice(item), *map(_bane_text, item.banes)))
    if item.kind == "weapon" and (stock := numbers.sheet.item(item.ammunition)):
        summary = f"{summary} · {say(stock.name)} ×{stock.quantity}"
    if item.kind in ("armor", "shield"):
        ac, dr = numbers.protection(item)
        summary = translate("Sheets", "AC {ac}, DR {dr}").format(ac=ac, dr=dr)
    broken = names.effect_name("broken") if numbers.is_broken(item) else ""
    gifts = ", ".join(_gift_phrases(item.gifts, numbers)) if item.gifts else ""
    weight = weight_text(item.weight * item.quantity) if item.kind == "gear" and item.weight else ""
    return dotted((broken, summary, gifts, weight))


def _bane_text(bane: Bane) -> str:
    foe = kinds_text((bane.scope.removeprefix("foe:"),))
    return translate("Sheets", "+{dice} against {foe}").format(dice=bane.extra.dice, foe=foe)


def _contents(numbers: Numbers, item: Gear) -> str:
    charges = "" if item.charges is None else charges_text(item.charges)
    if not (power := power_of(item)):
        return charges
    if not item.spell:
        return dotted((charges, say(power.text).removesuffix(".")))
    level = translate("Sheets", "{spell}, CL {level}").format(
        spell=say(power.name), level=item.spell.caster_level
    )
    dc = dc_text(power, numbers) if power.save else ""  # Any other would be its holder's own.
    return dotted((charges, level, dc, effect_text(power, numbers)))


def _gift_phrases(gifts: Gifts, numbers: Numbers) -> Iterator[str]:
    yield from (modifier_text(modifier, numbers) for modifier in gifts.modifiers)
    yield from (resistance_text(Resistance(type=kind, amount=amount)) for kind, amount in gifts.resistances)
    if gifts.reduction:
        yield f"{names.part_name('dr')} {reduction_text(Reduction(amount=gifts.reduction))}"
    if gifts.fortification:
        yield translate("Sheets", "{chance}% fortification").format(chance=gifts.fortification)
    if gifts.fists:
        yield translate("Sheets", "+{bonus} to unarmed and natural attacks").format(bonus=gifts.fists)


def _taking_hold(form: SheetForm, field: str) -> Binding[Numbers]:
    """An edit after which the item may need a hand that another weapon has."""

    def command(numbers: Numbers, value: object) -> Command:
        item = form.value(numbers).edited(**{field: value})
        item = item.but(flung=item.flung and item.place == "dropped")
        sheet = numbers.sheet.with_item(item)
        return edit_sheet(numbers, readied(sheet, item) if item.place == "ready" else sheet)

    return form.bind(field)._replace(command=command)


def _hit_points(form: SheetForm) -> Binding[Numbers]:
    damage = form.bind("damage")

    def most(numbers: Numbers) -> int:
        return item_max_hp(form.value(numbers))

    def command(numbers: Numbers, left: Any) -> Any:
        return damage.command(numbers, min(most(numbers) - left, damage.shape.most))

    shape = damage.shape
    return Binding(shape, lambda n: item_hp(form.value(n)), command, lambda n: shape._replace(most=most(n)))
