"""The campaign's options, each in the words of the rules reference."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from limiar.model.commands import SetOptions
from limiar.text.articles import article
from limiar.text.language import translate
from limiar.text.names import part_name
from limiar.text.rule_links import for_option
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.follower import Follower
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.panels import GAP, panel, scrolling
from limiar.ui.kit.rule_links import rule_link

_UNDER_THE_TITLE = 20


class OptionsPage(Follower):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(desk, parent)
        self.boxes: dict[str, QCheckBox] = {}
        holder = QWidget()
        sides = hbox(on=holder, spacing=GAP)
        for groups in _columns():
            side = vbox()
            sides.addLayout(side, 1)
            for heading, fields in groups.items():
                body = panel(side, heading)
                for field in fields:
                    body.addLayout(self._option(field))
            side.addStretch()
        vbox(on=self, spacing=GAP).addWidget(scrolling(holder))

    def _option(self, field: str) -> QVBoxLayout:
        rule = article(for_option(field))
        box = self.boxes[field] = QCheckBox(rule.title)
        box.setAccessibleDescription(rule.summary)
        box.clicked.connect(partial(self._toggle, field))
        top = hbox((box, 1), rule_link(rule.id, rule.title))
        words = label(rule.summary, "muted", wrap=True)
        words.setContentsMargins(_UNDER_THE_TITLE, 0, 0, 4)
        return vbox(top, words, spacing=1)

    def refresh(self) -> None:
        for field, box in self.boxes.items():
            box.setChecked(getattr(self.desk.campaign.options, field))

    def _toggle(self, field: str, _checked: bool = False) -> None:
        options = self.desk.campaign.options.but(**{field: self.boxes[field].isChecked()})
        if not self.desk.submit(SetOptions(options=options)):
            self.refresh()


def _columns() -> tuple[dict[str, tuple[str, ...]], ...]:
    """The fields of Options under their headings."""
    attacks = "iterative_attacks", "unpicked_primaries_attack", "feint_adds_ten"
    defenses = "defense_adds_to_armor", "shields_split", "track_lowers_defenses", "hardness_in_parry"
    return (
        {part_name("attacks"): attacks, translate("Options", "Cards"): ("cards", "physical_deck")},
        {
            translate("Options", "Defenses"): defenses,
            translate("Options", "Checks and surges"): ("extremes_on_checks", "surges_use_score"),
        },
    )
