"""Switching a feat that has modifiers, such as a rage, without leaving the fight."""

from functools import partial

from limiar.model.commands import EditSheet
from limiar.text.language import translate
from limiar.text.summaries import modifier_text
from limiar.ui.kit.choices import Choice
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.parts.inspector.traits import has_switch
from limiar.ui.workspaces.combat.actor import Actor
from limiar.ui.workspaces.combat.menus import submenu
from limiar.ui.workspaces.combat.short_names import short_name


def _switch(actor: Actor, place: int) -> None:
    sheet = actor.desk.campaign.creatures[actor.who].sheet
    features = (one.but(active=not one.active) if n == place else one for n, one in enumerate(sheet.features))
    actor.desk.submit(EditSheet(who=actor.who, sheet=sheet.but(features=tuple(features))))


def _switches(actor: Actor) -> list[Choice]:
    return [
        Choice(
            short_name(feature.name),
            partial(_switch, actor, place),
            tooltip=plain_tooltip(", ".join(map(modifier_text, feature.modifiers))),
            checked=feature.active,
        )
        for place, feature in enumerate(actor.numbers.sheet.features)
        if has_switch(feature)
    ]


def feat_menu(actor: Actor) -> list[Choice]:
    return submenu(translate("Combat", "Feats"), _switches(actor))


def feat_buttons(actor: Actor, most: int) -> list[Choice]:
    """A button each while they are few, and else their menu."""
    switches = _switches(actor)
    if len(switches) > most:
        return feat_menu(actor)
    return [one._replace(text=f"{'●' if one.checked else '○'} {one.text}") for one in switches]
