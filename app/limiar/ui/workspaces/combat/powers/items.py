"""The potions, scrolls, wands and flasks that a creature carries, as lines among its powers."""

from collections.abc import Callable
from functools import cache, partial

from limiar.content.items.vessels import power_in, power_of
from limiar.model.items import Gear
from limiar.model.powers import Power
from limiar.rules.powers.vessels import uses_left
from limiar.text.language import say, sort_key, translate
from limiar.text.names import cost_name
from limiar.text.summaries import dotted, power_summary
from limiar.ui.kit.theme.art import power_icon
from limiar.ui.workspaces.combat.actor import Actor
from limiar.ui.workspaces.combat.powers.aiming import begin
from limiar.ui.workspaces.combat.powers.picker import Line


def _line(actor: Actor, item: Gear, power: Power, defensively: Callable[[], bool], tags: str = "") -> Line:
    level = translate("Combat", "caster level {level}").format(level=power.caster_level)
    left = translate("Combat", "%n left", None, uses_left(item))
    return Line(
        item.name,
        lambda: begin(actor, power, defensively=defensively(), item=item.id),
        cache(partial(power_summary, power, actor.numbers)),
        power_icon(power),
        translate("Combat", "Items"),
        tags,
        dotted((level if item.spell else "", cost_name(power.cost), left)),
        partial(say, power.text),
        spent=not uses_left(item),
    )


def item_lines(actor: Actor, defensively: Callable[[], bool]) -> list[Line]:
    """A potion has a second line while an ally is down."""
    allies = (actor.desk.numbers(who) for who in actor.others if actor.is_ally(who))
    fallen = any(not ally.awake and not ally.creature.dead for ally in allies)
    lines = []
    for item in sorted(actor.numbers.profile.sheet.items, key=lambda one: sort_key(say(one.name))):
        if item.kind != "gear" or not item.is_usable:
            continue
        if power := power_of(item):
            lines.append(_line(actor, item, power, defensively))
        potion = item.spell if item.spell and item.spell.vessel == "potion" else None
        if fallen and potion and (given := power_in(potion, for_another=True)):
            lines.append(_line(actor, item, given, defensively, translate("Combat", "for a fallen ally")))
    return lines
