"""A count of daily uses: a click spends one, and the plus beside it gives one back."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from limiar.rules.stats.numbers import Numbers
from limiar.text.language import translate
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.labels import set_tooltip
from limiar.ui.kit.layouts import HBox
from limiar.ui.workspaces.sheets.forms.binding import Binding
from limiar.ui.workspaces.sheets.forms.form import Form


def counter(form: Form, used: Binding, daily: Callable[[Numbers], int], title: str = "") -> QWidget:
    spend = button("", "chip")
    restore = tool_button("plus", translate("Sheets", "Give a use back"))
    spend.setAccessibleName(translate("Sheets", "Spend a use"))
    set_tooltip(spend, spend.accessibleName())

    def redraw(numbers: Numbers) -> None:
        left = max(0, daily(numbers) - used.read(numbers))
        spend.setText(f"{title} {left}/{daily(numbers)}".strip())
        spend.setAccessibleDescription(spend.text())
        spend.setEnabled(left > 0)
        restore.setEnabled(left < daily(numbers))

    def step(by: int) -> None:
        form.subject.finishing.emit()
        if numbers := form.subject.numbers:
            form.subject.set(used, max(0, min(used.read(numbers), daily(numbers)) + by))

    form.watch(redraw)
    spend.clicked.connect(lambda: step(1))
    restore.clicked.connect(lambda: step(-1))
    return HBox(spend, restore, spacing=0)


def daily_uses(form: Form) -> QWidget:
    """Of the form's feat or power, while it has a limit."""

    def daily(numbers: Numbers) -> int:
        return int(form.value(numbers).daily_uses)

    return form.when(daily, lambda inner: counter(inner, inner.bind("used"), daily))
