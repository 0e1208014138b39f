"""Switching a feature, such as a rage, without leaving the fight."""

from limiar.model.commands import Switch
from limiar.text.language import say, translate
from limiar.text.summaries import feature_summary, uses_text
from limiar.ui.kit.choices import Choice
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.parts.short_names import short_name
from limiar.ui.workspaces.combat.actor import Actor
from limiar.ui.workspaces.combat.menus import submenu


def _switches(actor: Actor) -> list[Choice]:
    numbers = actor.numbers
    return [
        Choice(
            f"{short_name(feature.name)} {uses_text(feature, numbers)}".strip(),
            actor.doing(Switch, feature=feature.key, on=not numbers.is_on(feature)),
            tooltip=plain_tooltip(feature_summary(feature, numbers) or say(feature.text)),
            checked=numbers.is_on(feature),
        )
        for feature in numbers.sheet.features
        if feature.use == "switch"
    ]


def feat_menu(actor: Actor) -> list[Choice]:
    return submenu(translate("Combat", "Feats"), _switches(actor))


def feat_buttons(actor: Actor, most: int) -> list[Choice]:
    """A button each while they are few, and else their menu."""
    switches = _switches(actor)
    if len(switches) > most:
        return feat_menu(actor)
    return [one._replace(text=f"{'●' if one.checked else '○'} {one.text}") for one in switches]
