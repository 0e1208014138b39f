"""The spells and abilities on a creature's sheet."""

from functools import partial

from limiar.model.commands import UsePower
from limiar.model.powers import Power
from limiar.ui.areas.aiming import Shot, aiming
from limiar.ui.combat.actor import Actor
from limiar.ui.combat.forms import SpellForm
from limiar.ui.combat.menus import priced, submenu
from limiar.ui.combat.short_names import brief
from limiar.ui.kit.choices import Choice
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.text.language import say, translate
from limiar.ui.text.names import cost_name
from limiar.ui.text.summaries import power_summary


def _uses_left(power: Power) -> str:
    return f" {power.uses_left}/{power.daily_uses}" if power.daily_uses else ""


def _use(actor: Actor, power: Power, *, defensively: bool = False) -> None:
    """On a template if it has an area; else on a selection that suits it, or on whoever is picked next."""

    def command(*targets: str) -> UsePower:
        around = actor.manner.circumstances
        return UsePower(
            who=actor.who, power=power, targets=targets, defensively=defensively, circumstances=around
        )

    def upon(*targets: str) -> None:
        actor.desk.submit(command(*targets))

    if power.area and aiming(actor.desk).aim(Shot(power.area, command())):
        return
    selection = actor.desk.selection
    # The user is often selected only because the GM is looking at it.
    others = [who for who in selection if who != actor.who]
    if not (power.damage or power.save or power.effect or power.healing or power.temporary_hp):
        upon(*others)
    elif others and (power.area or all(actor.is_ally(who) == power.helps for who in selection)):
        upon(*selection)
    elif actor.selected_foe and not power.helps:
        upon(actor.selected_foe)
    else:
        actor.pick(actor.friends_first() if power.helps else [*actor.others, actor.who], upon)


def cast_a_spell(actor: Actor) -> Choice:
    return Choice(translate("Combat", "Cast a spell…"), lambda: SpellForm(actor).popup())


def _menu(actor: Actor) -> list[Choice]:
    numbers = actor.numbers

    def line(power: Power, *, defensively: bool = False) -> Choice:
        run = partial(_use, actor, power, defensively=defensively)
        return Choice(
            priced(power.cost, say(power.name) + _uses_left(power), power_summary(power, numbers)), run
        )

    powers = numbers.sheet.powers
    spells = [line(power, defensively=True) for power in powers if power.spell_level is not None]
    return [
        *map(line, powers),
        *submenu(translate("Combat", "Cast defensively"), spells),
        cast_a_spell(actor),
    ]


def power_buttons(actor: Actor, key: str, room: int) -> list[Choice]:
    """A button each while they are few, and always a menu of them all."""
    numbers = actor.numbers
    powers = numbers.sheet.powers
    if not powers:
        return []
    choices = [
        Choice(
            brief(power.name) + _uses_left(power),
            partial(_use, actor, power),
            icon="spell",
            tooltip=plain_tooltip(
                f"{say(power.name)} · {cost_name(power.cost)}\n{power_summary(power, numbers)}"
            ),
        )
        for power in (powers if len(powers) <= room else ())
    ]
    every = Choice(translate("Combat", "Powers"), menu=partial(_menu, actor), key=key)
    return [*choices, every._replace(icon="chevron-down", icon_only=True)] if choices else [every]
