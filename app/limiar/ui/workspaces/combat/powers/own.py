"""All that a creature can use now, by level, with what each will do."""

from collections.abc import Callable
from functools import cache, partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox

from limiar.model.amounts import plain
from limiar.model.commands import Dismiss, SetSpent, Switch
from limiar.model.items import Gear, Item
from limiar.model.powers import METAMAGIC_LEVELS, Feature, Power
from limiar.model.vocabulary import Metamagic
from limiar.rules.powers.casting import through, with_metamagic
from limiar.rules.powers.dispelling import dismissible
from limiar.rules.powers.vessels import suits, uses_left
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import say, sort_key, translate
from limiar.text.names import casting_name, cost_name, metamagic_name, play_name
from limiar.text.summaries import dotted, feature_summary, uses_text
from limiar.text.summaries.spell_cells import gist_text, level_title
from limiar.text.units import distance_text
from limiar.ui.kit.choices import Choice, ChoiceRow
from limiar.ui.kit.keys import key_text
from limiar.ui.kit.labels import set_tooltip
from limiar.ui.kit.layouts import FlowLayout
from limiar.ui.kit.theme.art import power_icon, spell_icon
from limiar.ui.workspaces.combat.actor import Actor
from limiar.ui.workspaces.combat.feats import own_switches
from limiar.ui.workspaces.combat.powers.aiming import begin
from limiar.ui.workspaces.combat.powers.items import item_lines
from limiar.ui.workspaces.combat.powers.picker import Line, Picker

_DEFENSIVE_KEY = "Ctrl+D"
_ABILITIES = 100  # their rank, above any spell's level


def _uses(power: Power, numbers: Numbers) -> str:
    """Its own, or else the slots left that it could take."""
    left = numbers.uses_left(power)
    if left is None:
        at_will = power.spell_level is not None and (power.casting == "innate" or power.slot_level == 0)
        return translate("Combat", "at will") if at_will else uses_text(power, numbers)
    return uses_text(power, numbers) or translate("Combat", "%n left", None, left)


def _range(power: Power) -> str:
    feet = plain(power.range or 0)
    if power.touch == "melee":
        return translate("Combat", "touch")
    from_itself = power.area and (power.area.centered or power.area.shape in ("cone", "line"))
    return distance_text(feet) if feet and not from_itself else ""


def _tags(power: Power) -> str:
    return dotted(
        (
            *map(metamagic_name, power.metamagic),
            casting_name(power.casting) if power.casting in ("domain", "converted") else "",
            play_name(power.play) if power.play != "rules" else "",
        )
    ).lower()


def _is_scroll(item: Item) -> bool:
    return item.kind == "gear" and item.spell is not None and item.spell.vessel == "scroll"


def _refunds(actor: Actor) -> list[Choice]:
    """One for each pool that has a use spent or is recharging."""
    numbers, choices = actor.numbers, dict[str, Choice]()
    for power in numbers.powers:
        key, _ = numbers.allowance(power)
        spent = numbers.creature.spent.get(key, 0)
        if spent or key in numbers.creature.recharging:
            name = say(power.name) if key == power.uses_key else level_title(power.slot_level or 0)
            run = actor.doing(SetSpent, key=key, spent=max(0, spent - 1))
            choices.setdefault(key, Choice(dotted((name, _uses(power, numbers))), run))
    return list(choices.values())


def _use(
    actor: Actor,
    power: Power,
    added: tuple[Metamagic, ...],
    rod: Gear | None,
    is_defensive: Callable[[], bool],
) -> None:
    defensively = is_defensive() and power.spell_level is not None
    begin(actor, power, defensively=defensively, metamagic=added, rod=rod.id if rod else None)


def power_lines(
    actor: Actor,
    feats: tuple[Metamagic, ...] = (),
    is_defensive: Callable[[], bool] = bool,
    rod: Gear | None = None,
) -> list[Line]:
    """Its abilities, its spells from the highest level down, its items, and what it can dismiss."""
    ranked = sorted(
        (_line(actor, power, feats, is_defensive, rod) for power in actor.numbers.powers),
        key=lambda pair: (-pair[0], sort_key(say(pair[1].name)) if pair[0] < _ABILITIES else ()),
    )
    ending = translate("Combat", "Ends all that this spell has left.")
    return (
        [line for _, line in ranked]
        + item_lines(actor, is_defensive)
        + [
            Line(
                origin.name,
                actor.doing(Dismiss, source=key),
                lambda: ending,
                spell_icon(origin.name, origin.icon),
                translate("Combat", "To dismiss"),
                figures=cost_name("standard"),
            )
            for key, origin in dismissible(actor.desk.campaign, actor.who).items()
        ]
    )


def _switch_line(actor: Actor, feature: Feature) -> Line:
    numbers, on = actor.numbers, actor.numbers.is_on(feature)
    return Line(
        feature.name,
        actor.doing(Switch, feature=feature.key, on=not on),
        cache(partial(feature_summary, feature, numbers)),
        "condition-custom",
        translate("Combat", "Switches"),
        translate("Combat", "switch off") if on else "",
        uses_text(feature, numbers),
        partial(say, feature.text),
        spent=not on and numbers.uses_left(feature) == 0,
    )


def _line(
    actor: Actor,
    power: Power,
    feats: tuple[Metamagic, ...],
    is_defensive: Callable[[], bool],
    rod: Gear | None,
) -> tuple[int, Line]:
    numbers = actor.numbers
    spontaneous = power.casting == "known" and power.spell_level is not None
    added = tuple(feat for feat in feats if spontaneous and feat not in power.metamagic)
    paid = with_metamagic(power, added)
    rod = rod if rod and suits(rod, paid) else None
    cast = through(rod, paid)
    level, slots = paid.slot_level, numbers.sheet.slots_of(paid.caster)
    too_high = bool(added and level is not None and level >= (len(slots) or 10))
    if level is None:
        rank, group = _ABILITIES, translate("Combat", "Abilities")
    elif power.casting == "innate":
        rank, group = level - _ABILITIES, translate("Combat", "Innate")
    else:
        rank, group = level, level_title(level)
    return rank, Line(
        power.name,
        partial(_use, actor, power, added, rod, is_defensive),
        cache(partial(gist_text, cast, numbers)),
        power_icon(power),
        group,
        _tags(cast),
        dotted((_range(numbers.fixed(power)), cost_name(cast.cost), _uses(paid, numbers))),
        partial(say, power.text),
        spent=too_high or numbers.uses_left(paid) == 0 or power.uses_key in numbers.creature.recharging,
        shelved=power.is_prepared and not power.daily_uses,
    )


def _rod_box(rod: Gear) -> QCheckBox:
    box = QCheckBox(dotted((say(rod.name), translate("Combat", "%n left", None, uses_left(rod)))))
    box.setEnabled(uses_left(rod) > 0)
    return box


class OwnPowers(Picker):
    def __init__(self, actor: Actor) -> None:
        self._actor, numbers = actor, actor.numbers
        title = translate("Combat", "Search the spells and abilities of {who}")
        super().__init__(actor.anchor, title.format(who=actor.name_of(actor.who)), self._usable(()))
        spells = [power for power in numbers.powers if power.spell_level is not None]
        spontaneous = any(power.casting == "known" for power in spells)
        self.defensively = QCheckBox(translate("Combat", "Cast defensively"))
        self.feats = {
            feat: QCheckBox(f"{metamagic_name(feat)} (+{levels})")
            for feat, levels in METAMAGIC_LEVELS.items()
            if spontaneous and f"{feat}_spell" in numbers.talents
        }
        carried = (one for one in numbers.sheet.items if one.kind == "gear" and one.place != "dropped")
        self.rods = [(rod, _rod_box(rod)) for rod in carried if spells and rod.metamagic]
        adding = [*self.feats.values(), *(box for _, box in self.rods)]
        boxes = FlowLayout(spacing=12)
        self.body.addLayout(boxes)
        keys = (_DEFENSIVE_KEY, *(f"Ctrl+{number + 1}" for number in range(len(adding))))
        for box, key in zip((self.defensively, *adding), keys, strict=True):
            boxes.addWidget(box)
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            set_tooltip(box, f"{box.text()} ({key_text(key)})")
            QShortcut(QKeySequence(key), box, box.click)
        for _, box in self.rods:
            box.clicked.connect(partial(self._take_rod, box))
        for box in adding:
            box.clicked.connect(self._follow_feats)
        self.defensively.setVisible(bool(spells) or any(_is_scroll(item) for item in numbers.sheet.items))
        self.more = ChoiceRow()
        if refunds := _refunds(actor):
            menu = [one._replace(run=partial(self._close_and, one)) for one in refunds]
            self.more.show_choices([Choice(translate("Combat", "Give back a use"), menu=menu)])
            boxes.addWidget(self.more)

    def _close_and(self, choice: Choice) -> None:
        self.close()
        if choice.run:
            choice.run()

    def _take_rod(self, taken: QCheckBox, *_: object) -> None:
        """A spell takes only one."""
        for _rod, box in self.rods:
            box.setChecked(box is taken and box.isChecked())

    def _follow_feats(self) -> None:
        ticked = tuple(feat for feat, box in self.feats.items() if box.isChecked())
        self.offer(self._usable(ticked, next((rod for rod, box in self.rods if box.isChecked()), None)))

    def _usable(self, feats: tuple[Metamagic, ...], rod: Gear | None = None) -> list[Line]:
        switches = [_switch_line(self._actor, feature) for feature in own_switches(self._actor)]
        return power_lines(self._actor, feats, self._is_defensive, rod) + switches

    def _is_defensive(self) -> bool:
        return self.defensively.isChecked()
