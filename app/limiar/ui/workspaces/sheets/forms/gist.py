"""The line under an ability's name: how much of it is played, and what it does."""

from PySide6.QtWidgets import QWidget

from limiar.model.powers import Feature, Power
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import say
from limiar.text.names import play_name
from limiar.text.summaries import ability_summary, dotted
from limiar.ui.kit.labels import label
from limiar.ui.workspaces.sheets.forms.binding import SheetForm

_OPENING = 140  # letters of a text that stands for a summary


def gist(form: SheetForm) -> QWidget:
    line = label(role="muted", wrap=True)
    line.setContentsMargins(8, 0, 0, 2)

    def redraw(numbers: Numbers) -> None:
        ability = form.value(numbers)
        line.setText(dotted((play_name(ability.play), effect(ability, numbers))))

    form.watch(redraw)
    return line


def effect(ability: Feature | Power, numbers: Numbers) -> str:
    return ability_summary(ability, numbers) or _opening(say(ability.text))


def _opening(text: str) -> str:
    return " ".join(text[:_OPENING].split()) + "…" * (len(text) > _OPENING)
