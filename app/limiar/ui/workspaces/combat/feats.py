"""Switching a feature, such as a rage, without leaving the fight."""

from limiar.model.commands import Switch
from limiar.model.powers import Feature
from limiar.text.language import say, translate
from limiar.text.summaries import feature_summary, uses_text
from limiar.ui.kit.choices import Choice
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.parts.short_names import ON_THE_BAR, short_name
from limiar.ui.workspaces.combat.actor import Actor
from limiar.ui.workspaces.combat.menus import submenu


def _came_with_it(feature: Feature) -> bool:
    """A part of its printed totals, such as the mage armor in its AC: it may end, but is no choice."""
    return feature.counted and feature.starts_on


def own_switches(actor: Actor, *, printed: bool = False) -> list[Feature]:
    features = actor.numbers.sheet.features
    return [one for one in features if one.use == "switch" and _came_with_it(one) == printed]


def _switches(actor: Actor, *, printed: bool = False) -> list[Choice]:
    numbers = actor.numbers
    return [
        Choice(
            f"{short_name(feature.name, ON_THE_BAR)} {uses_text(feature, numbers)}".strip(),
            actor.doing(Switch, feature=feature.key, on=not numbers.is_on(feature)),
            tooltip=plain_tooltip(feature_summary(feature, numbers) or say(feature.text)),
            checked=numbers.is_on(feature),
        )
        for feature in own_switches(actor, printed=printed)
    ]


def feat_menu(actor: Actor) -> list[Choice]:
    pooled = all(feature.pool for feature in own_switches(actor))  # as wild shapes are, and no feat
    title = translate("Combat", "Abilities") if pooled else translate("Combat", "Feats")
    return submenu(title, _switches(actor))


def printed_spells(actor: Actor) -> list[Choice]:
    return submenu(translate("Combat", "Spells already in its numbers"), _switches(actor, printed=True))


def feat_buttons(actor: Actor, most: int) -> list[Choice]:
    """A button each while they are few, and else their menu."""
    switches = _switches(actor)
    if len(switches) > most:
        return feat_menu(actor)
    return [one._replace(text=f"{'●' if one.checked else '○'} {one.text}") for one in switches]
