"""A count of daily uses: a click spends one, and the plus beside it gives one back."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from limiar.model.commands import SetSpent
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import translate
from limiar.text.summaries import duration_text
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.labels import set_tooltip
from limiar.ui.kit.layouts import HBox
from limiar.ui.workspaces.sheets.forms.binding import SheetForm


def counter(
    form: SheetForm,
    allowance: Callable[[Numbers], tuple[str, int]],
    title: Callable[[Numbers], str] = lambda _: "",
) -> QWidget:
    """`allowance` gives the key under which the uses are spent, and how many a day there are."""
    spend = button("", "chip")
    restore = tool_button("plus", translate("Sheets", "Give a use back"))
    spend.setAccessibleName(translate("Sheets", "Spend a use"))
    set_tooltip(spend, spend.accessibleName())

    def redraw(numbers: Numbers) -> None:
        key, daily = allowance(numbers)
        left = max(0, daily - numbers.creature.spent.get(key, 0))
        spend.setText(f"{title(numbers)} {left}/{daily}".strip())
        spend.setAccessibleDescription(spend.text())
        spend.setEnabled(left > 0)
        restore.setEnabled(left < daily)

    def step(by: int) -> None:
        form.subject.finishing.emit()
        if numbers := form.subject.numbers:
            key, daily = allowance(numbers)
            spent = max(0, min(numbers.creature.spent.get(key, 0), daily) + by)
            form.subject.desk.submit(SetSpent(who=numbers.creature.id, key=key, spent=spent))

    form.watch(redraw)
    spend.clicked.connect(lambda: step(1))
    restore.clicked.connect(lambda: step(-1))
    return HBox(spend, restore, spacing=0)


def daily_uses(form: SheetForm) -> QWidget:
    """Of the form's feat or power, while it has a limit."""

    def daily(numbers: Numbers) -> int:
        ability = form.value(numbers)
        return int(ability.daily_uses and numbers.allowance(ability)[1])

    return form.when(
        daily, lambda inner: counter(inner, lambda numbers: numbers.allowance(inner.value(numbers)))
    )


def recharging(form: SheetForm) -> QWidget:
    """The wait of the form's power, which a click ends."""

    def rounds(numbers: Numbers) -> int:
        return numbers.creature.recharging.get(form.value(numbers).uses_key, 0)

    def end() -> None:
        if numbers := form.subject.numbers:
            creature, key = numbers.creature, form.value(numbers).uses_key
            form.subject.submit(SetSpent(who=creature.id, key=key, spent=creature.spent.get(key, 0)))

    def chip(inner: SheetForm) -> QWidget:
        wait = button(translate("Sheets", "Recharge it now"), "chip", "hourglass")
        set_tooltip(wait, wait.accessibleName())
        wait.clicked.connect(end)
        inner.watch(lambda numbers: wait.setText(duration_text(rounds(numbers))))
        return wait

    return form.when(rounds, chip)
