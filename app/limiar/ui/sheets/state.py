"""The rail beside the sheet: what has happened to the creature, in a fight or out of one."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from limiar.model.commands import SetReactions
from limiar.rules.numbers import Numbers
from limiar.ui.conditions.effects import EffectList
from limiar.ui.conditions.palette import ConditionPalette
from limiar.ui.conditions.track_bar import TrackBar
from limiar.ui.sheets.binding import Binding, on_adjustment, on_creature
from limiar.ui.sheets.boxes import column, grid, section
from limiar.ui.sheets.derived import Reading, tile
from limiar.ui.sheets.form import Form
from limiar.ui.sheets.paths import shape_of
from limiar.ui.text import names
from limiar.ui.text.language import translate


def state(form: Form) -> QWidget:
    desk, field = form.subject.desk, form.field
    track, effects = TrackBar(desk), EffectList(desk)
    shown: str | None = None

    def follow(numbers: Numbers) -> None:
        nonlocal shown
        hero.setVisible(numbers.hero_points is not None)
        if numbers.creature.id != shown:
            shown = numbers.creature.id
            track.show_creature(shown)
            effects.show_creature(shown)

    reactions = Binding(
        shape_of(SetReactions, "reactions"),
        lambda n: n.creature.reactions,
        lambda n, value: SetReactions(targets=(n.creature.id,), reactions=value),
    )
    cells = [
        tile(form, translate("Sheets", "Hit points"), _hit_points, on_adjustment("max_hp")),
        field(translate("Sheets", "Current hp"), on_creature("hp", lambda n: n.hp, lambda n: n.max_hp.total)),
        field(
            translate("Sheets", "Temporary"), on_creature("temporary_hp", lambda n: n.creature.temporary_hp)
        ),
        field(translate("Sheets", "Nonlethal"), on_creature("nonlethal", lambda n: n.creature.nonlethal)),
        field(
            translate("Sheets", "Surges left"),
            on_creature("surges", lambda n: n.surges_left, lambda n: n.surges.total),
        ),
        hero := field(
            translate("Sheets", "Hero points"), on_creature("hero_points", lambda n: n.hero_points)
        ),
    ]
    sides = [
        field(translate("Sheets", "Side"), on_creature("side", lambda n: n.creature.side), names.side_name),
        field(translate("Sheets", "Reactions"), reactions, names.reactions_name),
    ]
    form.watch(follow)
    rail = column(
        section(translate("Sheets", "State"), grid(cells, 3), grid(sides, 2)),
        section(translate("Sheets", "Condition track"), track, effects),
        spacing=16,
    )
    conditions = section(translate("Sheets", "Conditions"))
    conditions.box.addWidget(ConditionPalette(desk), 1)
    conditions.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
    rail.box.addWidget(conditions, 1)
    return rail


def _hit_points(numbers: Numbers) -> Reading:
    return Reading(
        f"{numbers.hp}/{numbers.max_hp.total}", [(translate("Sheets", "Hit points"), numbers.max_hp)]
    )
