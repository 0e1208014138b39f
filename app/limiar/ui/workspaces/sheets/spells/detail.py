"""The one form of the spell or ability that is picked in the list."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLabel, QWidget

from limiar.content import spellbook
from limiar.model.base import MAX_TEXT
from limiar.model.commands import UsePower
from limiar.model.powers import Power
from limiar.rules.stats.numbers import Numbers
from limiar.storage.errors import StorageError
from limiar.text.language import say, translate
from limiar.text.storage import storage_problem
from limiar.text.summaries.spell_cells import dc_text
from limiar.ui.kit.buttons import button
from limiar.ui.kit.choices import Choice, open_menu
from limiar.ui.kit.forms.boxes import Flow, card, narrow
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import HBox
from limiar.ui.kit.theme.theme import set_role
from limiar.ui.parts.abilities.fields import fields
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, Subject, edit_sheet, on_adjustment
from limiar.ui.workspaces.sheets.forms.counter import daily_uses, recharging
from limiar.ui.workspaces.sheets.forms.derived import Reading, figure
from limiar.ui.workspaces.sheets.forms.gist import gist
from limiar.ui.workspaces.sheets.spells.rows import metamagic_choices
from limiar.ui.workspaces.sheets.spells.shelf import Shelf
from limiar.ui.workspaces.sheets.targets import TargetPicker


def detail(form: SheetForm, start: Callable[[Power], object]) -> QWidget:
    """`start` puts a new one on the sheet and opens it."""

    def dc(numbers: Numbers) -> Reading:
        power = form.value(numbers)
        text = dc_text(power, numbers)
        return Reading(text, [(say(power.name), numbers.power_dc(power))]) if text else Reading("")

    go = button(translate("Targets", "Use"), icon="spell")
    go.clicked.connect(lambda: use(form, go))
    line = HBox(
        (form.editor(translate("Powers", "Name of the spell or ability"), "name"), 1),
        recharging(form),
        daily_uses(form),
        narrow(figure(form, translate("Powers", "Save DC"), dc, on_adjustment("spell_dc")), 60),
        go,
        form.remover(translate("Powers", "Remove this spell or ability")),
        spacing=4,
    )
    opener, details = form.fold(translate("Sheets", "Details"), partial(fields, without=("name",)))
    said = label(wrap=True)
    said.hide()
    form.subject.switched.connect(said.hide)
    return card(
        line,
        gist(form),
        Flow(opener, _copier(form, start), _raiser(form), _keeper(form, said)),
        said,
        details,
    )


def _action(
    form: SheetForm, text: str, icon: str, act: Callable[[Power, Numbers, QWidget], object]
) -> QWidget:
    anchor = button(text, "flat", icon)

    def run() -> None:
        form.subject.finishing.emit()
        if numbers := form.subject.numbers:
            act(form.value(numbers), numbers, anchor)

    anchor.clicked.connect(run)
    return anchor


def _copier(form: SheetForm, start: Callable[[Power], object]) -> QWidget:
    def copy(power: Power, *_: object) -> None:
        name = translate("Spells", "{name} (copy)").format(name=say(power.name))
        start(power.edited(name=name[-MAX_TEXT:], daily_uses=0 if power.is_prepared else power.daily_uses))

    return _action(form, translate("Spells", "Make a copy"), "copy", copy)


def _raiser(form: SheetForm) -> QWidget:
    def offer(power: Power, numbers: Numbers, anchor: QWidget) -> None:
        def prepare(copy: Power) -> None:
            form.subject.submit(edit_sheet(numbers, spellbook.prepared(numbers.sheet, copy, 1)))

        if choices := metamagic_choices(power, numbers, prepare):
            open_menu(anchor, choices)

    raiser = _action(form, translate("Spells", "Prepare with metamagic"), "plus", offer)
    form.watch(lambda numbers: raiser.setVisible(form.value(numbers).is_prepared))
    return raiser


def _keeper(form: SheetForm, said: QLabel) -> QWidget:
    shelf = form.subject.desk.service(Shelf)

    def store(power: Power, *, deleted: bool = False) -> None:
        text, role = translate("Spells", "“{name}” is in the library, where the search finds it."), "accent"
        if deleted:
            text = translate("Spells", "“{name}” is no longer in the library.")
        try:
            shelf.keep(power, deleted=deleted)
            text = text.format(name=say(power.name))
        except StorageError as error:
            text, role = storage_problem(error), "error"
        said.setText(text)
        set_role(said, role)
        said.show()

    def offer(power: Power, _: Numbers, anchor: QWidget) -> None:
        if (old := shelf.spells().get(power.key)) is None:
            store(power)
            return
        replace = Choice(
            translate("Spells", "Replace the library's spell of this name"), partial(store, power)
        )
        remove = Choice(translate("Spells", "Remove it from the library"), partial(store, old, deleted=True))
        open_menu(anchor, [replace, remove])

    keeper = _action(form, translate("Spells", "Keep in the library"), "book", offer)
    form.watch(lambda numbers: keeper.setEnabled(bool(form.value(numbers).key)))
    return keeper


def use(form: SheetForm, anchor: QWidget) -> None:
    form.subject.finishing.emit()
    if numbers := form.subject.numbers:
        aim(form.subject, UsePower(who=numbers.creature.id, power=form.value(numbers)), anchor)


def aim(subject: Subject, act: UsePower, anchor: QWidget, *, provokes: bool = True) -> None:
    """Play it on the targets that the GM picks."""
    assert isinstance(act.power, Power)
    provokes &= act.power.spell_level is not None and act.who in subject.desk.campaign.fight.combatants
    flags = {"defensively": translate("Powers", "Cast defensively")} if provokes else {}

    def play(targets: tuple[str, ...], ticked: dict[str, bool]) -> None:
        subject.play(act.but(targets=targets, **ticked))

    TargetPicker(anchor, subject.desk, act.who, say(act.power.name), flags, play, many=True)
