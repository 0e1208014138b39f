"""Spells and abilities: listed by level, each with its DC and a button that uses it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from limiar.model.breakdown import Modifier
from limiar.model.commands import UsePower
from limiar.model.items import DamageDice
from limiar.model.payloads import EffectSpec, SavingThrow
from limiar.model.powers import Area, Power
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import say, translate
from limiar.text.summaries import power_summary
from limiar.ui.kit.buttons import button
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.workspaces.sheets.forms.binding import on_adjustment
from limiar.ui.workspaces.sheets.forms.boxes import narrow, section
from limiar.ui.workspaces.sheets.forms.counter import daily_uses
from limiar.ui.workspaces.sheets.forms.derived import Reading, figure
from limiar.ui.workspaces.sheets.forms.form import Form
from limiar.ui.workspaces.sheets.forms.stock import stock_button
from limiar.ui.workspaces.sheets.sections.casting import casting, has_spells
from limiar.ui.workspaces.sheets.sections.power_details import power_details
from limiar.ui.workspaces.sheets.targets import TargetPicker


def templates() -> list[Power]:
    def fire(dice: str) -> tuple[DamageDice]:
        return (DamageDice(dice=dice, type="fire"),)

    spell = partial(Power, spell_level=1)
    harmful = partial(spell, resistible=True)
    boon = EffectSpec(what="custom", rounds=10, modifiers=(Modifier(stat="attack", value=1, type="morale"),))
    return [
        harmful(
            name=translate("Powers", "Area damage"),
            spell_level=3,
            area=Area(),
            damage=fire("5d6"),
            save=SavingThrow(save="ref"),
        ),
        harmful(name=translate("Powers", "Ray"), spell_level=2, touch="ranged", damage=fire("4d6")),
        spell(name=translate("Powers", "Cure"), healing="1d8+1"),
        harmful(
            name=translate("Powers", "Save or condition"),
            save=SavingThrow(save="will", half=False),
            effect=EffectSpec(what="shaken", rounds=3),
        ),
        spell(name=translate("Powers", "Buff"), effect=boon),
        spell(name=translate("Powers", "Other spell")),
        Power(name=translate("Powers", "Other ability")),
    ]


def powers(form: Form) -> QWidget:
    rows = form.rows("powers", _power)
    rows.order = _rank

    def add(power: Power) -> None:
        numbers = form.subject.numbers
        if numbers and power.spell_level is not None and not has_spells(numbers.sheet):
            form.open_details()  # the caster's numbers, on which every spell depends
        form.subject.change(lambda sheet: sheet.but(powers=(*sheet.powers, power)))
        rows.open_last()

    adder = stock_button(translate("Powers", "Add a spell or ability"), "plus", templates, add)
    return section(
        translate("Powers", "Spells and abilities"),
        casting(form),
        rows,
        HBox(adder, None),
        hint=translate("Powers", "Start from a template. Use plays it on the targets that you pick."),
    )


def _rank(power: Power) -> int:
    return -1 if power.spell_level is None else power.spell_level


def _power(form: Form) -> QWidget:
    heading, summary = label(role="accent"), label(role="muted", wrap=True)
    heading.setContentsMargins(0, 6, 0, 0)
    summary.setContentsMargins(8, 0, 0, 2)

    def redraw(numbers: Numbers) -> None:
        power = form.value(numbers)
        earlier = numbers.sheet.powers[: int(form.path[-1])]
        heading.setVisible(all(_rank(other) != _rank(power) for other in earlier))
        heading.setText(
            translate("Powers", "Abilities")
            if power.spell_level is None
            else translate("Powers", "Spells of level {level}").format(level=power.spell_level)
        )
        summary.setText(power_summary(power, numbers))
        summary.setVisible(bool(summary.text()))

    def dc(numbers: Numbers) -> Reading:
        power = form.value(numbers)
        # A spell that is only text may still call for a save, which the GM then asks for.
        played = power.outcomes
        if power.save is None and (played or power.spell_level is None):
            return Reading("")
        number = numbers.power_dc(power)
        return Reading(translate("Powers", "DC {dc}").format(dc=number.total), [(say(power.name), number)])

    form.watch(redraw)
    use = button(translate("Targets", "Use"), icon="spell")
    use.clicked.connect(lambda: _use(form, use))
    opener, details = form.fold(translate("Sheets", "Details"), power_details, titled=False)
    line = HBox(
        (form.editor(translate("Powers", "Name of the spell or ability"), "name"), 1),
        daily_uses(form),
        narrow(figure(form, translate("Powers", "Save DC"), dc, on_adjustment("spell_dc")), 60),
        use,
        opener,
        form.remover(translate("Powers", "Remove this spell or ability")),
        spacing=4,
    )
    return VBox(heading, line, summary, details, spacing=2)


def _use(form: Form, anchor: QWidget) -> None:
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
