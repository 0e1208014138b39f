"""The initiative order as a list model."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QMimeData, QModelIndex, QObject, Qt

from limiar.model.commands import SetInitiative
from limiar.model.creature import Creature
from limiar.model.fight import Combatant
from limiar.model.options import Options
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import say, translate
from limiar.text.names import who_name
from limiar.text.summaries import dotted
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.mime import CREATURES, creature_mime
from limiar.ui.kit.synced import Index, SyncedListModel
from limiar.ui.parts.conditions.hover import told
from limiar.ui.parts.conditions.marks import marks

_Role, _Flag = Qt.ItemDataRole, Qt.ItemFlag
_FLAGS = _Flag.ItemIsEnabled | _Flag.ItemIsSelectable | _Flag.ItemIsDragEnabled


class Row(NamedTuple):
    creature: Creature
    options: Options
    initiative: int | None = None
    active: bool = False
    waiting: str = ""  # what it waits for, in words
    hidden: bool = False

    @property
    def offers_to_act(self) -> bool:
        return bool(self.waiting) and not self.active and self.numbers.awake

    @property
    def numbers(self) -> Numbers:
        return Numbers(self.creature, self.options)


class CreatureModel(SyncedListModel[Row]):
    """Creatures that can be dragged."""

    def __init__(self, desk: Desk, parent: QObject | None = None) -> None:
        super().__init__(lambda row: row.creature.id, parent)
        self.desk = desk

    def id_at(self, index: Index) -> str | None:
        return self.rows[index.row()].creature.id if index.isValid() else None

    def ids_at(self, indexes: Sequence[QModelIndex]) -> list[str]:
        return [self.rows[number].creature.id for number in sorted(index.row() for index in indexes)]

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        if role == _Role.DisplayRole:
            return who_name(row.creature.who)
        if role == _Role.AccessibleTextRole:
            return _summary(row)
        return self.tooltip(row) if role == _Role.ToolTipRole else None

    def tooltip(self, row: Row, only: tuple[str, ...] = ()) -> str:
        """With what each condition does, or `only` the effects with these ids."""
        conditions = told(self.desk.campaign, row.creature.id, only)
        lines = [_summary(row, marked=False), *(line for one in conditions for line in one if line)]
        if only:
            lines.append(translate("Drag", "Drag it to another creature, or off to end it."))
        return plain_tooltip("\n".join(lines))

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS if index.isValid() else _Flag.NoItemFlags

    def mimeTypes(self) -> list[str]:
        return [CREATURES]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        return creature_mime(self.ids_at(indexes))


class OrderModel(CreatureModel):
    """Editing a row sets its initiative."""

    def refresh(self) -> None:
        campaign = self.desk.campaign
        fight = campaign.fight
        self.sync(
            Row(
                campaign.creatures[who],
                campaign.options,
                slot.initiative,
                who == fight.active,
                _waiting(fight.combatants[who]),
                fight.combatants[who].hidden,
            )
            for slot in fight.order
            if (who := slot.creature) is not None
        )

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if index.isValid() and role == _Role.EditRole:
            initiative = self.rows[index.row()].initiative
            return "" if initiative is None else str(initiative)
        return super().data(index, role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS | _Flag.ItemIsEditable if index.isValid() else _Flag.NoItemFlags

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        who = self.id_at(index)
        if who is None or role != _Role.EditRole or value == self.data(index, role):
            return False
        try:
            command = SetInitiative(who=who, initiative=value)
        except ValueError:
            return False
        return self.desk.submit(command)


def hidden_mark() -> str:
    return translate("Combat", "hidden")


def _waiting(combatant: Combatant) -> str:
    if combatant.waiting == "ready":
        return say(combatant.trigger) or translate("Combat", "Readied action")
    return translate("Combat", "Delaying") if combatant.waiting else ""


def _summary(row: Row, *, marked: bool = True) -> str:
    numbers = row.numbers
    hp = translate("Combat", "{hp}/{most} hp").format(hp=numbers.hp, most=numbers.max_hp.total)
    hidden = hidden_mark() if row.hidden else ""
    parts = (
        who_name(row.creature.who),
        hidden,
        hp,
        row.waiting,
        *(mark.label for mark in marks(numbers) if marked),
    )
    return dotted(parts)
