"""The spells and abilities on a creature's sheet."""

from functools import partial

from limiar.model.commands import UsePower
from limiar.model.powers import Power
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import say, translate
from limiar.text.names import cost_name
from limiar.text.summaries import dotted, power_summary, uses_text
from limiar.ui.desk.aiming import Aiming, AreaCommand
from limiar.ui.kit.choices import Choice
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.workspaces.combat.actor import Actor
from limiar.ui.workspaces.combat.forms import SpellForm
from limiar.ui.workspaces.combat.menus import priced, submenu
from limiar.ui.workspaces.combat.short_names import short_name


def _uses_left(power: Power, numbers: Numbers) -> str:
    uses = uses_text(power, numbers)
    return uses and f" {uses}"


def _level(power: Power, numbers: Numbers) -> str:
    """With the slots left at that level, if the spell takes one."""
    if power.spell_level is None:
        return ""
    text = translate("Combat", "level {level}").format(level=power.spell_level)
    if power.daily_uses or (left := numbers.uses_left(power)) is None:
        return text
    return text + ", " + translate("Combat", "%n left", None, left)


def _use(actor: Actor, power: Power, *, defensively: bool = False, on_allies: bool = False) -> None:
    """On a template if it has an area; else on a selection that suits it, or on whoever is picked next."""

    def command(*targets: str) -> UsePower:
        around = actor.setup.circumstances
        return UsePower(
            who=actor.who, power=power, targets=targets, defensively=defensively, circumstances=around
        )

    def upon(*targets: str) -> None:
        actor.desk.submit(command(*targets))

    if on_allies:
        upon(*filter(actor.is_ally, actor.friends_first()))
        return
    if power.area and actor.desk.service(Aiming).aim(AreaCommand(power.area, command())):
        return
    selection = actor.desk.selection
    # The user is often selected only because the GM is looking at it.
    others = [who for who in selection if who != actor.who]
    if not (power.outcomes or power.save or power.touch):
        upon(*others)
    elif others and (power.area or all(actor.is_ally(who) == power.helps for who in selection)):
        upon(*selection)
    elif actor.selected_foe and not power.helps:
        upon(actor.selected_foe)
    else:
        candidates = actor.friends_first() if power.helps else [*actor.others, actor.who]
        actor.pick(candidates, upon, say(power.name))


def cast_a_spell(actor: Actor) -> Choice:
    return Choice(translate("Combat", "Cast a spell…"), lambda: SpellForm(actor).popup())


def _menu(actor: Actor) -> list[Choice]:
    numbers = actor.numbers

    def line(power: Power, **how: bool) -> Choice:
        words = (
            say(power.name) + _uses_left(power, numbers),
            _level(power, numbers),
            power_summary(power, numbers),
        )
        return Choice(priced(power.cost, *words), partial(_use, actor, power, **how))

    powers = numbers.sheet.powers
    spells = [line(power, defensively=True) for power in powers if power.spell_level is not None]
    boons = [
        line(power, on_allies=True)
        for power in powers
        if power.helps and any(one.do == "give" for one in power.outcomes) and not power.area
    ]
    return [
        *map(line, powers),
        *submenu(translate("Combat", "On itself and all its allies"), boons),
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
            short_name(power.name) + _uses_left(power, numbers),
            partial(_use, actor, power),
            icon="spell",
            tooltip=plain_tooltip(
                dotted((say(power.name), _level(power, numbers), cost_name(power.cost)))
                + "\n"
                + power_summary(power, numbers)
            ),
        )
        for power in (powers if len(powers) <= room else ())
    ]
    every = Choice(translate("Combat", "Powers"), menu=partial(_menu, actor), key=key)
    return [*choices, every._replace(icon="chevron-down", icon_only=True)] if choices else [every]
