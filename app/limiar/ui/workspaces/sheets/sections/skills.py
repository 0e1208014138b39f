"""Skills: a list of their ranks and totals, and one form for the skill that is picked."""

from collections.abc import Callable
from functools import partial
from typing import cast

from PySide6.QtWidgets import QCheckBox, QWidget

from limiar.content.building.applying import build_of
from limiar.content.building.editing import with_ranks
from limiar.content.building.terms import terms_of
from limiar.model.builds import Build
from limiar.model.vocabulary import SKILLS, Skill
from limiar.rules.stats.checks import SKILL_ABILITY
from limiar.rules.stats.numbers import Numbers
from limiar.text.figures import signed
from limiar.text.language import sort_key, translate
from limiar.text.names import ability_abbreviation, part_name, skill_name, stat_name
from limiar.text.summaries import dotted
from limiar.ui.kit.forms.boxes import card, grid, section
from limiar.ui.kit.forms.parts import put_away
from limiar.ui.kit.forms.paths import shape_of
from limiar.ui.kit.forms.source import Binding
from limiar.ui.kit.forms.tab_order import reveal
from limiar.ui.kit.layouts import VBox, vbox
from limiar.ui.workspaces.sheets import rolling
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, edit_sheet, on_adjustment
from limiar.ui.workspaces.sheets.forms.derived import tile, total
from limiar.ui.workspaces.sheets.forms.listing import EntryList, Row

_IN_A_FIGHT = ("acrobatics", "bluff", "heal", "intimidate", "perception", "sense_motive", "stealth")


def skills(form: SheetForm) -> QWidget:
    hint = translate("Sheets", "Click one for its ranks. Its die rolls it.")
    return section(stat_name("skills"), Skills(form), hint=hint)


class Skills(QWidget):
    """It lists those used in a fight, those of its classes and those with a bonus."""

    def __init__(self, form: SheetForm) -> None:
        super().__init__()
        self._subject, self._picked = form.subject, form.within(form.model)
        self._skill: Skill = SKILLS[0]
        self.list = EntryList(
            stat_name("skills"), {"dice": translate("Sheets", "Roll this skill")}, {"Enter": "dice"}
        )
        self.list.columns, self.list.one_line = (40, 80, 96), True
        self._everything, self._detail = QCheckBox(translate("Sheets", "Show all skills")), VBox()
        self._detail.hide()
        vbox(self.list, self._detail, self._everything, on=self, spacing=4)
        self.list.chosen.connect(self._choose)
        self.list.selectionModel().currentChanged.connect(self._follow_list)
        self._everything.toggled.connect(lambda: self._refresh(n) if (n := self._subject.numbers) else None)
        self._subject.switched.connect(lambda: self.list.mark(None))
        form.watch(self._refresh)

    def _refresh(self, numbers: Numbers) -> None:
        build, picked = build_of(numbers.sheet), self.list.current()
        trained = terms_of(build).class_skills
        wanted = {*_IN_A_FIGHT, *trained, *numbers.sheet.skills, picked and picked.key}
        listed = (skill for skill in SKILLS if skill in wanted or self._everything.isChecked())
        rows = [
            Row(skill, None, buttons=("dice",), words=partial(_cells, skill, build, skill in trained))
            for skill in sorted(listed, key=lambda skill: sort_key(skill_name(skill)))
        ]
        self.list.show_rows(rows, numbers)
        self.list.fit()
        if picked:
            self._picked.refresh(numbers)

    def _follow_list(self) -> None:
        self._subject.finishing.emit()
        put_away(self._detail)
        if (row := self.list.current()) and (numbers := self._subject.numbers):
            self._skill = cast("Skill", row.key)
            if not self._detail.box.count():
                self._detail.box.addWidget(self._form())
            self._picked.refresh(numbers)
            self._detail.show()

    def _choose(self, _: Row, button: str) -> None:
        if not button:
            reveal(self._detail)
        elif numbers := self._subject.numbers:
            rolling.check(self._skill)(self._subject, numbers, self.list)

    def _following(self, bind: Callable[[Skill], Binding[Numbers]]) -> Binding[Numbers]:
        """Whichever skill is picked."""
        return Binding(
            bind(self._skill).shape,
            lambda n: bind(self._skill).read(n),
            lambda n, value: bind(self._skill).command(n, value),
        )

    def _form(self) -> QWidget:
        form, adjust = self._picked, self._following(partial(on_adjustment, "skills"))
        whole, passive = part_name("total"), translate("Sheets", "Passive")
        cells = [
            form.field(translate("Sheets", "Ranks"), self._following(_ranks)),
            form.field(translate("Sheets", "Base"), self._following(partial(form.bind, "skills"))),
            tile(form, whole, total(whole, lambda n: n.skill(self._skill), signed), adjust),
            tile(form, passive, total(passive, lambda n: n.passive(self._skill)), adjust),
        ]
        return card(form.text(lambda _: skill_name(self._skill), "strong"), grid(cells, len(cells)))


def _ranks(skill: Skill) -> Binding[Numbers]:
    return Binding(
        shape_of(Build, "ranks"),
        lambda n: build_of(n.sheet).ranks.get(skill, 0),
        lambda n, ranks: edit_sheet(n, with_ranks(n.sheet, skill, ranks)),
    )


def _cells(skill: Skill, build: Build, trained: bool, numbers: Numbers) -> list[str]:
    ranks = build.ranks.get(skill, 0)
    taken = translate("Sheets", "%n rank(s)", None, ranks) if ranks else ""
    return [
        skill_name(skill),
        translate("Sheets", "class") * trained,
        dotted((taken, ability_abbreviation(SKILL_ABILITY[skill]))),
        translate("Sheets", "passive {value}").format(value=numbers.passive(skill).total),
        signed(numbers.skill(skill).total),
        "",
    ]
