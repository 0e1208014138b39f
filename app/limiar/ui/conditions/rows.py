"""A creature's effects as the rows of a list."""

from typing import Any, Literal, NamedTuple, TypeAlias

from PySide6.QtCore import QObject, Qt

from limiar.model.campaign import Campaign
from limiar.model.effects import Effect
from limiar.model.vocabulary import Kind
from limiar.rules import track
from limiar.rules.numbers import Numbers
from limiar.ui.conditions.duration import duration_text
from limiar.ui.conditions.marks import effect_icon, life_mark
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.synced import Index, SyncedListModel
from limiar.ui.text.language import say, translate
from limiar.ui.text.names import effect_name, effect_summary, kind_name, who_name

Action: TypeAlias = Literal["climb", "erase", "end"]
_Role = Qt.ItemDataRole


class Row(NamedTuple):
    icon: str
    name: str
    detail: str
    effect: Effect | None = None  # None: a state that follows from hit points and the track
    kind: Kind | None = None  # of a cause on the track

    @property
    def key(self) -> str:
        return self.effect.id if self.effect else ""

    @property
    def actions(self) -> tuple[Action, ...]:
        if self.effect is None:
            return ()
        return ("climb", "erase", "end") if self.kind == "instant" else ("erase", "end")


def action_name(action: Action) -> str:
    return {
        "climb": translate("Effects", "Climb this one (C)"),
        "erase": translate("Effects", "It was a mistake: erase it and its steps (Shift+Delete)"),
        "end": translate("Effects", "Cured, or its cause fixed (Delete)"),
    }[action]


def rows_of(campaign: Campaign, creature_id: str) -> list[Row]:
    numbers = Numbers.of(campaign, creature_id)
    state = life_mark(numbers)
    rows = [Row(state.icon, state.label, "")] if state else []
    for effect in numbers.creature.effects:
        kind = effect.kind if track.is_cause(effect) else None
        partner, item = campaign.creatures.get(effect.partner or ""), numbers.sheet.item(effect.item)
        details = (
            effect.bleed,
            partner and who_name(partner.who),
            item and say(item.name),
            effect.rounds is not None and duration_text(effect.rounds),
            effect.until_first_turn and translate("Effects", "until its first turn"),
            (kind or effect.kind == "persistent") and kind_name(effect.kind).lower(),
        )
        detail = " · ".join(part for part in details if isinstance(part, str))
        rows.append(
            Row(effect_icon(effect.what), effect_name(effect.what, effect.name), detail, effect, kind)
        )
    return rows


class EffectModel(SyncedListModel[Row]):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(lambda row: row.key, parent)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        if role == _Role.DisplayRole:
            return row.name
        if role == _Role.AccessibleTextRole:
            return _in_full(row)
        if role == _Role.ToolTipRole:
            follows = translate("Effects", "Follows from hit points and the track.")
            return plain_tooltip(
                f"{_in_full(row)}\n{effect_summary(row.effect.what) if row.effect else follows}"
            )
        return None


def _in_full(row: Row) -> str:
    steps = translate("Effects", "%n step(s)", None, row.effect.steps) if row.effect and row.kind else ""
    return " · ".join(filter(None, (row.name, steps, row.detail)))
