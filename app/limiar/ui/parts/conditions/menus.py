"""What the drags do, as menus: adding conditions, ending them and passing them on."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from limiar.model.commands import EndEffects, PassEffects
from limiar.model.effects import Effect
from limiar.rules.field.board import zones
from limiar.rules.health.passing import is_its_own
from limiar.text.language import translate
from limiar.text.names import effect_name, who_name
from limiar.text.summaries import time_left_text
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.choices import Choice, open_menu
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.mime import Held
from limiar.ui.kit.theme.art import effect_icon, held_icon
from limiar.ui.parts.conditions.carrying import names_of
from limiar.ui.parts.conditions.catalogue import offered, summary
from limiar.ui.parts.conditions.drop import give
from limiar.ui.parts.conditions.groups import Group, in_turn_order, in_zone, living, sides
from limiar.ui.parts.conditions.marks import alike


def recipients(desk: Desk, then: Callable[[tuple[str, ...]], object], but: str = "") -> list[Choice]:
    """Each creature in the fight, and then the groups. Those name their members when pointed at."""
    campaign = desk.campaign
    groups = [*sides(campaign).values(), *(in_zone(campaign, zone) for zone in zones(campaign))]
    if len(desk.selection) > 1:
        groups.insert(0, Group(translate("Drag", "Those selected"), desk.selection))

    def names(ids: Sequence[str]) -> str:
        return ", ".join(who_name(campaign.creatures[who].who) for who in ids if who != but)

    everyone = living(campaign, "", in_turn_order(campaign) or campaign.creatures).members
    return [Choice(names([who]), partial(then, (who,))) for who in everyone if who != but] + [
        Choice(group.title, partial(then, group.members), tooltip=plain_tooltip(names(group.members)))
        for group in groups
        if names(group.members)
    ]


def ask_for_whom(desk: Desk, anchor: QWidget, at: QPoint, held: Held, *, move: bool) -> None:
    def pass_on(targets: tuple[str, ...]) -> None:
        desk.submit(PassEffects(who=held.who, effects=held.ids, targets=targets, move=move))

    if choices := recipients(desk, pass_on, but=held.who):
        open_menu(anchor, choices, at)


def _line(effects: Sequence[Effect], run: Callable[[], object]) -> Choice:
    rounds = {effect.rounds for effect in effects}
    left = f"\t{time_left_text(effects[0].rounds)}" if len(rounds) == 1 and effects[0].rounds else ""
    return Choice(names_of(effects) + left, run, icon=held_icon(effects[0]))


def condition_choices(desk: Desk, anchor: QWidget, at: QPoint, who: str) -> list[Choice]:
    """Adding and ending reach the whole selection, if `who` is part of it. Further menus open `at`."""
    creatures = desk.campaign.creatures
    targets = desk.selection if who in desk.selection else (who,)
    adding = [
        Choice(
            effect_name(spec.what, spec.name),
            partial(give, desk, spec, targets),
            icon=effect_icon(spec.what),
            tooltip=plain_tooltip(summary(spec)),
        )
        for spec in offered(desk.campaign.saved_effects)
    ]
    ending = [
        _line(effects, partial(desk.submit, EndEffects(effects=tuple(effect.id for effect in effects))))
        for effects in alike(effect for one in targets for effect in creatures[one].effects)
    ]
    passable = [
        Held(who=who, effects=effects)
        for effects in alike(e for e in creatures[who].effects if not is_its_own(desk.campaign, who, e))
    ]
    copying, moving = (
        [_line(held.effects, partial(ask_for_whom, desk, anchor, at, held, move=move)) for held in passable]
        for move in (False, True)
    )
    menus = {
        translate("Drag", "Add a condition"): adding,
        translate("Drag", "End a condition"): ending,
        translate("Drag", "Copy a condition"): copying,
        translate("Drag", "Move a condition"): moving,
    }
    return [Choice(text, menu=choices) for text, choices in menus.items() if choices]
