"""Skills: the typed bonus beside its total and its passive value."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from limiar.model.vocabulary import SKILLS, Skill
from limiar.rules.stats.checks import SKILL_ABILITY
from limiar.rules.stats.numbers import Numbers
from limiar.text.figures import signed
from limiar.text.language import sort_key, translate
from limiar.text.names import ability_abbreviation, part_name, skill_name, stat_name
from limiar.ui.kit.forms.boxes import caption, narrow, section
from limiar.ui.kit.forms.tab_order import fields_first
from limiar.ui.kit.labels import ElidedLabel
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.kit.theme.theme import SEMIBOLD, ui_font
from limiar.ui.workspaces.sheets import rolling
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, on_adjustment
from limiar.ui.workspaces.sheets.forms.derived import figure, total

_IN_A_FIGHT = ("acrobatics", "bluff", "heal", "intimidate", "perception", "sense_motive", "stealth")
_WIDTH = 45


def skills(form: SheetForm) -> QWidget:
    """Those used in a fight and those with a bonus; a line is built when first needed."""
    order = sorted(SKILLS, key=lambda skill: sort_key(skill_name(skill)))
    lines: dict[Skill, tuple[SheetForm, QWidget]] = {}
    table, everything = VBox(spacing=2), QCheckBox(translate("Sheets", "Show all skills"))

    def redraw(numbers: Numbers) -> None:
        for skill in order:
            wanted = everything.isChecked() or skill in _IN_A_FIGHT or skill in numbers.sheet.skills
            if wanted and skill not in lines:
                own = form.within(form.model)
                lines[skill] = own, _line(own, skill)
                table.box.insertWidget(sorted(lines, key=order.index).index(skill), lines[skill][1])
            if skill in lines:
                lines[skill][1].setVisible(wanted)
            if wanted:
                lines[skill][0].refresh(numbers)

    form.watch(redraw)
    everything.toggled.connect(lambda: redraw(numbers) if (numbers := form.subject.numbers) else None)
    titles = (translate("Sheets", "Base"), part_name("total"), translate("Sheets", "Passive"))
    heads = [caption(title) for title in titles]
    for head in heads:
        head.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return section(
        stat_name("skills"),
        VBox(
            HBox(None, *(narrow(head, _WIDTH) for head in heads), spacing=2), fields_first(table), spacing=2
        ),
        everything,
        hint=translate("Sheets", "Click a total to roll it."),
    )


def _line(form: SheetForm, skill: Skill) -> QWidget:
    name, adjust = skill_name(skill), on_adjustment("skills", skill)
    passive = translate("Sheets", "{name}, passive").format(name=name)
    base = form.editor(translate("Sheets", "{name}, base").format(name=name), form.bind("skills", skill))
    figures = [
        figure(form, name, total(name, lambda n: n.skill(skill), signed), adjust, rolling.check(skill)),
        figure(form, passive, total(passive, lambda n: n.passive(skill)), adjust),
    ]
    figures[0].setFont(ui_font(weight=SEMIBOLD))
    for each in figures:
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    figures[0].setContentsMargins(0, 0, 8, 0)
    ability = narrow(caption(ability_abbreviation(SKILL_ABILITY[skill])), 28)
    return HBox(
        (ElidedLabel(name), 1), ability, *(narrow(each, _WIDTH) for each in (base, *figures)), spacing=2
    )
