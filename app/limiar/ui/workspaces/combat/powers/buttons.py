"""The ways from the action bar to spells and abilities."""

from functools import partial

from limiar.model.powers import Power
from limiar.text.language import say, translate
from limiar.text.names import cost_name
from limiar.text.summaries import dotted, power_summary, uses_text
from limiar.ui.kit.choices import Choice
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.theme.art import power_icon
from limiar.ui.parts.short_names import ON_THE_BAR, short_name
from limiar.ui.workspaces.combat.actor import Actor
from limiar.ui.workspaces.combat.forms import SpellForm


def _use(actor: Actor, power: Power) -> None:
    from limiar.ui.workspaces.combat.powers.aiming import begin  # not needed to start

    begin(actor, power)


def _open_list(actor: Actor) -> None:
    from limiar.ui.workspaces.combat.powers.own import OwnPowers

    OwnPowers(actor).popup()


def _open_book(actor: Actor) -> None:
    from limiar.ui.workspaces.combat.powers.scrolls import open_scrolls

    open_scrolls(actor)


def other_spells(actor: Actor) -> list[Choice]:
    """For those that are not on its sheet."""
    return [
        Choice(translate("Combat", "Use a scroll or a wand…"), partial(_open_book, actor)),
        Choice(translate("Combat", "Cast a spell…"), lambda: SpellForm(actor).popup()),
    ]


def power_buttons(actor: Actor, key: str, room: int) -> list[Choice]:
    """Buttons for them all, or else for those that are not spells; and always their list."""
    numbers = actor.numbers
    powers = numbers.powers
    if not (powers or any(item.kind == "gear" and item.is_usable for item in numbers.sheet.items)):
        return []
    innate = [power for power in powers if power.spell_level is None]
    choices = [
        Choice(
            f"{short_name(power.name, ON_THE_BAR)} {uses_text(power, numbers)}".strip(),
            partial(_use, actor, power),
            icon=power_icon(power),
            tooltip=plain_tooltip(
                dotted((say(power.name), cost_name(power.cost))) + "\n" + power_summary(power, numbers)
            ),
        )
        for power in (powers if len(powers) <= room else innate[:room])
    ]
    every = Choice(translate("Combat", "Powers"), partial(_open_list, actor), key=key)
    return [*choices, every._replace(icon="chevron-down", icon_only=True)] if choices else [every]
