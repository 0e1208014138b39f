"""The spells and abilities on a creature's sheet."""

from functools import partial
from textwrap import shorten

from limiar.model.amounts import plain
from limiar.model.commands import SetSpent, UsePower
from limiar.model.powers import Power
from limiar.rules.field import areas
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import say, translate
from limiar.text.names import cost_name
from limiar.text.summaries import dotted, power_summary, uses_text
from limiar.ui.desk.aiming import Aiming, AreaCommand
from limiar.ui.kit.choices import Choice
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.parts.short_names import short_name
from limiar.ui.workspaces.combat.actor import Actor, asking_target
from limiar.ui.workspaces.combat.forms import SpellForm
from limiar.ui.workspaces.combat.menus import priced, submenu

_LINE = 110  # letters, in a menu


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
    area, campaign, selection = actor.numbers.fixed(power).area, actor.desk.campaign, actor.desk.selection
    # The user is often selected only because the GM is looking at it.
    others = [who for who in selection if who != actor.who]
    if area and area.centered and areas.can_lay(campaign, area, actor.who):
        inside = areas.around(campaign, actor.who, plain(area.feet), itself=power.helps)
        actor.pick_several(say(power.name), inside, upon)
    elif power.overruns:
        actor.pick_several(say(power.name), [who for who in others if not actor.is_ally(who)], upon)
    elif area and actor.desk.service(Aiming).aim(AreaCommand(area, command())):
        return
    elif not (power.outcomes or power.save or power.touch):
        upon(*others)
    elif others and (area or all(actor.is_ally(who) == power.helps for who in selection)):
        upon(*selection)
    elif area:
        actor.pick_several(say(power.name), (), upon)
    elif actor.selected_foe and not power.helps:
        upon(actor.selected_foe)
    else:
        candidates = actor.friends_first() if power.helps else [*actor.others, actor.who]
        actor.pick(candidates, upon, asking_target(say(power.name)))


def _icon(power: Power) -> str:
    if power.spell_level is None and power.area and power.area.shape != "burst":
        return "breath"
    return "trample" if power.overruns else "spell"


def _refunds(actor: Actor) -> list[Choice]:
    """One for each pool that has a use spent or is recharging."""
    numbers, choices = actor.numbers, dict[str, Choice]()
    for power in numbers.sheet.powers:
        key, _ = numbers.allowance(power)
        spent = numbers.creature.spent.get(key, 0)
        if spent or key in numbers.creature.recharging:
            name = (
                say(power.name) + _uses_left(power, numbers)
                if key == power.uses_key
                else _level(power, numbers)
            )
            choices.setdefault(key, Choice(name, actor.doing(SetSpent, key=key, spent=max(0, spent - 1))))
    return list(choices.values())


def cast_a_spell(actor: Actor) -> Choice:
    return Choice(translate("Combat", "Cast a spell…"), lambda: SpellForm(actor).popup())


def _menu(actor: Actor) -> list[Choice]:
    numbers = actor.numbers

    def line(power: Power, **how: bool) -> Choice:
        gist = power_summary(power, numbers)
        words = dotted((say(power.name) + _uses_left(power, numbers), _level(power, numbers), gist))
        text = priced(power.cost, shorten(words, _LINE, placeholder="…"))
        return Choice(text, partial(_use, actor, power, **how), tooltip=plain_tooltip(gist))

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
        *submenu(translate("Combat", "Give back a use"), _refunds(actor)),
        cast_a_spell(actor),
    ]


def power_buttons(actor: Actor, key: str, room: int) -> list[Choice]:
    """Buttons for them all, or else for those that are not spells; and always their menu."""
    numbers = actor.numbers
    powers = numbers.sheet.powers
    if not powers:
        return []
    innate = [power for power in powers if power.spell_level is None]
    choices = [
        Choice(
            short_name(power.name) + _uses_left(power, numbers),
            partial(_use, actor, power),
            icon=_icon(power),
            tooltip=plain_tooltip(
                dotted((say(power.name), _level(power, numbers), cost_name(power.cost)))
                + "\n"
                + power_summary(power, numbers)
            ),
        )
        for power in (powers if len(powers) <= room else innate[:room])
    ]
    every = Choice(translate("Combat", "Powers"), menu=partial(_menu, actor), key=key)
    return [*choices, every._replace(icon="chevron-down", icon_only=True)] if choices else [every]
