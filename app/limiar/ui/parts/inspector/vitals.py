"""Setting hit points, surges and hero points outright."""

from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFormLayout, QWidget

from limiar.model.commands import EditCreature
from limiar.text.breakdowns import breakdown_line
from limiar.text.language import translate
from limiar.text.names import part_name, stat_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.forms.inputs import SpinBox
from limiar.ui.kit.forms.unsaved import edits_campaign
from limiar.ui.kit.keys import is_enter
from limiar.ui.kit.labels import label
from limiar.ui.kit.popover import Popover


class VitalsPopover(Popover):
    """Opens with the focus on `first`, a field of EditCreature."""

    def __init__(self, anchor: QWidget, desk: Desk, who: str, first: str) -> None:
        super().__init__(anchor)
        self._desk, self._who = desk, who
        numbers = desk.numbers(who)
        creature, hp, surges = numbers.creature, numbers.max_hp, numbers.surges
        rows = (
            ("hp", part_name("hit_points"), numbers.hp, -999, hp.total),
            ("temporary_hp", translate("Tools", "Temporary hit points"), creature.temporary_hp, 0, 9999),
            ("nonlethal", translate("Tools", "Nonlethal damage"), creature.nonlethal, 0, 9999),
            ("surges", stat_name("surges"), numbers.surges_left, 0, surges.total),
            ("hero_points", part_name("hero_points"), numbers.hero_points, 0, 99),
        )
        terms = {"hp": hp, "surges": surges}
        form = QFormLayout()
        self.body.addLayout(form)
        self.boxes: dict[str, SpinBox] = {}
        for field, name, value, lowest, highest in rows:
            if value is None:
                continue
            box = self.boxes[field] = SpinBox()
            box.setAccessibleName(name)
            box.setRange(lowest, highest)
            box.setValue(value)
            box.valueChanged.connect(partial(self._set, field))
            form.addRow(name, box)
            if field in terms:
                most = translate("Tools", "Maximum: {terms}").format(terms=breakdown_line(terms[field]))
                form.addRow(label(most, "caption", wrap=True))
        edits_campaign(self)
        self.boxes[first].setFocus()
        self.boxes[first].selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.close()
        else:
            super().keyPressEvent(event)

    def _set(self, field: str, value: int) -> None:
        self._desk.submit(EditCreature(who=self._who).edited(**{field: value}))
