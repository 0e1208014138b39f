"""Spells and abilities: listed by level, each with its DC and a button that uses it."""

from PySide6.QtWidgets import QWidget

from limiar.content.catalogue import templates
from limiar.model.commands import UsePower
from limiar.model.powers import Power
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import say, translate
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.boxes import card, narrow, section
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.parts.abilities.fields import fields
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, on_adjustment
from limiar.ui.workspaces.sheets.forms.counter import daily_uses, recharging
from limiar.ui.workspaces.sheets.forms.derived import Reading, figure
from limiar.ui.workspaces.sheets.forms.gist import gist
from limiar.ui.workspaces.sheets.forms.stock import stock_button
from limiar.ui.workspaces.sheets.sections.casting import casting, has_spells
from limiar.ui.workspaces.sheets.targets import TargetPicker


def powers(form: SheetForm) -> QWidget:
    rows = form.rows("powers", _power)
    rows.order = _rank

    def add(power: Power) -> None:
        numbers = form.subject.numbers
        if numbers and power.spell_level is not None and not has_spells(numbers.sheet):
            form.open_details()  # the caster's numbers, on which every spell depends
        form.append("powers", power)
        rows.open_last()

    adder = stock_button(
        translate("Powers", "Add a spell or ability"), "plus", lambda: templates().powers, add
    )
    return section(
        translate("Powers", "Spells and abilities"),
        casting(form),
        rows,
        HBox(adder, None),
        hint=translate("Powers", "Start from a template. Use plays it on the targets that you pick."),
    )


def _rank(power: Power) -> int:
    return -1 if power.spell_level is None else power.spell_level


def _power(form: SheetForm) -> QWidget:
    heading = label(role="accent")
    heading.setContentsMargins(0, 6, 0, 0)

    def redraw(numbers: Numbers) -> None:
        power = form.value(numbers)
        earlier = numbers.sheet.powers[: int(form.path[-1])]
        heading.setVisible(all(_rank(other) != _rank(power) for other in earlier))
        heading.setText(
            translate("Powers", "Abilities")
            if power.spell_level is None
            else translate("Powers", "Spells of level {level}").format(level=power.spell_level)
        )

    def dc(numbers: Numbers) -> Reading:
        power = form.value(numbers)
        # A spell that is only text may still call for a save, which the GM then asks for.
        if power.save is None and (power.outcomes or power.spell_level is None):
            return Reading("")
        number = numbers.power_dc(power)
        return Reading(translate("Powers", "DC {dc}").format(dc=number.total), [(say(power.name), number)])

    form.watch(redraw)
    use = button(translate("Targets", "Use"), icon="spell")
    use.clicked.connect(lambda: _use(form, use))
    opener, details = form.fold(translate("Sheets", "Details"), _details, titled=False)
    line = HBox(
        (form.editor(translate("Powers", "Name of the spell or ability"), "name"), 1),
        recharging(form),
        daily_uses(form),
        narrow(figure(form, translate("Powers", "Save DC"), dc, on_adjustment("spell_dc")), 60),
        use,
        opener,
        form.remover(translate("Powers", "Remove this spell or ability")),
        spacing=4,
    )
    return VBox(heading, line, gist(form), details, spacing=2)


def _details(form: SheetForm) -> QWidget:
    return card(fields(form, without=("name",)))


def _use(form: SheetForm, anchor: QWidget) -> None:
    subject = form.subject
    subject.finishing.emit()
    if (numbers := subject.numbers) is None:
        return
    who, power = numbers.creature.id, form.value(numbers)
    provokes = power.spell_level is not None and who in subject.desk.campaign.fight.combatants
    flags = {"defensively": translate("Powers", "Cast defensively")} if provokes else {}

    def use(targets: tuple[str, ...], ticked: dict[str, bool]) -> None:
        subject.play(UsePower(who=who, power=power, targets=targets).but(**ticked))

    TargetPicker(anchor, subject.desk, who, say(power.name), flags, use, many=True)
