"""Where the ability increase and the spells that its levels gave are chosen."""

from functools import partial

from PySide6.QtWidgets import QWidget

from limiar.content.building.earning import increases_due
from limiar.content.building.editing import with_increase
from limiar.content.building.leveling import spells_to_choose, to_choose
from limiar.content.spells import listings
from limiar.model.powers import Power
from limiar.model.vocabulary import ABILITIES, Ability
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.language import say, sort_key, translate
from limiar.text.summaries.spell_cells import level_title
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.boxes import Flow
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.search_box import Found, SearchBox
from limiar.ui.workspaces.sheets.adding.offer import rank_of, with_ability
from limiar.ui.workspaces.sheets.forms.binding import SheetForm
from limiar.ui.workspaces.sheets.spells.finding import words


def earnings(form: SheetForm) -> list[QWidget]:
    return [form.when(_increase_is_due, _increases), form.when(_spells_are_due, _spells)]


def _increase_is_due(numbers: Numbers) -> bool:
    return bool(numbers.sheet.build and increases_due(numbers.sheet.build))


def _spells_are_due(numbers: Numbers) -> bool:
    left = to_choose(numbers.sheet) if numbers.sheet.build else []
    return any(one.what in ("spellbook", "spells_known") for one in left)


def _increases(form: SheetForm) -> QWidget:
    def take(ability: Ability | None) -> None:
        form.subject.finishing.emit()  # A score half typed may be the increase.
        if (numbers := form.subject.numbers) and _increase_is_due(numbers):
            form.subject.change(partial(with_increase, ability=ability))

    offered: dict[Ability | None, str] = {one: f"+1 {names.ability_name(one)}" for one in ABILITIES}
    offered[None] = translate("Building", "Already added")
    buttons = []
    for ability, text in offered.items():
        buttons.append(button(text, "" if ability else "flat"))
        buttons[-1].clicked.connect(lambda _=False, ability=ability: take(ability))
    return Flow(*buttons)


def _spells(form: SheetForm) -> QWidget:
    def find(query: str) -> list[Found[Power]]:
        """Those that fit in the language shown come first."""
        numbers, wanted = form.subject.numbers, words(query)
        ranked = [
            (
                (
                    rank_of(wanted, say(one.name)) is None,
                    rank,
                    -(one.spell_level or 0),
                    sort_key(say(one.name)),
                ),
                one,
            )
            for one in (spells_to_choose(numbers.sheet) if numbers else ())
            if (rank := rank_of(wanted, one.name)) is not None
        ]
        return [_found(one) for _, one in sorted(ranked, key=lambda pair: pair[0])]

    name = translate("Building", "Choose a new spell")
    field = Field(translate("Building", "Type the name of a new spell of its class"), name)
    nothing = translate("Building", "None of the spells left to choose has that name. Ctrl+F adds any other.")
    finder = SearchBox(field, translate("Building", "Spells left to choose"), find, nothing)
    browse = button(translate("Building", "List them"), "flat", "chevron-down")
    browse.clicked.connect(finder.browse)
    finder.line.addWidget(browse)
    finder.taken.connect(lambda power: form.subject.change(partial(with_ability, power)))
    form.subject.switched.connect(finder.put_away)
    return finder


def _found(power: Power) -> Found[Power]:
    school = names.school_name(listings()[power.key].school)
    return Found((power.key, power.caster), (say(power.name), level_title(power.spell_level), school), power)
