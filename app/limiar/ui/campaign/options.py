"""The campaign's options, each explained where it is set."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from limiar.model.commands import SetOptions
from limiar.ui.campaign.page import GAP, Page, column, panel, rule_link, scrolling
from limiar.ui.desk import Desk
from limiar.ui.kit.labels import label
from limiar.ui.reference.links import for_option
from limiar.ui.text.language import translate

_Group = dict[str, tuple[str, str]]  # by field: its title and its explanation
_UNDER_THE_TITLE = 20


class OptionsPage(Page):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(desk, parent)
        self.boxes: dict[str, QCheckBox] = {}
        holder = QWidget()
        sides = QHBoxLayout(holder)
        sides.setContentsMargins(0, 0, 0, 0)
        sides.setSpacing(GAP)
        for groups in (
            {translate("Options", "Attacks"): _attacks(), translate("Options", "Cards"): _cards()},
            {
                translate("Options", "Defenses"): _defenses(),
                translate("Options", "Checks and surges"): _rest(),
            },
        ):
            side = QVBoxLayout()
            sides.addLayout(side, 1)
            for heading, group in groups.items():
                body = panel(side, heading)
                for field, (title, explanation) in group.items():
                    body.addLayout(self._option(field, title, explanation))
            side.addStretch()
        column(self).addWidget(scrolling(holder))

    def _option(self, field: str, title: str, explanation: str) -> QVBoxLayout:
        box = self.boxes[field] = QCheckBox(title)
        box.setAccessibleDescription(explanation)
        box.clicked.connect(partial(self._toggle, field))
        top = QHBoxLayout()
        top.addWidget(box, 1)
        top.addWidget(rule_link(for_option(field), title))
        words = label(explanation, "muted", wrap=True)
        words.setContentsMargins(_UNDER_THE_TITLE, 0, 0, 4)
        both = QVBoxLayout()
        both.setSpacing(1)
        both.addLayout(top)
        both.addWidget(words)
        return both

    def refresh(self) -> None:
        for field, box in self.boxes.items():
            box.setChecked(getattr(self.desk.campaign.options, field))

    def _toggle(self, field: str, _checked: bool = False) -> None:
        options = self.desk.campaign.options.but(**{field: self.boxes[field].isChecked()})
        if not self.desk.submit(SetOptions(options=options)):
            self.refresh()


def _attacks() -> _Group:
    return {
        "iterative_attacks": (
            translate("Options", "Iterative attacks"),
            translate(
                "Options",
                "A full attack gains a blow at BAB 6, 11 and 16. When off, deadly strike's extra damage "
                "takes their place.",
            ),
        ),
        "unpicked_primaries_attack": (
            translate("Options", "The other primary natural weapons also attack"),
            translate(
                "Options",
                "A troll that picks its claws also bites, as a secondary attack. When off, only the type "
                "picked and the true secondaries attack.",
            ),
        ),
        "feint_adds_ten": (
            translate("Options", "The feint DC adds 10"),
            translate(
                "Options",
                "The DC becomes 10 + Sense Motive + BAB. When off, it is Sense Motive + BAB, and feints "
                "work far more often.",
            ),
        ),
    }


def _cards() -> _Group:
    return {
        "cards": (
            translate("Options", "Critical and fumble cards"),
            translate(
                "Options",
                "A card sets the multiplier and adds an effect. When off, a critical uses the weapon's "
                "multiplier and a fumble is a plain miss.",
            ),
        ),
        "physical_deck": (
            translate("Options", "Draw from a physical deck"),
            translate(
                "Options",
                "With cards on, Limiar asks for the multiplier on the card that the table drew, and you "
                "apply its effect. When off, Limiar draws from the campaign's decks.",
            ),
        ),
    }


def _defenses() -> _Group:
    return {
        "defense_adds_to_armor": (
            translate("Options", "The defense bonus adds to worn armor"),
            translate("Options", "Both count toward AC. When off, only the higher of the two does."),
        ),
        "shields_split": (
            translate("Options", "Shields split into AC and DR"),
            translate(
                "Options",
                "Half of a shield's value becomes DR, as with armor. When off, all of it goes to AC.",
            ),
        ),
        "track_lowers_defenses": (
            translate("Options", "The track also lowers AC and Discipline"),
            translate(
                "Options",
                "Each step makes a creature easier to hit. When off, only d20 rolls take the penalty.",
            ),
        ),
        "hardness_in_parry": (
            translate("Options", "Hardness reduces parry damage"),
            translate(
                "Options",
                "A shield or weapon takes half the blow, less its hardness. When off, it takes the whole "
                "half and breaks much sooner.",
            ),
        ),
    }


def _rest() -> _Group:
    return {
        "extremes_on_checks": (
            translate("Options", "30 and −10 on skill and ability checks"),
            translate(
                "Options",
                "A natural 20 counts as 30 and a natural 1 as −10 on these too. When off, they count at "
                "face value.",
            ),
        ),
        "surges_use_score": (
            translate("Options", "Surges use the Con score"),
            translate(
                "Options",
                "Con 14 adds 14 to surges a day and to the surge value. When off, it adds its modifier, +2.",
            ),
        ),
    }
